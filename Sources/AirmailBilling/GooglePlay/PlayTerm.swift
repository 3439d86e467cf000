import AirmailDomain
import AirmailWire

/// The period that one order paid for, for one subscription item.
///
/// Google reports neither period starts nor past periods, so terms are reconstructed from a token's snapshots.
struct PlayTerm {
    /// The item from the order's first snapshot.
    let item: PlaySnapshot.Item
    private(set) var start: Instant
    private(set) var end: Instant
    /// The due time of the next payment. Google's grace period runs from `dueAt` to `end`.
    private(set) var dueAt: Instant
    /// The time of the latest snapshot in which the subscription was on hold or paused.
    private var suspendedAt: Instant?
    /// Whether `end` may be the end of an account hold instead of a paid period.
    private(set) var isEndUnverified = false
    /// Whether no later order follows this term.
    private(set) var isLast = true

    /// Reconstructs the token's terms, ordered by their first snapshot.
    static func makeTerms(from history: PlayTokenHistory) -> [PlayTerm] {
        guard let startedAt = history.startedAt else { return [] }
        let recoveries = history.notificationTimes(of: .recovered)
        let hasAddOns = history.snapshots.contains { $0.items.count > 1 }
        var terms: [PlayTerm] = []
        for snapshot in history.snapshots where snapshot.startedAt != nil {
            for item in snapshot.items {
                guard let expiry = item.expiresAt else { continue }
                // When a hold ends unpaid, only the declined item expires. Each remaining item resumes until its
                // `expiryTime`.
                let hasRemainingTime = hasAddOns && snapshot.state == .canceled && expiry > snapshot.timestamp
                if let index = terms.lastIndex(where: { $0.item.product == item.product && $0.item.order == item.order }
                ) {
                    terms[index].updateEnd(to: expiry, from: snapshot)
                    if hasRemainingTime { terms[index].resume(until: expiry) }
                    continue
                }
                var term = PlayTerm(item, from: startedAt, to: expiry, in: snapshot)
                if hasRemainingTime { term.resume(until: expiry) }
                if let index = terms.lastIndex(where: { $0.isFollowed(by: item) }) {
                    term.linkToPreviousTerm(&terms[index], recoveries: recoveries)
                }
                terms.append(term)
            }
        }
        for index in terms.indices {
            terms[index].end = min(terms[index].end, history.replacedAt ?? terms[index].end)
            terms[index].start = min(terms[index].start, terms[index].end)
        }
        return terms
    }

    private init(_ item: PlaySnapshot.Item, from start: Instant, to expiry: Instant, in snapshot: PlaySnapshot) {
        let paidEnd = snapshot.paidPeriodEnd(of: item)
        self.item = item
        self.start = start
        end = min(expiry, paidEnd ?? expiry)
        dueAt = min(expiry, paidEnd ?? expiry)
        isEndUnverified = snapshot.isCanceledBySystem && paidEnd == nil
        suspendedAt = [.onHold, .paused].contains(snapshot.state) ? snapshot.timestamp : nil
    }

    /// Moves `start` to `time` and subtracts `refundedDuration` from the end, because a top-up's `expiryTime` includes
    /// the remainder of the previous order.
    mutating func adjustForTopUp(startingAt time: Instant, subtracting refundedDuration: TimeSpan) {
        start = max(start, time)
        if refundedDuration > .zero, let expiry = item.expiresAt { end = min(end, expiry - refundedDuration) }
        end = max(end, start)
    }

    /// Applies `expiry` to the term. Any state can shorten a term, but only a state that grants access can extend it,
    /// because Google advances `expiryTime` to the end of an unpaid hold.
    private mutating func updateEnd(to expiry: Instant, from snapshot: PlaySnapshot) {
        switch snapshot.state {
        case .active:
            end = expiry
            dueAt = expiry
            suspendedAt = nil
        case .inGrace: end = expiry
        // Leave `end` unchanged until the replacement token is fetched, to avoid a coverage gap. That token's start
        // time then ends this term.
        case _ where snapshot.isReplaced: break
        case .canceled where suspendedAt == nil && !snapshot.isCanceledBySystem: end = expiry
        case .onHold, .paused:
            end = min(end, expiry)
            suspendedAt = snapshot.timestamp
        default: end = min(end, expiry)
        }
    }

    private mutating func resume(until expiry: Instant) {
        end = expiry
        dueAt = expiry
        suspendedAt = nil
        isEndUnverified = false
    }

    private func isFollowed(by next: PlaySnapshot.Item) -> Bool {
        isLast
            && (item.product == next.product
                || item.fields["deferredItemReplacement"]?["productId"]?.string == next.product)
    }

    private mutating func linkToPreviousTerm(_ previous: inout PlayTerm, recoveries: [Instant]) {
        // Snapshots that clock skew has reordered must not truncate a paid term.
        guard renewalIndex >= previous.renewalIndex || item.product != previous.item.product else {
            isLast = false
            return
        }
        let resumedAt = previous.suspendedAt.map { observedAt in
            (recoveries + [observedAt]).first { $0 >= previous.end && $0 < end } ?? previous.end
        }
        start = min(resumedAt ?? min(previous.dueAt, previous.end), end)
        previous.end = min(previous.end, start)
        previous.isLast = false
    }

    /// The number after `..` in the order id, or -1 for a token's first order.
    private var renewalIndex: Int { item.order?.split(separator: "..").dropFirst().first.flatMap { Int($0) } ?? -1 }
}
