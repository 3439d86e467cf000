import AirmailWire

/// Owns `payment_references`, the ids on a customer's receipts. The ids are used in searches and as recovery answers.
struct PaymentReferenceStore {
    typealias Item = (reference: String, source: Subscription.Source, account: ID<Account>)

    let tx: Transaction

    static let accountTable = AccountTable(
        "payment_references", .keep,
        export: .init(title: "payment_references", columns: "source, reference", order: "source, reference"))

    /// Adds a reference, ignoring duplicates. A reference with no letter or digit is skipped, because a blank answer
    /// would match it.
    func addReference(_ reference: String, from source: Subscription.Source, to account: LockedAccount) throws {
        try addReferences([(reference, source, account.id)])
    }

    /// Adds references to several accounts, which must be locked.
    func addReferences(_ references: [Item]) throws {
        guard !references.isEmpty else { return }
        try tx.execute(
            """
            INSERT INTO payment_references (account_id, source, reference, folded)
            SELECT * FROM unnest(\(references.map(\.account)), \(references.map(\.source)), \(references.map(\.reference)),
                                 \(references.map(\.reference.normalizedForMatching))) AS new (account_id, source, reference, folded)
            WHERE folded <> '' ON CONFLICT DO NOTHING
            """)
    }

    func deleteReference(_ reference: String, from source: Subscription.Source, of account: LockedAccount) throws {
        try deleteReferences([(reference, source, account.id)])
    }

    /// Deletes references from several accounts, which must be locked.
    func deleteReferences(_ references: [Item]) throws {
        guard !references.isEmpty else { return }
        try tx.execute(
            """
            DELETE FROM payment_references WHERE (account_id, source, reference) IN (
                SELECT * FROM unnest(\(references.map(\.account)), \(references.map(\.source)), \(references.map(\.reference))))
            """)
    }

    func fetchNormalizedReferences(of account: ID<Account>) throws -> [String] {
        try tx.fetchValues("SELECT folded FROM payment_references WHERE account_id = \(account)")
    }

    func searchReferences(for text: String) throws -> [SearchHit] {
        try tx.query(
            """
            SELECT account_id, reference FROM payment_references
            WHERE folded = \(text.normalizedForMatching) AND \(SearchStore.notRemovedCondition) LIMIT 20
            """
        )
        .map { SearchHit(accountId: try $0[0], kind: "payment_reference", id: try $0[1]) }
    }

}

extension Transaction {
    var paymentReferences: PaymentReferenceStore { PaymentReferenceStore(tx: self) }
}
