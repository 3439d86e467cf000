import AirmailDomain
import AirmailWire

extension Purchase {
    /// Adds a claim for the account that the replaced purchase was linked to when this purchase replaced it. `previous`
    /// is the ownership history of the replaced purchase.
    ///
    /// An account id that was copied from the replaced purchase is not a choice by the customer, so it does not undo a
    /// transfer. Any other account id specified at the time of replacement takes precedence over the inherited account.
    package mutating func inheritAccount(from previous: Ownership) {
        guard let replacedAt = predecessor?.replacedAt,
            let link = previous.links.last(where: { $0.since <= replacedAt }) ?? previous.links.first
        else { return }
        let carriedAccount = previous.purchase.claims.last?.account
        guard !claims.contains(where: { $0.at <= replacedAt && $0.account != carriedAccount }) else { return }
        for index in claims.indices {
            guard claims[index].account == carriedAccount else { break }
            claims[index].isNewPurchase = false
        }
        // Date the inherited claim 1 s before `replacedAt`, so that it precedes this purchase's own claims. If the
        // replaced purchase was linked after `replacedAt`, use `link.since`, so that existing links keep precedence.
        let claimedAt = link.since <= replacedAt ? replacedAt - TimeSpan(seconds: 1) : link.since
        claims.insert(Claim(account: link.account, at: claimedAt, isNewPurchase: false), at: 0)
    }
}
