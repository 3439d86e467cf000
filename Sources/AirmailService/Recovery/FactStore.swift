import AirmailDomain
import AirmailWire
import Cryptography
import Postgres

/// Owns `facts`, `fact_salts`, `former_device_names` and `known_device_names`, which hold the answers to recovery
/// questions.
struct FactStore {
    let tx: Transaction

    static let accountTables = [
        AccountTable(
            "facts", .delete,
            export: .init(title: "facts", columns: "kind, unix_seconds(replaced_at) AS replaced_at", order: "kind")),
        AccountTable("fact_salts", .delete, export: nil),
        AccountTable(
            "former_device_names", .delete,
            export: .init(title: "former_device_names", columns: "device_id, name", order: "name")),
        AccountTable("known_device_names", .delete, export: nil),
    ]
    static let retentionRule = RetentionRule(
        name: "facts", table: "facts", timeColumn: "replaced_at", retentionPeriod: Facts.replacedValueLifetime)

    private struct SaltDecryptionError: Error {}

    /// Returns the current and recently replaced recovery facts of `account`, or nil if none were ever registered.
    func fetchStoredFacts(of account: ID<Account>) throws -> StoredFacts? {
        let saltRows = try tx.enqueue("SELECT sealed_salt, list_hash FROM fact_salts WHERE account_id = \(account)")
        let rows = try tx.query("SELECT kind, hash, rounds FROM facts WHERE \(validFactCondition(in: "\(account)"))")
        guard let saltRow = try tx.wait(for: saltRows).first else { return nil }
        guard let salt = tx.keyring.deriveKey(for: "fact salt").open(try saltRow["sealed_salt"]) else {
            throw SaltDecryptionError()
        }
        return StoredFacts(
            salt: salt,
            facts: try rows.map { .init(kind: try $0["kind"], hash: try $0["hash"], rounds: try $0["rounds"]) },
            listHash: try saltRow["list_hash"])
    }

    func ensureSalt(of account: LockedAccount) throws {
        let sealedSalt = tx.keyring.deriveKey(for: "fact salt").seal(Random.generateBytes(16))
        try tx.execute(
            "INSERT INTO fact_salts (account_id, sealed_salt) VALUES (\(account.id), \(sealedSalt)) ON CONFLICT DO NOTHING"
        )
    }

    private func saveListHash(_ hash: [UInt8]?, of account: LockedAccount) throws {
        try tx.execute("UPDATE fact_salts SET list_hash = \(hash) WHERE account_id = \(account.id)")
    }

    /// Replaces `match.stored` with `match.fresh` if `match.fresh` uses more PBKDF2 rounds. The round count never
    /// decreases.
    func upgradeHashRounds(of match: (stored: StoredFacts.Fact, fresh: StoredFacts.Fact), in account: LockedAccount)
        throws
    {
        guard match.stored.rounds < match.fresh.rounds else { return }
        // The list hash has fewer rounds, so it would become the cheaper target for guessing.
        try saveListHash(nil, of: account)
        try tx.execute(
            """
            UPDATE facts SET hash = \(match.fresh.hash), rounds = \(match.fresh.rounds)
            WHERE account_id = \(account.id) AND kind = \(match.stored.kind) AND hash = \(match.stored.hash)
              AND NOT EXISTS (SELECT FROM facts WHERE account_id = \(account.id) AND hash = \(match.fresh.hash))
            """)
    }

