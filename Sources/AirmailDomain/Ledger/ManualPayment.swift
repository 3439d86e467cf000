import AirmailAdminAPI
import AirmailWire

/// A payment that an operator recorded.
package struct ManualPayment: Sendable {
    package let reference: Label
    package let recordedFor: ID<Account>
    /// The term as originally recorded.
    package let term: LedgerEntry.Term
    package let plan: String?
    /// The account that the payment currently belongs to.
    package let currentAccountId: ID<Account>
    package let entryId: ID<EntryDetail>
    package let isRefunded: Bool

    package init(
        reference: Label, recordedFor: ID<Account>, term: LedgerEntry.Term, plan: String?,
        currentAccountId: ID<Account>,
        entryId: ID<EntryDetail>, isRefunded: Bool
    ) {
        self.reference = reference
        self.recordedFor = recordedFor
        self.term = term
        self.plan = plan
        self.currentAccountId = currentAccountId
        self.entryId = entryId
        self.isRefunded = isRefunded
    }

    package func checkIsDuplicatePayment(by request: NewPayment, for account: ID<Account>) throws(RequestError) {
        let isSameAccount = account == recordedFor || account == currentAccountId
        let isSameTerm = request.length == term.length?.seconds && request.until == term.end
        if isSameAccount, isSameTerm, request.plan?.lowercased() == plan { return }
        func makeConflictError(_ difference: String) -> RequestError {
            RequestError(.conflict, "payment_differs", "A payment with that reference was recorded \(difference).")
        }
        if isSameAccount { throw makeConflictError("with other terms. Give another payment its own reference") }
        throw makeConflictError("for account \(currentAccountId)").withCause(.paymentOfAnotherAccount)
    }

    /// Returns the unused part of `entry`, which a transfer gives to the destination account.
    package func remainingTerm(of entry: EntryDetail, at now: Instant) throws(RequestError) -> LedgerEntry.Term {
        guard !isRefunded else {
            throw RequestError(
                .conflict, "payment_refunded", "That payment has been refunded, so it has no time to move.")
        }
        if let end = entry.endsAt, end > now { return .period(until: end) }
        guard entry.unused > 0 else {
            throw RequestError(
                .conflict, "payment_used_up", "That payment has no time left to move. Grant time instead.")
        }
        return .credit(TimeSpan(seconds: entry.unused))
    }
}
