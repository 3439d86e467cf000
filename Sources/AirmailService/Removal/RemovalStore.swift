import AirmailDomain

/// The store for the `removals` table.
struct RemovalStore {
    let tx: Transaction

    static let accountTable = AccountTable("removals", .keep, export: nil)
    /// The timeout for one removal, which touches every row of an account, possibly hundreds of thousands.
    static let timeout = Duration.seconds(120)

    /// Permanently removes `account`. Called by the sweep, and by a restore that replays an earlier removal.
    ///
    /// The caller must lock the sweep state first, and then the account with `lockAccountForRemoval`.
    func removeAccount(_ account: LockedAccount, because cause: RemovalCause) throws {
        // Mark the account first, because the schema allows deleting notes and reasons only for a removed account.
        try tx.accounts.markAccountRemoved(account)
        for table in AccountTable.all {
            switch table.removalAction {
            case .delete: try tx.execute("DELETE FROM \(table.sql) WHERE account_id = \(account.id)")
            case .clearColumns(let assignments):
                try tx.execute("UPDATE \(table.sql) SET \(assignments) WHERE account_id = \(account.id)")
            case .keep: break
            }
        }
        try tx.execute("INSERT INTO removals (account_id, removed_at) VALUES (\(account.id), \(tx.now))")
        try tx.events.record(.accountRemoved, of: account, ["cause": .string(cause.rawValue)])
    }

    /// Counts removals whose `removed_at` is within 24 h of `tx.now`. Future timestamps count, to tolerate clock skew.
    func countRecentRemovals() throws -> Int {
        try tx.memoized.fetchValue(
            "SELECT count(*) FROM removals WHERE removed_at > \(tx.now - .days(1)) AND removed_at < \(tx.now + .days(1))"
        )
    }

}

extension Transaction {
    var removals: RemovalStore { RemovalStore(tx: self) }
}
