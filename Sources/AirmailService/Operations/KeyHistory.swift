import AirmailDomain
import AirmailWire

/// The history of one sequence of recovery keys, reconstructed from events. A requested key takes effect without an
/// event once its waiting period has elapsed, excluding time during which the account was frozen.
struct KeyHistory {
    struct KeyVersion {
        let id: ID<RecoveryKey>
        let createdAt: Instant
        var effectiveAt: Instant
    }

    /// The keys that took effect, oldest first.
    private(set) var replacements: [KeyVersion] = []
    private(set) var pending: KeyVersion?
    private(set) var cancelled: Set<ID<RecoveryKey>> = []
    private var frozenAt: Instant?
    private var announcedDates: [ID<RecoveryKey>: Instant] = [:]

    init(_ events: [SavedFeed.SavedEvent], until end: Instant) {
        for event in events { applyEvent(event) }
        activatePendingKeyIfDue(at: end)
        replacements.removeAll { [cancelled] in cancelled.contains($0.id) }
    }

    private mutating func applyEvent(_ event: SavedFeed.SavedEvent) {
        switch (event.type, event.keyId) {
        case (.recoveryKeyRequested, let id?):
            activatePendingKeyIfDue(at: event.at)
            pending = event.effectiveAt.map { KeyVersion(id: id, createdAt: event.at, effectiveAt: $0) }
        case (.recoveryKeyReplaced, let id?):
            activatePendingKeyIfDue(at: event.at)
            pending = nil
            replacements.append(KeyVersion(id: id, createdAt: event.at, effectiveAt: event.effectiveAt ?? event.at))
        case (.recoveryKeyCancelled, let id?):
            cancelled.insert(id)
            if pending?.id == id { pending = nil }
        case (.recoveryKeyPostponed, let id?):
            announcedDates[id] = event.effectiveAt
        case (.accountFrozen, _):
            frozenAt = frozenAt ?? event.frozenAt
        case (.accountUnfrozen, _):
            defer { frozenAt = nil }
            guard let key = pending else { return }
            // Earlier releases recorded no event with the postponed date, so it is computed from the freeze duration.
            let freezeDuration = frozenAt.flatMap { $0 < key.effectiveAt ? event.at - $0 : nil } ?? .zero
            let date =
                announcedDates.removeValue(forKey: key.id) ?? key.effectiveAt + min(freezeDuration, .days(1000 * 366))
            pending?.effectiveAt = max(key.effectiveAt, date)
        default:
            break
        }
    }

    private mutating func activatePendingKeyIfDue(at time: Instant) {
        guard let key = pending, key.effectiveAt <= min(time, frozenAt ?? time) else { return }
        replacements.append(key)
        pending = nil
    }
}
