public struct Subscription: Codable, Sendable, Equatable {
    public struct State: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let active = State(rawValue: "active")
        public static let grace = State(rawValue: "grace")
        public static let expired = State(rawValue: "expired")
        public static let removed = State(rawValue: "removed")
    }

    public struct Source: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let trial = Source(rawValue: "trial")
        public static let promo = Source(rawValue: "promo")
        public static let appStore = Source(rawValue: "app_store")
        public static let googlePlay = Source(rawValue: "google_play")
        public static let stripe = Source(rawValue: "stripe")
        public static let manual = Source(rawValue: "manual")
    }

    public var state: State
    public var access: Access
    /// The end of the last covered period, or nil if the subscription never expires.
    @Nullable public var expiresAt: Instant?
    @Nullable public var graceEndsAt: Instant?
    /// The earliest time at which the account can be removed.
    @Nullable public var removalAt: Instant?
    /// The origin of the subscription time in use now, such as a trial or a payment provider.
    @Nullable public var source: Source?
    public var willRenew: Bool
    @Nullable public var renewsAt: Instant?
    /// The name of the account's current plan, or of its last plan after expiry. The value is nil while no plan is
    /// defined.
    @Nullable public var plan: String?
    /// The provider's page at which the customer cancels or changes the subscription.
    @Nullable public var manageUrl: String?

    package init(
        state: State, access: Access, expiresAt: Instant?, graceEndsAt: Instant?, removalAt: Instant?, source: Source?,
        willRenew: Bool, renewsAt: Instant?, plan: String? = nil, manageUrl: String? = nil
    ) {
        self.state = state
        self.access = access
        self.expiresAt = expiresAt
        self.graceEndsAt = graceEndsAt
        self.removalAt = removalAt
        self.source = source
        self.willRenew = willRenew
        self.renewsAt = renewsAt
        self.plan = plan
        self.manageUrl = manageUrl
    }
}

/// What a device may do with its account's data.
public struct Access: OpenEnum {
    public let rawValue: String
    public init(rawValue: String) { self.rawValue = rawValue }

    public static let full = Access(rawValue: "full")
    public static let readOnly = Access(rawValue: "read_only")
    /// No access. The JSON value is `none`, which as a Swift name would be confused with `Optional.none`.
    public static let denied = Access(rawValue: "none")
}
