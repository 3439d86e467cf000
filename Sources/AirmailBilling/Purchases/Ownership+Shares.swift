import AirmailDomain
import AirmailWire

/// Divides a purchase's subscription time among the accounts that it has been linked to, so that a transfer neither
/// creates nor loses time.
extension Ownership {
    /// The ledger entries that one link grants to its account.
    struct Share {
        let account: ID<Account>
        var entries: [LedgerEntry] = []
        /// The keys of the share's payments, including payments that grant it no time.
        var keys: [String] = []
    }

    /// Returns the entries for the periods in which `account` held the purchase, cut off at each transfer.
    package func entries(of account: ID<Account>) -> [LedgerEntry] {
        var counts: [String: Int] = [:]
        return shares.filter { $0.account == account }.flatMap(\.entries).map { entry in
            guard let key = entry.key else { return entry }
            // An account that regains a purchase has two parts of one payment, which need distinct keys.
            var entry = entry
            if let count = counts[key] { entry.key = "\(key)#\(count + 1)" }
            counts[key, default: 0] += 1
            return entry
        }
    }

    /// Returns the receipt references of the payments that `shares` assigns to `account`.
    package func references(of account: ID<Account>) -> [String] {
        purchase.references(ofKeys: shares.filter { $0.account == account }.flatMap(\.keys))
    }

    /// One share per element of `links`, in the same order.
    var shares: [Share] {
        var shares: [Share] = []
        var remainingEntries = purchase.entries
        for (index, link) in links.enumerated() {
            guard let next = links.dropFirst(index + 1).first else {
                return shares + [makeShare(of: remainingEntries, for: link, isFirst: index == 0)]
            }
            // A payment made exactly at `next.since` belongs to `next.account` if a provider message created the `next`
            // link.
            let paidEntries = remainingEntries.filter {
                $0.start < next.since || $0.start == next.since && next.cause != .provider
            }
            var share = makeShare(of: paidEntries, for: link, isFirst: index == 0)
            let earlierEntries = shares.filter { $0.account == link.account }.flatMap(\.entries)
            let ledger = Ledger(otherEntries[link.account, default: []] + earlierEntries + share.entries)
            let lastUse = min(next.since, removals[link.account] ?? next.since)
            for (entryIndex, entry) in share.entries.enumerated() {
                if entry.term.length != nil, let original = remainingEntries.firstIndex(where: { $0.key == entry.key })
                {
                    remainingEntries[original].term = .credit(ledger.unusedTime(of: entry, at: lastUse))
                }
                share.entries[entryIndex].cutOffAt = min(entry.cutOffAt ?? next.since, next.since)
                share.entries[entryIndex].willRenew = false
            }
            shares.append(share)
        }
        return shares
    }

    private func makeShare(of entries: [LedgerEntry], for link: Link, isFirst: Bool) -> Share {
        let latest = purchase.entries.filter(\.grantsTime).map(\.start).max()
        var share = Share(account: link.account)
        for original in entries {
            var part = original
            part.id = .random()
            // Start the entry no earlier than `link.since`, except for the first linked account's non-sandbox periods.
            // A backdated credit would be consumed before the account held it, and a backdated sandbox entry would use
            // up `Ledger.sandboxWindow`, the time for which sandbox purchases grant access.
            if !isFirst || original.term.length != nil || original.isSandbox {
                part.start = max(original.start, link.since)
            }
            let hasEnded = !part.lasts(beyond: part.start)
            let isRecent = original.willRenew || original.start >= min(latest ?? original.start, link.since)
            guard isFirst || isRecent || !hasEnded else { continue }
            if let key = original.key { share.keys.append(key) }

            guard original.grantsTime || original.willRenew, !(hasEnded && original.isSandbox) else { continue }
            // Keep at least the last second of an expired term, so that the account still receives the grace period
            // that follows the term.
            if let end = original.term.end {
                part.start = max(original.start, min(part.start, end - TimeSpan(seconds: 1)))
            }
            share.entries.append(part)
        }
        return share
    }
}
