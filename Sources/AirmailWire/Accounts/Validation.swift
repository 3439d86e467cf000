/// The result of validating a device token: the access that it grants, or the reason why it is invalid.
public enum Validation: Sendable, Equatable {
    public struct Grant: Codable, Sendable, Equatable {
        public var accountId: ID<Account>
        public var memberId: ID<Member>
        public var deviceId: ID<Device>
        public var access: Access
        public var state: Subscription.State
        @Nullable public var expiresAt: Instant?
        /// The name of the account's plan, or nil while no plan is defined.
        @Nullable public var plan: String?

        package init(
            accountId: ID<Account>, memberId: ID<Member>, deviceId: ID<Device>, access: Access,
            state: Subscription.State, expiresAt: Instant?, plan: String?
        ) {
            self.accountId = accountId
            self.memberId = memberId
            self.deviceId = deviceId
            self.access = access
            self.state = state
            self.expiresAt = expiresAt
            self.plan = plan
        }
    }

    public struct Reason: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let unknown = Reason(rawValue: "unknown")
        public static let revoked = Reason(rawValue: "revoked")
        public static let frozen = Reason(rawValue: "frozen")
        public static let removed = Reason(rawValue: "removed")
    }

    case valid(Grant)
    case invalid(Reason)
}

extension Validation: Decodable {
    private enum CodingKeys: CodingKey {
        case valid, reason
    }

    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        self =
            try fields.decode(Bool.self, forKey: .valid)
            ? .valid(Grant(from: decoder)) : .invalid(fields.decode(Reason.self, forKey: .reason))
    }
}

package struct ValidationRequest: Codable, Sendable {
    package var token: DeviceToken

    package init(token: DeviceToken) {
        self.token = token
    }
}

package struct BatchValidationRequest: Codable, Sendable {
    package static let limit = 1000

    package var tokens: [DeviceToken]

    package init(tokens: [DeviceToken]) {
        self.tokens = tokens
    }
}
