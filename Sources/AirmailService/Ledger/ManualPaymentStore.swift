import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// The store for the `manual_payments` table.
struct ManualPaymentStore {
    let tx: Transaction

    /// The table is not exported, because the ledger and `payment_references` exports already contain its data.
    static let accountTable = AccountTable("manual_payments", .keep, export: nil)

    /// Locks `reference`, even if no payment uses it yet, and returns the account of the payment with that reference.
    func lockReference(_ reference: Label) throws -> [ID<Account>] {
        try tx.acquireAdvisoryLock(
            Lock(.purchase, hash: tx.keyring.deriveKey(for: "payment lock").computeMAC(Array(reference.key.utf8))))
        return try findPayment(reference).map { [$0.currentAccountId] } ?? []
    }

    func findPayment(_ reference: Label) throws -> ManualPayment? {
        try tx.query(
            """
            SELECT payments.*, entries.account_id AS holder, ended_at IS NOT NULL AS is_refunded
            FROM manual_payments AS payments JOIN ledger_entries AS entries ON entries.id = entry_id
            WHERE payments.key = \(reference.key)
            """
        ).first.map { row in
            ManualPayment(
                reference: try Label(row["reference"], field: "reference"), recordedFor: try row["account_id"],
                term: .init(until: try row["until"], seconds: try row["length_seconds"]), plan: try row["plan"],
                currentAccountId: try row["holder"],
                entryId: try row["entry_id"], isRefunded: try row["is_refunded"])
        }
    }

    func requirePayment(_ reference: Label) throws -> ManualPayment {
        guard let payment = try findPayment(reference) else {
            throw RequestError.notFound(
                "No payment was recorded with that reference. One from a store or Stripe is refunded there.")
        }
        return payment
    }

    func fetchDetail(of payment: ManualPayment, changed: Bool) throws -> PaymentDetail {
        PaymentDetail(
            reference: payment.reference.text, accountId: payment.currentAccountId,
            entry: try tx.ledger.fetchEntryDetail(of: payment.entryId, in: payment.currentAccountId),
            subscription: try tx.accounts.fetchSubscription(of: payment.currentAccountId), changed: changed)
    }

    func insertPayment(_ request: NewPayment, as reference: Label, for account: LockedAccount) throws {
        let term = try LedgerEntry.Term(GrantTerms(length: request.length, until: request.until), at: tx.now)
        let plan = try tx.plans.lockPlan(request.plan)
        let entry = try addLedgerEntry(reference, term, plan: plan, to: account, event: .paymentRecorded)
        try tx.execute(
            """
            INSERT INTO manual_payments (key, reference, account_id, length_seconds, until, entry_id, plan)
            VALUES (\(reference.key), \(reference.text), \(account.id), \(request.length), \(request.until), \(entry),
                    \(plan))
            """)
    }

    /// Transfers the remaining time and the reference. The reference must not remain a recovery answer for the previous
    /// account.
    func transferPayment(
        _ payment: ManualPayment, from sourceAccount: LockedAccount, to destinationAccount: LockedAccount
    ) throws {
        // Reads the plan from the ledger entry, because `payment.plan` omits a plan that the entry inherited from the
        // account.
        let plan: String? = try tx.fetchOptionalValue("SELECT plan FROM ledger_entries WHERE id = \(payment.entryId)")
        let remainingTerm = try payment.remainingTerm(
            of: tx.ledger.fetchEntryDetail(of: payment.entryId, in: sourceAccount.id), at: tx.now)
        let parties = ["from": JSONValue(sourceAccount.id), "to": JSONValue(destinationAccount.id)]
        try tx.withoutReason { try tx.events.record(.paymentTransferred, of: sourceAccount, parties) }
        try tx.ledger.endEntry(payment.entryId, of: sourceAccount, cause: .transferOut)
        try tx.paymentReferences.deleteReference(payment.reference.text, from: .manual, of: sourceAccount)
        let entry = try addLedgerEntry(
            payment.reference, remainingTerm, plan: plan ?? payment.plan, to: destinationAccount,
            event: .paymentTransferred, parties)
        try tx.execute("UPDATE manual_payments SET entry_id = \(entry) WHERE key = \(payment.reference.key)")
    }

    /// If `plan` is nil, the entry inherits the account's current or last plan.
    private func addLedgerEntry(
        _ reference: Label, _ term: LedgerEntry.Term, plan: String?, to account: LockedAccount, event: Event.Kind,
        _ data: [String: JSONValue] = [:]
    ) throws -> ID<EntryDetail> {
        let plan = try plan ?? tx.plans.fetchInheritedPlan(of: account)
        let entry = LedgerEntry(source: .manual, start: tx.now, term: term, plan: plan)
        try tx.events.record(event, of: account, data.merging(["entry_id": JSONValue(entry.id)]) { $1 })
        try tx.ledger.addEntry(
            entry, to: account, purchase: reference.key, cause: event == .paymentTransferred ? .transferIn : .payment)
        try tx.paymentReferences.addReference(reference.text, from: .manual, to: account)
        return entry.id
    }

}

extension Transaction {
    var manualPayments: ManualPaymentStore { ManualPaymentStore(tx: self) }
}
