/// A recovery case, as the app that opened it sees it.
public struct RecoveryStatus: Codable, Sendable, Equatable {
    public struct Status: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        /// The customer has yet to answer the verification questions.
        public static let open = Status(rawValue: "open")
        public static let verified = Status(rawValue: "verified")
        /// The case can be claimed now.
        public static let approved = Status(rawValue: "approved")
        public static let completed = Status(rawValue: "completed")
        public static let denied = Status(rawValue: "denied")
        public static let failed = Status(rawValue: "failed")
        public static let cancelled = Status(rawValue: "cancelled")
        public static let lapsed = Status(rawValue: "lapsed")
    }

    public struct Approval: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        /// The case approves itself after the customer passes verification and `waitUntil` is reached.
        public static let automatic = Approval(rawValue: "automatic")
        /// The customer must contact support with the case code.
        public static let support = Approval(rawValue: "support")
    }

    public var status: Status
    /// How the case gets approved, or nil if it has ended. The value can change from `automatic` to `support`.
    public var approval: Approval?
    /// The kinds of question that the customer can answer, such as `created_month` or `device_name`. Empty if
    /// there are too few to pass verification.
    public var kinds: [String]
    public var attemptsLeft: Int
    /// The end of the period in which the account's devices can object. Fetch the status again after this time.
    @Nullable public var waitUntil: Instant?

    package init(status: Status, kinds: [String], attemptsLeft: Int, waitUntil: Instant?) {
        self.status = status
        self.kinds = kinds
        self.attemptsLeft = attemptsLeft
        self.waitUntil = waitUntil
    }
}

/// The result of an attempt to answer a case's questions. The result never reveals which answers were correct.
public struct Verification: Codable, Sendable, Equatable {
    public var passed: Bool
    public var attemptsLeft: Int

    package init(passed: Bool, attemptsLeft: Int) {
        self.passed = passed
        self.attemptsLeft = attemptsLeft
    }
}
