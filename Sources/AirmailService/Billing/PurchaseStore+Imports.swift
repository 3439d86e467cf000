import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres

extension PurchaseStore {
    func fetchPurchaseReferences(heldBy account: ID<Account>) throws -> [PurchaseReference] {
        try tx.query("SELECT source, id FROM purchases WHERE account_id = \(account)")
            .map { PurchaseReference(source: try $0[0], id: try $0[1]) }
    }

    /// Returns the purchase that each imported reference is, or is known to be part of.
    func resolveAliases(of references: Set<PurchaseReference>) throws -> [PurchaseReference: PurchaseReference] {
        var roots = Dictionary(uniqueKeysWithValues: references.map { ($0, $0) })
        let rows = try tx.query(
            """
            SELECT source, imported_id, purchase FROM purchase_aliases
            JOIN unnest(\(references.map(\.source)), \(references.map(\.id))) AS requested (source, imported_id) USING (source, imported_id)
            """)
        for row in rows {
            roots[try PurchaseReference(source: row[0], id: row[1])] = try PurchaseReference(source: row[0], id: row[2])
        }
        return roots
    }

    /// Returns the histories as they are once each account in `newReferences` has records that name those purchases.
    func fetchHistories(
        of references: Set<PurchaseReference>, adding newReferences: [ID<Account>: Set<PurchaseReference>]
    )
        throws -> [PurchaseHistory]
    {
        var newAccounts: [PurchaseReference: [ID<Account>]] = [:]
        for (account, references) in newReferences {
            for reference in references { newAccounts[reference, default: []].append(account) }
        }
        return try fetchHistories(of: references).map { stored in
            var history = stored
            for id in history.ids {
                history.accounts.formUnion(
                    newAccounts[PurchaseReference(source: history.reference.source, id: id)] ?? [])
            }
            return history
        }
    }

    /// Replaces the purchases in each history's `unmergedIds` with aliases. They were imported under the id of an order,
    /// item or later transaction.
    func mergeImportedPurchases(into histories: [PurchaseHistory]) throws {
        let aliases = histories.flatMap { history in history.unmergedIds.map { (id: $0, root: history.reference) } }
        guard !aliases.isEmpty else { return }
        try tx.execute(
            """
            WITH aliases AS (
                INSERT INTO purchase_aliases
                SELECT * FROM unnest(\(aliases.map(\.root.source)), \(aliases.map(\.id)), \(aliases.map(\.root.id)))
                ON CONFLICT DO NOTHING RETURNING source, imported_id)
            DELETE FROM purchases USING aliases WHERE purchases.source = aliases.source AND id = imported_id
            """)
    }

    /// Marks the purchases to be recomputed from their messages. A marked purchase blocks the removal of its account.
    func markPurchasesForDerivation(_ references: [PurchaseReference]) throws {
        guard !references.isEmpty else { return }
        try tx.execute(
            """
            UPDATE purchases SET state = NULL, is_unchecked = true
            FROM unnest(\(references.map(\.source)), \(references.map(\.id))) AS requested (source, id)
            WHERE purchases.source = requested.source AND purchases.id = requested.id
            """)
    }

    /// Returns the ids, as import files wrote them, that name the purchase `key`.
    func fetchImportedReferences(of key: PurchaseKey) throws -> Set<String> {
        let ids: [String] = try tx.fetchValues(
            """
            SELECT DISTINCT coalesce(subscription, payment) FROM import_records
            WHERE store = \(key.source) AND purchase = ANY(\(key.id) || ARRAY(
                SELECT imported_id FROM purchase_aliases WHERE source = \(key.source) AND purchase = \(key.id)))
            """)
        return Set(ids.map(\.withoutRenewalSuffix))
    }

    /// Returns imported purchases that are not yet checked with the provider, unended ones first. Purchases whose check
    /// failed come last, so that they cannot block the others.
    func fetchUncheckedPurchases(from provider: any PaymentProvider, limit: Int) throws -> [PurchaseKey] {
        let ids: [String] = try tx.fetchValues(
            """
            SELECT id FROM purchases
            WHERE source = \(provider.source) AND is_unchecked
              AND (next_ask_at IS NULL OR next_ask_at <= \(tx.now) OR next_ask_at > \(tx.now + .days(2)))
            ORDER BY next_ask_at NULLS FIRST, state IS NOT DISTINCT FROM 'ended', position LIMIT \(limit)
            """)
        return ids.map { PurchaseKey(provider: provider, id: $0) }
    }

    func markPurchaseChecked(_ key: PurchaseKey, isKnown: Bool) throws {
        let problem = isKnown ? nil : "It was imported, and its provider does not know it. Check the id."
        try tx.execute(
            """
            UPDATE purchases SET is_unchecked = false, problem = coalesce(problem, \(problem)), next_ask_at = \(tx.now + .days(1))
            WHERE source = \(key.source) AND id = \(key.id)
            """)
    }
}
