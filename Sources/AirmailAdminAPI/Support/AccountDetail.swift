import AirmailWire

/// Support's view of an account.
package struct AccountDetail: Codable, Sendable {
    package var accountId: ID<Account>
    package var createdAt: Instant
    package var subscription: Subscription
    package var ledger: LedgerDetail
    /// The purchases that are or were linked to the account, oldest first.
    package var purchases: [PurchaseDetail]
    package var frozen: Bool
    package var held: Bool
    /// Whether the account is flagged, which makes all its recovery cases contested.
    package var flagged = false
    /// The minimum role that can remove each safeguard, or nil if that safeguard is not set.
    package var freezeRole: Role?
    package var holdRole: Role?
    package var flagRole: Role?
    /// Whether the account is due for removal by the sweep, ignoring any hold, freeze or open recovery case.
    package var removalDue = false
    @Nullable package var erasureAt: Instant?
    /// The earliest date on which any member's pending recovery key takes effect.
    @Nullable package var pendingKeyAt: Instant?
    /// The current members, oldest first, followed by the most recently removed members.
    package var members: [MemberDetail] = []
    /// The devices that are not revoked, oldest first.
    package var devices: [DeviceDetail]
    /// The most recently revoked devices, newest first.
    package var revokedDevices: [DeviceDetail]
    /// The passkeys and restore keys of all members, oldest first.
    package var passkeys: [Passkey] = []
    package var openCases: [CaseDetail]
    /// The most recent notes, newest first.
    package var notes: [HistoryEntry]
    /// The most recent events, newest first.
    package var history: [HistoryEntry]

    package init(
        accountId: ID<Account>, createdAt: Instant, subscription: Subscription, ledger: LedgerDetail,
        purchases: [PurchaseDetail], frozen: Bool,
        held: Bool, erasureAt: Instant?, pendingKeyAt: Instant?, devices: [DeviceDetail],
        revokedDevices: [DeviceDetail], openCases: [CaseDetail],
        notes: [HistoryEntry], history: [HistoryEntry]
    ) {
        self.accountId = accountId
        self.createdAt = createdAt
        self.subscription = subscription
        self.ledger = ledger
        self.purchases = purchases
        self.frozen = frozen
        self.held = held
        self.erasureAt = erasureAt
        self.pendingKeyAt = pendingKeyAt
        self.devices = devices
        self.revokedDevices = revokedDevices
        self.openCases = openCases
        self.notes = notes
        self.history = history
    }
}

package struct DeviceDetail: Codable, Sendable {
    package var deviceId: ID<Device>
    package var accountId: ID<Account>
    package var memberId: ID<Member>
    @Nullable package var name: String?
    package var createdAt: Instant
    package var lastSeenAt: Instant
    @Nullable package var invitedBy: ID<Device>?
    @Nullable package var revokedAt: Instant?
    /// The device that revoked this one, or nil if support or a recovery did.
    @Nullable package var revokedBy: ID<Device>?
    /// Whether a credential is tied to the device. If `revokedAt` is also set, the device has only signed out.
    package var holdsPasskey: Bool

    package init(
        deviceId: ID<Device>, accountId: ID<Account>, memberId: ID<Member>, name: String?, createdAt: Instant,
        lastSeenAt: Instant, invitedBy: ID<Device>?, revokedAt: Instant?, revokedBy: ID<Device>?, holdsPasskey: Bool
    ) {
        self.deviceId = deviceId
        self.accountId = accountId
        self.memberId = memberId
        self.name = name
        self.createdAt = createdAt
        self.lastSeenAt = lastSeenAt
        self.invitedBy = invitedBy
        self.revokedAt = revokedAt
        self.revokedBy = revokedBy
        self.holdsPasskey = holdsPasskey
    }
}

package struct HistoryEntry: Codable, Sendable {
    package var type: Event.Kind
    package var at: Instant
    /// The device that the event refers to.
    @Nullable package var deviceId: ID<Device>?
    /// The member that the event refers to.
    package var memberId: ID<Member>?
    @Nullable package var byDevice: ID<Device>?
    @Nullable package var byOperator: String?
    /// The operator's reason, or a note's text.
    @Nullable package var text: String?
    /// The identifier of `text` in a redaction request, or nil if there is no text.
    package var noteId: Int?
    package var data: [String: JSONValue]

    package init(
        type: Event.Kind, at: Instant, deviceId: ID<Device>?, memberId: ID<Member>? = nil, byDevice: ID<Device>?,
        byOperator: String?, text: String?, noteId: Int? = nil, data: [String: JSONValue]
    ) {
        self.type = type
        self.at = at
        self.deviceId = deviceId
        self.memberId = memberId
        self.byDevice = byDevice
        self.byOperator = byOperator
        self.text = text
        self.noteId = noteId
        self.data = data
    }
}

package struct History: Codable, Sendable {
    package var events: [HistoryEntry]
    package var cursor: String?

    package init(events: [HistoryEntry], cursor: String? = nil) {
        self.events = events
        self.cursor = cursor
    }
}

package struct NewNote: Codable, Sendable {
    /// The note's text. If nil, the request's reason is used as the note.
    package var text: String?

    package init(text: String? = nil) {
        self.text = text
    }
}

package struct NoteRedaction: Codable, Sendable {
    /// The `noteId` of one of the account's history entries.
    package var noteId: Int

    package init(noteId: Int) {
        self.noteId = noteId
    }
}
