import AirmailDomain
import AirmailWire
import Postgres

/// The state of an account that determines what an import may add to it.
struct ImportedAccount: Equatable {
    /// The creation date, or nil if no file has supplied one.
    var createdAt: Instant?
    /// When the customer's previous account was removed.
    var startsAt: Instant?
    var removedAt: Instant?
    var wasExpiredAtRemoval = false
    var hasOwnId = false
    var isClosed = false
    var isFrozen = false
    /// The number of devices, including revoked ones.
    var deviceCount = 0

    var isUnusedAnonymousAccount: Bool { !hasOwnId && !isClosed && !isFrozen && deviceCount == 0 && removedAt == nil }
}

extension ImportedAccount {
    /// Creates the state of a new account, given the events that a restore lost about its id.
    init(startsAt: Instant?, lostEvents: [Event.Kind: Instant]?) {
        self.init(startsAt: startsAt, removedAt: lostEvents?[.accountRemoved], isClosed: lostEvents != nil)
    }
}

extension AccountStore {
    /// A condition on `accounts` that is true if devices may no longer join through the previous system's login,
    /// because that login could readmit a revoked member.
    private static let importClosedCondition: SQL = """
        (import_is_closed OR import_is_suspended
         OR EXISTS (SELECT FROM events WHERE account_id = accounts.id AND type = 'recovery.completed'))
        """

    func isImportClosed(for account: LockedAccount) throws -> Bool {
        try tx.fetchValue("SELECT \(Self.importClosedCondition) FROM accounts WHERE id = \(account.id)")
    }

    func closeImport(for account: LockedAccount) throws {
        try tx.execute(
            "UPDATE accounts SET import_is_closed = true WHERE id = \(account.id) AND imported_at IS NOT NULL")
    }

    /// Disables the previous system's login after `devices` were revoked. If a device signed itself out, the login is
    /// disabled only until the last device does, because the customer may have no other way to sign in.
    func closeImport(for account: LockedAccount, afterRevoking devices: [ID<Device>]) throws {
        guard devices == [tx.actor.deviceId] else { return try closeImport(for: account) }
        try tx.execute(
            """
            UPDATE accounts
            SET import_is_suspended = EXISTS (SELECT FROM devices WHERE account_id = accounts.id AND revoked_at IS NULL)
            WHERE id = \(account.id) AND imported_at IS NOT NULL
            """)
    }

    func fetchImportedAccounts(_ ids: [ID<Account>]) throws -> [ID<Account>: ImportedAccount] {
        let rows = try tx.query(
            """
            SELECT id, CASE WHEN has_creation_date THEN created_at END, import_starts_at, removed_at,
                   coalesce(expires_at <= removed_at, false),
                   EXISTS (SELECT FROM external_ids WHERE account_id = accounts.id AND kind = 'own'),
                   \(Self.importClosedCondition), frozen_at IS NOT NULL,
                   (SELECT count(*) FROM devices WHERE account_id = accounts.id)
            FROM accounts WHERE id = ANY(\(ids))
            """)
        var accounts: [ID<Account>: ImportedAccount] = [:]
        for row in rows {
            accounts[try row[0]] = try ImportedAccount(
                createdAt: row[1], startsAt: row[2], removedAt: row[3], wasExpiredAtRemoval: row[4], hasOwnId: row[5],
                isClosed: row[6], isFrozen: row[7], deviceCount: row[8])
        }
        return accounts
    }

    /// Stores earlier creation dates, and restarts the retention period, because the previous system still lists these
    /// customers. The retention period restarts at most once a day.
    func updateImportedAccounts(_ accounts: LockedAccounts, to states: [ID<Account>: ImportedAccount]) throws {
        guard !accounts.ids.isEmpty else { return }
        try tx.execute(
            """
            UPDATE accounts SET created_at = new.created_at, has_creation_date = true
            FROM unnest(\(accounts.ids), \(nullable: accounts.ids.map { states[$0]?.createdAt })) AS new (id, created_at)
            WHERE accounts.id = new.id AND new.created_at IS NOT NULL
              AND (NOT has_creation_date OR accounts.created_at <> new.created_at)
            """)
        let until = tx.now + tx.policy.retention
        let retainedAccountIds: [ID<Account>] = try tx.fetchValues(
            """
            UPDATE accounts SET \(Self.makeRetentionAssignments(until: until))
            WHERE id = ANY(\(accounts.ids)) AND kept_until < \(until - .days(1)) RETURNING id
            """)
        try tx.lapses.withdrawRemovalWarnings(of: accounts.intersection(retainedAccountIds))
    }
}
