import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

extension LedgerStore {
    func fetchLedgerDetail(of account: ID<Account>) throws -> LedgerDetail {
        let rows = try tx.query(
            """
            SELECT \(LedgerEntry.columns), granted_by, campaign, promo_code_id, purchase,
                   manual_payments.entry_id AS payment_entry,
                   coalesce(reference, ledger_entries.key) AS reference
            FROM ledger_entries LEFT JOIN manual_payments ON source = 'manual' AND manual_payments.key = purchase
            WHERE ledger_entries.account_id = \(account) ORDER BY starts_at, position
            """)
        let entries = try rows.map(LedgerEntry.init)
        let ledger = Ledger(entries)
        let purchases =
            entries.contains { $0.cutOffAt != nil } ? try tx.purchases.fetchPurchaseDetails(of: account) : []
        let purchasesByID = Dictionary(grouping: purchases, by: \.purchase)
        func findEndCause(of entry: LedgerEntry, _ row: Row) throws -> ChangeCause? {
            guard entry.cutOffAt != nil else { return nil }
            if entry.source == .promo { return .revocation }
            // Transferring a manual payment creates a new ledger entry, whereas refunding it does not.
            if let current: ID<EntryDetail> = try row["payment_entry"] {
                return current == entry.id ? .refund : .transferOut
            }
            guard let id: String = try row["purchase"],
                let purchase = purchasesByID[id]?.first(where: { $0.source == entry.source })
            else { return nil }
            return ChangeCause(ending: entry, among: purchase.incidents) ?? purchase.movedAt.map { _ in .transferOut }
        }
        let catalog = try tx.plans.fetchCatalog()
        let inUse = ledger.spans.first { $0.start <= tx.now && $0.end.map { tx.now < $0 } ?? true }?.entry.id
        let details = try zip(entries, rows).map { entry, row in
            let unused = ledger.unusedTime(of: entry, at: tx.now)
            return EntryDetail(
                entryId: entry.id, accountId: account, source: entry.source, startsAt: entry.start,
                endsAt: entry.term.end, length: entry.term.length?.seconds,
                unused: unused.seconds, endedAt: entry.cutOffAt,
                endedBy: try findEndCause(of: entry, row), sandbox: entry.isSandbox,
                reference: try row["reference"], grantedBy: try row["granted_by"], campaign: try row["campaign"],
                promoCodeId: try row["promo_code_id"], plan: catalog.plan(of: entry)?.name,
                banked: unused > .zero && !entry.isSandbox && entry.id != inUse)
        }
        return LedgerDetail(
            entries: details,
            spans: ledger.spans.map { .init(entryId: $0.entry.id, startsAt: $0.start, endsAt: $0.end) },
            banked: details.reduce(0) { $0 + ($1.sandbox ? 0 : $1.unused) },
            allowanceLeft: try fetchAllowance(of: account).remaining.seconds)
    }

    func fetchEntryDetail(of entry: ID<EntryDetail>, in account: ID<Account>) throws -> EntryDetail {
        guard let detail = try fetchLedgerDetail(of: account).entries.first(where: { $0.entryId == entry }) else {
            throw RequestError.notFound("This account's ledger has no such entry.")
        }
        return detail
    }

    func makeGrantResponse(for grant: ID<EntryDetail>, of account: ID<Account>) throws -> GrantResponse {
        GrantResponse(
            grant: try fetchEntryDetail(of: grant, in: account),
            subscription: try tx.accounts.fetchSubscription(of: account))
    }

}
