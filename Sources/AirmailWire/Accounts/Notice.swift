/// A message that the account's devices should show to their users.
public struct Notice: Codable, Sendable, Equatable {
    public struct Kind: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let deviceJoined = Kind(rawValue: "device_joined")
        public static let deviceRevoked = Kind(rawValue: "device_revoked")
    }

    public var noticeId: ID<Notice>
    public var kind: Kind
    public var createdAt: Instant
    /// The device that the notice refers to.
    public var deviceId: ID<Device>?
    /// The current name of `deviceId`, also if that device is revoked.
    public var deviceName: String?
    /// The member that the notice refers to.
    public var memberId: ID<Member>?
    /// The current name of `memberId`, also if that member is removed.
    public var memberName: String?
    /// The credential that the notice refers to, which may have been deleted since.
    public var passkeyId: ID<Passkey>?
    public var passkeyKind: Passkey.Kind?
    public var caseId: ID<OpenCase>?
    /// When the announced change takes effect.
    public var effectiveAt: Instant?
}
