public struct Invitation: Codable, Sendable, Equatable {
    public struct Status: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let open = Status(rawValue: "open")
        public static let used = Status(rawValue: "used")
        public static let expired = Status(rawValue: "expired")
        public static let cancelled = Status(rawValue: "cancelled")
    }

    /// Whom an invitation admits.
    public struct Kind: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Another person, who becomes a new member and receives a recovery key.
        public static let member = Kind(rawValue: "member")
        /// Another device of the inviting member.
        public static let device = Kind(rawValue: "device")
    }

    public var invitationId: ID<Invitation>
    public var kind: Kind
    public var status: Status
    public var createdBy: ID<Device>
    public var expiresAt: Instant

    package init(invitationId: ID<Invitation>, kind: Kind, status: Status, createdBy: ID<Device>, expiresAt: Instant) {
        self.invitationId = invitationId
        self.kind = kind
        self.status = status
        self.createdBy = createdBy
        self.expiresAt = expiresAt
    }
}

/// A new invitation. This is the only response that contains its code.
public struct IssuedInvitation: Codable, Sendable, Equatable {
    public var invitationId: ID<Invitation>
    public var code: InvitationCode
    public var expiresAt: Instant

    package init(invitationId: ID<Invitation>, code: InvitationCode, expiresAt: Instant) {
        self.invitationId = invitationId
        self.code = code
        self.expiresAt = expiresAt
    }
}

package struct InvitationList: Codable, Sendable {
    package var invitations: [Invitation]
    /// The cursor of the next page, present if there are older invitations.
    package var cursor: String?

    package init(invitations: [Invitation], cursor: String? = nil) {
        self.invitations = invitations
        self.cursor = cursor
    }
}

package struct NewInvitation: Codable, Sendable {
    package var expiresIn: Int?
    package var kind: Invitation.Kind?

    package init(expiresIn: Int? = nil, kind: Invitation.Kind? = nil) {
        self.expiresIn = expiresIn
        self.kind = kind
    }
}

package struct InvitationRedemption: Codable, Sendable {
    package var code: InvitationCode
    package var deviceName: String?

    package init(code: InvitationCode, deviceName: String? = nil) {
        self.code = code
        self.deviceName = deviceName
    }
}
