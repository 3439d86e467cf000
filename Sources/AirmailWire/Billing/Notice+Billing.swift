extension Notice.Kind {
    /// The account has two purchases that renew or never expire. The notice is withdrawn when only one remains.
    public static let duplicateSubscription = Self(rawValue: "duplicate_subscription")
    /// A purchase has moved to another account.
    public static let purchaseTransferred = Self(rawValue: "purchase_transferred")
}

extension Event.Kind {
    public static let purchaseLinked = Self(rawValue: "purchase.linked")
    public static let purchaseUnlinked = Self(rawValue: "purchase.unlinked")
}
