import AirmailDomain
import AirmailWire
import Postgres

/// An account whose lock the current transaction holds. Every write to an account requires a `LockedAccount`, and only
/// this file can create one.
@dynamicMemberLookup
struct LockedAccount {
    /// The account as read when the lock was acquired. Fetch it again after changing it.
    let record: AccountRecord

    fileprivate init(_ record: AccountRecord) { self.record = record }

    subscript<Value>(dynamicMember field: KeyPath<AccountRecord, Value>) -> Value { record[keyPath: field] }
}

/// Proof that this transaction holds the locks of several accounts, whose rows have not been read.
struct LockedAccounts {
    let ids: [ID<Account>]

    fileprivate init(ids: [ID<Account>]) { self.ids = ids }

    init(_ account: LockedAccount) { ids = [account.id] }

    func intersection(_ otherIds: some Sequence<ID<Account>>) -> LockedAccounts {
        LockedAccounts(ids: ids.filter(Set(otherIds).contains))
    }
}

extension AccountStore {
    /// Locks and reads an account. Every transaction that modifies an account must call this method before reading the
    /// state that it depends on.
    ///
    /// - Parameter others: Other accounts that the transaction needs. All are locked now, in the lock order.
    /// - Parameter prefetchReads: Prefetches the caller's next reads, which run after the lock in the same round trip.
    func lockAccount(_ id: ID<Account>, togetherWith others: [ID<Account>] = [], prefetchReads: () throws -> Void = {})
        throws -> LockedAccount
    {
        try lockAccounts([id] + others) {
            try tx.prefetch({ try fetchAccount(id) })
            try prefetchReads()
        }
        return LockedAccount(try fetchAccount(id))
    }

    /// Locks and reads an account, or returns nil if it does not exist or has been removed.
    func lockAccountUnlessRemoved(_ id: ID<Account>) throws -> LockedAccount? {
        try lockAccounts([id], where: "removed_at IS NULL").ids.first.map { LockedAccount(try fetchAccount($0)) }
    }

    /// - Parameter prefetchReads: Prefetches the caller's next reads, which run after the locks in the same round trip.
    @discardableResult
    func lockAccounts(_ ids: [ID<Account>], where condition: SQL? = nil, prefetchReads: () throws -> Void = {}) throws
        -> LockedAccounts
    {
        let sortedIds = Set(ids).sorted()
        if condition == nil, tx.locks.accountRows.isSuperset(of: sortedIds) {
            try prefetchReads()
            return LockedAccounts(ids: sortedIds)
        }
        for id in sortedIds { try tx.locks.checkOrderAndRecord(Lock(id)) }
        let lockedRows = try tx.enqueue(
            "SELECT id FROM accounts WHERE id = ANY(\(sortedIds)) AND \(condition ?? "true") ORDER BY id FOR NO KEY UPDATE"
        )
        try prefetchReads()
        let lockedIds: [ID<Account>] = try tx.wait(for: lockedRows).map { try $0[0] }
        tx.locks.accountRows.formUnion(lockedIds)
        return LockedAccounts(ids: lockedIds)
    }

    /// Locks the matching accounts, skipping those that another transaction has locked. `selection` follows `WHERE`,
    /// and may end with `ORDER BY` and `LIMIT`.
    func lockAvailableAccounts(where selection: SQL) throws -> LockedAccounts {
        let ids: [ID<Account>] = try tx.fetchValues(
            "SELECT id FROM accounts WHERE \(selection) FOR NO KEY UPDATE SKIP LOCKED")
        for id in ids { tx.locks.recordAcquiredLock(Lock(id)) }
        return LockedAccounts(ids: ids)
    }

    /// Locks an account `FOR UPDATE`, which also blocks transactions that only insert rows referencing it.
    ///
    /// - Parameter prefetchReads: Prefetches the caller's next reads, which run after the lock in the same round trip.
    /// - Returns: The account, or nil if it is unknown or removed, or if `waiting` is false and another transaction has
    ///   locked it.
    func lockAccountForRemoval(_ id: ID<Account>, waiting: Bool, prefetchReads: () throws -> Void = {}) throws
        -> LockedAccount?
    {
        if waiting { try tx.locks.checkOrderAndRecord(Lock(id)) }
        let skip: SQL = waiting ? "" : "SKIP LOCKED"
        let lockedRows = try tx.enqueue(
            "SELECT FROM accounts WHERE id = \(id) AND removed_at IS NULL FOR UPDATE \(skip)")
        try prefetchReads()
        guard try !tx.wait(for: lockedRows).isEmpty else { return nil }
        tx.locks.recordAcquiredLock(Lock(id))
        return LockedAccount(try fetchAccount(id))
    }

    /// Inserts an account with no devices and no ledger entries. The uncommitted row is invisible to other
    /// transactions, so it counts as locked.
    func insertAccount() throws -> LockedAccount {
        let id = ID<Account>.random()
        try tx.execute(
            """
            INSERT INTO accounts (id, created_at, expires_at, grace_ends_at, removal_at)
            VALUES (\(id), \(tx.now), \(tx.now), \(tx.now), \(tx.now + tx.policy.retention))
            """)
        let account = LockedAccount(try fetchAccount(id))
        try tx.events.record(.accountCreated, of: account)
        return account
    }

    /// Inserts imported accounts, and returns them together with the accounts in `lockedAccounts`.
    func insertImportedAccounts(_ accounts: [ID<Account>: ImportedAccount], including lockedAccounts: LockedAccounts)
        throws -> LockedAccounts
    {
        let (ids, states) = (Array(accounts.keys), accounts.values)
        let retainedUntil = tx.now + tx.policy.retention
        try tx.execute(
            """
            INSERT INTO accounts (id, created_at, expires_at, grace_ends_at, removal_at, kept_until, imported_at,
                                  has_creation_date, import_starts_at, import_is_closed)
            SELECT id, since, since, since, \(retainedUntil), \(retainedUntil), \(tx.now), given IS NOT NULL, starts_at, is_closed
            FROM unnest(\(ids), \(nullable: states.map(\.createdAt)), \(nullable: states.map(\.startsAt)), \(states.map(\.isClosed)))
                AS new (id, given, starts_at, is_closed), coalesce(given, \(tx.now)) AS since
            """)
        try tx.events.record(.accountCreated, ofEach: "SELECT unnest(\(ids)), jsonb_build_object('imported', true)")
        return LockedAccounts(ids: ids + lockedAccounts.ids)
    }
}