    func replaceFacts(
        of account: LockedAccount, with candidates: [StoredFacts.HashedCandidate], listHash: StoredFacts.ListHash
    ) throws {
        try tx.execute(
            "DELETE FROM facts WHERE account_id = \(account.id) AND replaced_at <= \(tx.now - Facts.replacedValueLifetime)"
        )
        guard let stored = try fetchStoredFacts(of: account.id) else { return }
        let matches = candidates.compactMap { candidate in
            stored.findMatch(candidate).map { (stored: $0, fresh: candidate.currentHash) }
        }
        let newFacts = candidates.filter { stored.findMatch($0) == nil }.prefix(
            max(0, Facts.valueLimit - stored.facts.count)
        )
        .map(\.currentHash)

        let retainedHashes = matches.map(\.stored.hash)
        let updatedRowCount = try tx.query(
            """
            UPDATE facts SET replaced_at = CASE WHEN replaced_at IS NULL THEN \(tx.now) END
            WHERE account_id = \(account.id) AND (replaced_at IS NULL) <> (hash = ANY(\(retainedHashes)))
            """
        ).affectedRowCount
        try tx.execute(
            """
            INSERT INTO facts (account_id, kind, hash, rounds)
            SELECT \(account.id), * FROM unnest(\(newFacts.map(\.kind)), \(newFacts.map(\.hash)), \(newFacts.map(\.rounds)))
            """)
        for match in matches { try upgradeHashRounds(of: match, in: account) }
        // A list with discarded values must be processed again, because there may be room for them by then.
        let isReusable = matches.count + newFacts.count == candidates.count && listHash.rounds >= stored.maxRounds
        try saveListHash(isReusable ? listHash.hash : nil, of: account)
        if updatedRowCount + newFacts.count > 0 {
            try tx.events.record(.factsChanged, of: account, ["added": .integer(newFacts.count)])
        }
    }

    func fetchExpectedAnswers(of member: ID<Member>) throws -> ExpectedAnswers {
        let row = try tx.query(
            """
            SELECT accounts.id, CASE WHEN has_creation_date THEN accounts.created_at END AS created_at,
                   CASE WHEN NOT members.is_imported THEN joined_at END AS joined_at
            FROM members JOIN accounts ON accounts.id = account_id WHERE members.id = \(member)
            """
        ).requireFirstRow()
        let account: ID<Account> = try row["id"]
        let joinTimes: [Instant?] = try [row["created_at"], row["joined_at"]]
        return ExpectedAnswers(
            joinTimes: joinTimes.compactMap(\.self), deviceNames: try fetchDeviceNames(of: account),
            paymentReferences: try tx.paymentReferences.fetchNormalizedReferences(of: account),
            storedFacts: try fetchStoredFacts(of: account))
    }

    /// The select-list columns, for a query on `accounts` and `members`, that `decodeKinds` reads. One query can thus
    /// fetch the fact kinds for a list of cases.
    ///
    /// An App Store receipt shows an order id, but Apple's notifications contain only numeric transaction ids.
    var kindColumns: SQL {
        """
        accounts.has_creation_date OR NOT members.is_imported AS has_join_date, \(nameColumns),
        EXISTS (SELECT FROM payment_references WHERE account_id = accounts.id
                AND (\(tx.policy.canLookUpAppStoreOrders) OR source <> \(Subscription.Source.appStore) OR folded !~ '^[0-9]+$')
        ) AS has_paid,
        ARRAY(SELECT DISTINCT kind FROM facts WHERE \(validFactCondition(in: "accounts.id"))) AS fact_kinds
        """
    }

    /// - Parameter row: A row that contains `kindColumns`.
    func decodeKinds(in row: Row) throws -> [String] {
        let registeredKinds: [String] = try row.decodeArray("fact_kinds")
        var kinds: [String] = []
        if try row["has_join_date"] { kinds.append(Facts.createdMonth) }
        if try hasAnswerableName(in: row) { kinds.append(Facts.deviceName) }
        if try row["has_paid"] { kinds.append(Facts.paymentReference) }
        return kinds + registeredKinds.sorted()
    }

    /// Returns a SQL condition on `facts` that matches current facts and facts replaced within
    /// `Facts.replacedValueLifetime`.
    private func validFactCondition(in account: SQL) -> SQL {
        "account_id = \(account) AND (replaced_at IS NULL OR replaced_at > \(tx.now - Facts.replacedValueLifetime))"
    }
}

extension Transaction {
    var facts: FactStore { FactStore(tx: self) }
}
