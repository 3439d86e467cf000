import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// The events, read from a saved copy of the event feed, that are replayed after a backup is restored.
package struct SavedFeed: Sendable {
    /// An event with only the fields that the replay reads, so that a feed saved from webhooks or written by hand also
    /// works.
    package struct SavedEvent: Decodable, Sendable {
        /// The maximum timestamp, at the end of the year 9999, which keeps time arithmetic from overflowing.
        static let maxTime = Instant(seconds: 253_402_300_799)
        private static let validTimeRange = 0...maxTime.seconds

        var eventId: ID<Event>?
        let type: Event.Kind
        let accountId: ID<Account>
        let deviceId: ID<Device>?
        /// The event's member, or nil if the event is about no member or predates migration 0036.
        var memberId: ID<Member>?
        let at: Instant
        let data: [String: JSONValue]?
        var cursor: String?

        var effectiveAt: Instant? { parseTime("effective_at") }
        var keyId: ID<RecoveryKey>? { parseId("key_id") }
        var passkeyId: ID<Passkey>? { parseId("passkey_id") }
        var caseId: CaseID? { parseId("case_id") }
        var loginId: ID<Account>? { type == .accountLoginLinked ? parseId("login_id") : nil }
        var promoCodeId: ID<PromoCodeDetail>? { type == .grantCreated ? parseId("promo_code_id") : nil }
        /// The start of the freeze, which precedes the event's time if an earlier restore replayed the freeze.
        var frozenAt: Instant { parseTime("frozen_at") ?? at }
        var noteId: Int? { data?["note_id"]?.integer }
        var writtenAt: Instant? { parseTime("written_at") }

        /// A date after `maxTime` counts as permanent access.
        var subscription: SavedSubscription {
            SavedSubscription(
                accountId: accountId, changedAt: at, expiresAt: parseTime("expires_at"),
                graceEndsAt: parseTime("grace_ends_at"))
        }

        /// The name of a missing or invalid field that would make the replay skip or misapply this event, or nil if
        /// there is none.
        package var invalidField: String? {
            guard Self.validTimeRange.contains(at.seconds) else { return "at" }
            let name = type.rawValue
            guard !name.isEmpty, !name.contains(where: { $0.isUppercase || $0.isWhitespace }) else { return "type" }
            switch type {
            case .deviceRevoked where deviceId == nil:
                return "device_id"
            case .memberRemoved, .memberReinstated, .recoveryKeyRetired:
                return memberId == nil ? "member_id" : nil
            case .recoveryKeyReplaced, .recoveryKeyCancelled:
                return keyId == nil ? "data.key_id" : nil
            case .recoveryKeyRequested, .recoveryKeyPostponed:
                return keyId == nil ? "data.key_id" : effectiveAt == nil ? "data.effective_at" : nil
            case .passkeyUsed, .passkeyRemoved:
                return passkeyId == nil ? "data.passkey_id" : nil
            case .accountNoteRedacted:
                return noteId == nil ? "data.note_id" : writtenAt == nil ? "data.written_at" : nil
            case .accountLoginLinked where loginId == nil:
                return "data.login_id"
            case .recoveryUndone where caseId == nil:
                return "data.case_id"
            case .erasureRequested, .erasurePostponed:
                return effectiveAt == nil ? "data.effective_at" : nil
            case .subscriptionChanged:
                guard let expiry = data?["expires_at"] else { return "data.expires_at" }
                return expiry == JSONValue.null || (expiry.integer ?? -1) >= 0 ? nil : "data.expires_at"
            default:
                return nil
            }
        }

        func parseId<Subject>(_ name: String) -> ID<Subject>? { data?[name]?.string.flatMap(ID.init) }

        private func parseTime(_ name: String) -> Instant? {
            data?[name]?.integer.flatMap { Self.validTimeRange.contains($0) ? Instant(seconds: $0) : nil }
        }
    }

    static let replayedEventTypes = Set(Safeguard.all.flatMap { [$0.setEventType, $0.clearEventType] }).union([
        .deviceRevoked, .accountRemoved, .erasurePostponed, .grantRevoked, .recoveryCompleted, .recoveryUndone,
        .recoveryKeyReplaced, .recoveryKeyRequested, .recoveryKeyPostponed, .recoveryKeyCancelled,
        .memberRemoved, .memberReinstated, .recoveryKeyRetired, .passkeyUsed, .passkeyRemoved,
        .accountNoteRedacted,
    ])

    package private(set) var eventCount = 0
    package private(set) var endsAt: Instant?
    /// The events to replay for each account, in feed order.
    private(set) var eventsByAccount: [ID<Account>: [SavedEvent]] = [:]
    /// The devices that joined without an invitation, which include imported tokens.
    private(set) var deviceJoins: [(device: ID<Device>, account: ID<Account>, at: Instant)] = []
    /// The `account.login_linked` events, which name the login that owns an imported account.
    private(set) var loginLinks: [(account: ID<Account>, loginId: ID<Account>, at: Instant)] = []
    /// The event ids seen so far, for deduplication: a feed restarted after a restore repeats the backup's events.
    private var seenEventIds: Set<ID<Event>> = []

    /// Each account's last `subscription.changed` event in each feed epoch. Every restore starts a new epoch. A later
    /// epoch does not supersede an earlier one, because the restored database may lack some subscription time.
    private var lastSubscriptions: [SubscriptionKey: SavedSubscription] = [:]

    private struct SubscriptionKey: Hashable {
        let accountId: ID<Account>
        let epoch: String?
    }

    var subscriptions: [SavedSubscription] { Array(lastSubscriptions.values) }

    package init() {}

    package mutating func appendEvent(_ event: SavedEvent) {
        eventCount += 1
        endsAt = max(event.at, endsAt ?? event.at)
        if event.type == .subscriptionChanged {
            let epoch = event.cursor.flatMap { FeedCursor($0) }.map { "\($0.epoch)" }
            lastSubscriptions[SubscriptionKey(accountId: event.accountId, epoch: epoch)] = event.subscription
        }
        if event.type == .deviceJoined, let device = event.deviceId, event.data?["invited_by"]?.string == nil {
            deviceJoins.append((device, event.accountId, event.at))
        }
        if let loginId = event.loginId { loginLinks.append((event.accountId, loginId, event.at)) }
        guard Self.replayedEventTypes.contains(event.type) || event.promoCodeId != nil else { return }
        if let id = event.eventId, !seenEventIds.insert(id).inserted { return }
        eventsByAccount[event.accountId, default: []].append(event)
    }
}
