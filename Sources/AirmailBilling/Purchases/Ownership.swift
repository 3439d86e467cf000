import AirmailDomain
import AirmailWire

/// The history of the accounts that a purchase has been linked to. A purchase is linked to one account at a time.
///
/// The history depends on the timestamps of `Purchase.claims` (account ids in provider messages) and of the stored
/// links, not on their arrival order.
package struct Ownership: Sendable {
    package struct Link: Sendable, Equatable {
        package enum Cause: String, Sendable {
            /// The provider's messages specify the account. Links with this cause are derived, and all others are
            /// stored.
            case provider
            /// A device restored an unlinked purchase.
            case restore
            /// A device transferred the purchase from another account.
            case transfer
            /// An operator linked an unlinked purchase.
            case match
            /// An operator transferred the purchase from another account, or `makeLink(retaining:with:at:)` kept the
            /// purchase with its account after the ownership rules changed.
            case `operator`
        }

        package var account: ID<Account>
        package var since: Instant
        package var cause: Cause

        package init(account: ID<Account>, since: Instant, cause: Cause) {
            self.account = account
            self.since = since
            self.cause = cause
        }
    }

    package static let minTransferInterval = TimeSpan.days(30)

    package let purchase: Purchase
    let removals: [ID<Account>: Instant]
    let otherEntries: [ID<Account>: [LedgerEntry]]
    /// The links that took effect, oldest first.
    private(set) var links: [Link] = []
    /// The latest `since` among the stored links, including those omitted from `links`. A new link dated before this
    /// time could make an omitted link take effect.
    private let lastStoredAt: Instant?

    /// - Parameters:
    ///   - purchase: The purchase, without claims for unknown accounts.
    ///   - stored: The stored links in creation order. A link sorts after any claim in the same second.
    ///   - removals: The removal time of each referenced account that was removed.
    ///   - otherEntries: Each account's other ledger entries, which determine how much credit it has used.
    package init(
        of purchase: Purchase, stored: [Link], removals: [ID<Account>: Instant] = [:],
        otherEntries: [ID<Account>: [LedgerEntry]] = [:]
    ) {
        self.purchase = purchase
        self.removals = removals
        self.otherEntries = otherEntries
        lastStoredAt = stored.map(\.since).max()
        func isRemoved(_ account: ID<Account>, by time: Instant) -> Bool {
            removals[account].map { $0 <= time } ?? false
        }
        // A provider message that specifies a removed account never takes the purchase from the currently linked
        // account.
        let claims = purchase.claims.sorted { ($0.at, $0.account) < ($1.at, $1.account) }.map {
            (
                link: Link(account: $0.account, since: $0.at, cause: .provider),
                takes: $0.isNewPurchase && !isRemoved($0.account, by: $0.at),
                inherits: $0.isCustomerInitiated && !isRemoved($0.account, by: $0.at)
            )
        }
        // A `restore` or `match` link is overridden by an earlier claim that arrives late.
        let storedCandidates = stored.map {
            (link: $0, takes: $0.cause == .transfer || $0.cause == .operator, inherits: true)
        }
        for (link, takes, inherits) in (claims + storedCandidates).sorted(by: { $0.link.since < $1.link.since })
        where link.account != holder {
            let isUnowned = holder.map { inherits && isRemoved($0, by: link.since) } ?? true
            if takes || isUnowned { links.append(link) }
        }
    }

    package var holder: ID<Account>? { links.last?.account }
    package var accounts: Set<ID<Account>> { Set(links.map(\.account)) }

    /// Returns a link to `account` that starts at `now`. To tolerate clock skew, the link never starts before the last
    /// element of `links` or before the removal of the currently linked account.
    package func makeLink(to account: ID<Account>, cause: Link.Cause, at now: Instant) -> Link {
        let since = max(now, links.last?.since ?? now, holder.flatMap { removals[$0] } ?? now)
        return Link(account: account, since: since, cause: cause)
    }

    /// Returns a link that keeps the purchase and `entries` with `account`. Use this method when earlier ownership
    /// rules assigned the purchase to `account` and the current rules do not.
    package func makeLink(retaining account: ID<Account>, with entries: [LedgerEntry], at now: Instant) -> Link {
        let last = [links.last?.since, lastStoredAt].compactMap { $0 }.max()
        // The link starts 1 s before the earliest of `entries` that starts after `last`, so that the previously linked
        // account receives no part of that entry.
        let since = entries.map(\.start).filter { $0 > last ?? $0 }.min().map { $0 - TimeSpan(seconds: 1) }
        return Link(account: account, since: since ?? max(now, last ?? now), cause: .operator)
    }

    /// Returns the link for a device that submits the transaction with one of `keys`, or nil if `account` is already
    /// the holder.
    package func makeRestoreLink(
        to account: ID<Account>, transactionKeys keys: [String], transfer: Bool, at now: Instant
    )
        throws(RequestError) -> Link?
    {
        guard holder != account else { return nil }
        let restoreLink = makeLink(to: account, cause: .restore, at: now)
        let transferLink = makeLink(to: account, cause: .transfer, at: now)
        let keys = keys.map { purchase.aliases[$0] ?? $0 }
        var afterTransfer = self
        afterTransfer.links.append(transferLink)
        let isCurrent = (afterTransfer.shares.last?.entries ?? []).contains {
            $0.key.map(keys.contains) == true && $0.lasts(beyond: now)
        }
        guard let holder else { return transfer && isCurrent ? transferLink : restoreLink }
        guard isCurrent else {
            throw .purchaseInUse("Only its current transaction can move it, and this one has ended.")
        }
        if removals[holder] != nil { return restoreLink }
        guard transfer else {
            throw .purchaseInUse("To move it here, ask the customer, and send it again with `transfer: true`.")
        }
        // A new purchase for `account` is exempt from `minTransferInterval`.
        let since = links.last?.since ?? now
        if purchase.claims.contains(where: { $0.isCustomerInitiated && $0.account == account && $0.at > since }) {
            return transferLink
        }
        let lastTransfer = links.dropFirst().last { $0.cause == .transfer }
        if let next = lastTransfer.map({ $0.since + Self.minTransferInterval }), now < next {
            throw .purchaseInUse(
                "It was moved in the last 30 days. Try again in \((next - now).roundedUp), or contact support.")
        }
        return transferLink
    }
}

extension RequestError {
    fileprivate static func purchaseInUse(_ advice: String) -> RequestError {
        RequestError(.conflict, "purchase_in_use", "This purchase belongs to another account. \(advice)")
    }
}
