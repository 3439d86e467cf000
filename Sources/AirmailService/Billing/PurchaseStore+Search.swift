import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres

extension PurchaseStore {
    /// Returns the purchases that are or were linked to `account`, oldest first.
    func fetchPurchaseDetails(of account: ID<Account>) throws -> [PurchaseDetail] {
        try tx.query(
            """
            WITH traces AS (
                SELECT source, id, NULL::timestamptz AS moved_at, renews_at
                FROM purchases WHERE account_id = \(account)
                UNION ALL
                SELECT data->>'source', data->>'purchase', at, NULL
                FROM events WHERE account_id = \(account) AND type = \(Event.Kind.purchaseUnlinked)
                UNION ALL
                SELECT source, purchase, NULL, CASE WHEN will_renew THEN ends_at END
                FROM ledger_entries WHERE account_id = \(account) AND purchase IS NOT NULL
            ), known AS (
                SELECT source, id, max(moved_at) AS moved_at, max(renews_at) AS renews_at FROM traces GROUP BY source, id
            )
            SELECT source, id, state, account_id, moved_at, known.renews_at, is_sandbox, is_shared, incidents::text, problem
            FROM known JOIN purchases USING (source, id) ORDER BY position
            """
        ).map { row in
            PurchaseDetail(
                source: try row["source"], purchase: try row["id"],
                state: (try row["state"] as String?).map(PurchaseState.init) ?? .unknown,
                accountId: try row["account_id"], movedAt: try row["moved_at"], renewsAt: try row["renews_at"],
                sandbox: try row["is_sandbox"], shared: try row["is_shared"],
                incidents: try WireJSON.decode(from: Array((row["incidents"] as String).utf8)),
                problem: try row["problem"])
        }
    }

    /// Returns the keys of the purchases that the stored `messages` belong to.
    func resolvePurchaseKeys(of messages: [ProviderMessage], from provider: any PaymentProvider) throws -> [PurchaseKey]
    {
        Set(try messages.compactMap { try tx.messages.resolvePurchaseId(of: $0, from: provider.source) }).sorted()
            .map { PurchaseKey(provider: provider, id: $0) }
    }

    /// Returns a condition on `purchases`: `text` is one of the row's references or search ids.
    static func makeReferenceCondition(_ text: String) -> SQL {
        "(folded @> \([text.normalizedForMatching]) OR search_ids @> \([text.normalizedForMatching]))"
    }

    /// Fetches the accounts whose purchases match one of the given provider ids, such as a customer id or a charge id.
    /// Removed accounts are excluded, because these ids identify a person.
    func searchAccounts(for ids: [String], as kind: String) throws -> [SearchHit] {
        try tx.query(
            """
            SELECT DISTINCT ON (account_id) account_id, id FROM purchases
            WHERE search_ids && \(ids.map(\.normalizedForMatching)) AND account_id IS NOT NULL AND \(SearchStore.notRemovedCondition)
            ORDER BY account_id, position DESC LIMIT 20
            """
        ).map { SearchHit(accountId: try $0[0], kind: kind, id: try $0[1]) }
    }

    func findPurchaseId(withReference text: String, where condition: SQL = "true") throws -> String? {
        try tx.fetchOptionalValue(
            "SELECT id FROM purchases WHERE \(Self.makeReferenceCondition(text)) AND paid_at IS NOT NULL AND \(condition) LIMIT 1"
        )
    }

    /// Throws if `text` matches a payment that is linked to no account. Called after a search finds no account, because
    /// the customer may still have paid.
    func checkNoUnmatchedPayment(_ text: String) throws {
        guard let purchase = try findPurchaseId(withReference: text, where: SearchStore.notRemovedCondition) else {
            return
        }
        throw RequestError.notFound("That payment arrived, as purchase \(purchase), but is not linked to an account.")
            .withCause(.unmatchedPayment, about: purchase)
    }
}
