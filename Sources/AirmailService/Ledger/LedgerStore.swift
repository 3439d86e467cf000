import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Owns `ledger_entries`. Each write also recomputes the account's subscription dates.
struct LedgerStore {
    let tx: Transaction

    /// Ledger entries are financial records, so removal keeps them.
    static let accountTable = AccountTable(
        "ledger_entries", .keep,
        export: .init(
            title: "ledger",
            columns: """
                id AS entry_id, source, unix_seconds(starts_at) AS starts_at, unix_seconds(ends_at) AS ends_at,
                length_seconds, unix_seconds(ended_at) AS ended_at, earns_grace, will_renew, is_sandbox,
                purchase, key, promo_code_id, campaign, products, plan
                """, order: "position"))

    func startTrial(of account: LockedAccount) throws {
        if tx.policy.trial > .zero {
            try addEntry(.makeTrial(from: tx.now, for: tx.policy.trial), to: account, cause: .trial)
        }
    }

    func addEntry(_ entry: LedgerEntry, to account: LockedAccount, purchase: String? = nil, cause: ChangeCause)
        throws
    {
        try upsertEntries([StoredEntry(account: account.id, purchase: purchase, entry: entry)])
        try recomputeSubscriptions(LockedAccounts(account), cause: cause, subject: ["entry_id": JSONValue(entry.id)])
    }

    /// Ends an entry because of a refund, transfer or revocation. An entry that has already ended keeps its end time.
    func endEntry(_ id: ID<EntryDetail>, of account: LockedAccount, cause: ChangeCause) throws {
        try tx.execute(
            "UPDATE ledger_entries SET ended_at = \(tx.now) WHERE id = \(id) AND account_id = \(account.id) AND ended_at IS NULL"
        )
        try recomputeSubscriptions(LockedAccounts(account), cause: cause, subject: ["entry_id": JSONValue(id)])
    }
}

extension Transaction {
    var ledger: LedgerStore { LedgerStore(tx: self) }
}
