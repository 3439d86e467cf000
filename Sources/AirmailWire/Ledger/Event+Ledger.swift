extension Event.Kind {
    public static let grantCreated = Self(rawValue: "grant.created")
    public static let grantRevoked = Self(rawValue: "grant.revoked")
    public static let accountSplit = Self(rawValue: "account.split")
}

extension Event.Kind {
    public static let paymentRecorded = Self(rawValue: "payment.recorded")
    public static let paymentRefunded = Self(rawValue: "payment.refunded")
    public static let paymentTransferred = Self(rawValue: "payment.transferred")
}
