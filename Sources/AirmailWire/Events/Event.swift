import Foundation

/// A change to an account. An event contains no personal text and no secrets.
public struct Event: Codable, Sendable, Equatable {
    public struct Kind: OpenEnum {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    public var eventId: ID<Event>
    public var type: Kind
    public var accountId: ID<Account>
    public var deviceId: ID<Device>?
    /// The member that the event is about, or that owns `deviceId`.
    public var memberId: ID<Member>?
    public var at: Instant
    public var data: [String: JSONValue]
    /// The cursor that resumes the feed after this event.
    public var cursor: String

    package init(
        eventId: ID<Event>, type: Kind, accountId: ID<Account>, deviceId: ID<Device>? = nil,
        memberId: ID<Member>? = nil, at: Instant, data: [String: JSONValue], cursor: String
    ) {
        self.eventId = eventId
        self.type = type
        self.accountId = accountId
        self.deviceId = deviceId
        self.memberId = memberId
        self.at = at
        self.data = data
        self.cursor = cursor
    }

    /// Decodes an event from a webhook body or from a line of `airmail events follow` output.
    public init(json: Data) throws { self = try WireJSON.decode(from: Array(json)) }
}

extension Event.Kind {
    public static let accountCreated = Self(rawValue: "account.created")
    public static let accountLoginLinked = Self(rawValue: "account.login_linked")
    public static let accountFrozen = Self(rawValue: "account.frozen")
    public static let accountUnfrozen = Self(rawValue: "account.unfrozen")
    public static let accountFlagged = Self(rawValue: "account.flagged")
    public static let accountUnflagged = Self(rawValue: "account.unflagged")
    public static let accountNoted = Self(rawValue: "account.noted")
    public static let accountNoteRedacted = Self(rawValue: "account.note_redacted")
    public static let supportCodeCreated = Self(rawValue: "support_code.created")
    public static let deviceJoined = Self(rawValue: "device.joined")
    public static let deviceRenamed = Self(rawValue: "device.renamed")
    public static let deviceRevoked = Self(rawValue: "device.revoked")
    public static let invitationCreated = Self(rawValue: "invitation.created")
    public static let invitationCancelled = Self(rawValue: "invitation.cancelled")
    public static let noticeCreated = Self(rawValue: "notice.created")
    public static let noticeDismissed = Self(rawValue: "notice.dismissed")
    public static let subscriptionChanged = Self(rawValue: "subscription.changed")
}
