import AirmailAdminAPI
import AirmailWire
import Postgres

/// Owns `events` and `event_texts`, which are append-only, except that a text can be redacted.
struct EventStore {
    let tx: Transaction

    static let accountTables = [
        AccountTable("event_texts", .delete, export: nil),
        // The export omits operator names, which are the operators' personal data.
        AccountTable(
            "events", .keep,
            export: .init(
                title: "history",
                columns: """
                    type, unix_seconds(at) AS at, device_id, member_id, actor_device_id AS by_device,
                    operator IS NOT NULL AS by_support, data,
                    (SELECT text FROM event_texts WHERE event_id = events.id) AS text
                    """, order: "id")),
    ]

    /// Records an event. `data` can never be erased, so it must contain only ids, times and codes, and no personal
    /// text.
    ///
    /// `text` is stored separately until the account is removed, and defaults to the acting operator's reason.
    /// `member` defaults to the member of `device`.
    func record(
        _ type: Event.Kind, of account: LockedAccount, device: ID<Device>? = nil, member: ID<Member>? = nil,
        _ data: [String: JSONValue] = [:], text: String? = nil
    ) throws {
        try insertEvent(type, of: account.id, device: device, member: member, data, text: text ?? tx.actor.reason)
    }

    /// Runs `statement`, an `INSERT` or `UPDATE` of the `members` rows of locked accounts, and records one event per
    /// affected row in the same round trip. The result has one row per affected member.
    @discardableResult
    func record(_ type: Event.Kind, ofChangedMembers statement: SQL, _ data: [String: JSONValue] = [:]) throws
        -> PendingRows
    {
        try tx.enqueue(
            """
            WITH changed AS (\(statement) RETURNING account_id, id, position)
            INSERT INTO events (type, at, actor_device_id, operator, data, account_id, member_id)
            SELECT \(type), \(tx.now), \(tx.actor.deviceId), \(tx.actor.operatorName), \(JSONValue.object(data)), account_id, id
            FROM changed ORDER BY position RETURNING member_id
            """)
    }

    /// Runs `statement`, which changes `passkeys` rows of a locked account, and records one event per affected row.
    func record(_ type: Event.Kind, ofChangedPasskeys statement: SQL, _ data: [String: JSONValue]) throws {
        try tx.execute(
            """
            WITH changed AS (\(statement) RETURNING account_id, member_id, id, kind, position)
            INSERT INTO events (type, at, actor_device_id, operator, account_id, member_id, data)
            SELECT \(type), \(tx.now), \(tx.actor.deviceId), \(tx.actor.operatorName), account_id, member_id,
                   \(JSONValue.object(data)) || jsonb_build_object('passkey_id', id, 'passkey_kind', kind)
            FROM changed ORDER BY position
            """)
    }

    /// Records one event for each row of the query `rows`, which must select a locked account's id and the event data.
    func record(_ type: Event.Kind, ofEach rows: SQL) throws {
        try tx.execute(
            """
            INSERT INTO events (type, at, actor_device_id, operator, account_id, data)
            SELECT \(type), \(tx.now), \(tx.actor.deviceId), \(tx.actor.operatorName), * FROM (\(rows)) AS each
            """)
    }

    /// Records one event per device. `accounts[i]` is the account of `devices[i]`, and must be locked.
    func record(
        _ type: Event.Kind, ofDevices devices: [ID<Device>], in accounts: [ID<Account>], _ data: [String: JSONValue]
    )
        throws
    {
        try tx.execute(
            """
            INSERT INTO events (type, at, operator, data, device_id, account_id, member_id)
            SELECT \(type), \(tx.now), \(tx.actor.operatorName), \(JSONValue.object(data)), *,
                   (SELECT member_id FROM devices WHERE id = device_id)
            FROM unnest(\(devices), \(accounts)) AS each (device_id, account_id)
            """)
    }

    /// Appends an operator request to the audit trail. No account changes, so no lock is required.
    func recordOperatorRequest(about account: ID<Account>?, _ data: [String: JSONValue]) throws {
        try insertEvent(.operatorRequest, of: account, device: nil, member: nil, data, text: tx.actor.reason)
    }

    func fetchHistory(of account: ID<Account>, where condition: SQL = "true", page: PageRequest) throws -> History {
        let pageRows = try tx.query(
            """
            SELECT id, type, at, device_id, member_id, actor_device_id, operator, text, event_id AS note_id, data
            FROM events LEFT JOIN event_texts ON event_id = id
            WHERE events.account_id = \(account) AND type <> \(Event.Kind.operatorRequest) AND \(condition)
              AND id < \(try page.parseCursor(as: Int.self) ?? .max)
            ORDER BY id DESC \(page.limitClause)
            """)
        let (rows, cursor) = try page.paginateRows(pageRows, by: "id", as: Int.self)
        let events = try rows.map { row in
            HistoryEntry(
                type: try row["type"], at: try row["at"], deviceId: try row["device_id"],
                memberId: try row["member_id"], byDevice: try row["actor_device_id"],
                byOperator: try row["operator"], text: try row["text"], noteId: try row["note_id"],
                data: (try row["data"] as JSONValue).object ?? [:])
        }
        return History(events: events, cursor: cursor)
    }

    private func insertEvent(
        _ type: Event.Kind, of account: ID<Account>?, device: ID<Device>?, member: ID<Member>?,
        _ data: [String: JSONValue], text: String?
    ) throws {
        let insertion: SQL = """
            INSERT INTO events (type, at, account_id, device_id, actor_device_id, operator, data, member_id)
            VALUES (\(type), \(tx.now), \(account), \(device), \(tx.actor.deviceId), \(tx.actor.operatorName), \(JSONValue.object(data)),
                    coalesce(\(member), (SELECT member_id FROM devices WHERE id = \(device))))
            """
        guard let text else { return try tx.execute(insertion) }
        // Waits for a concurrent removal, which would not delete the new row. No other lock conflicts with FOR KEY
        // SHARE.
        try tx.execute("SELECT FROM accounts WHERE id = \(account) FOR KEY SHARE")
        try tx.execute(
            """
            WITH event AS (\(insertion) RETURNING id)
            INSERT INTO event_texts (event_id, account_id, text) SELECT id, \(account), \(text) FROM event
            WHERE NOT EXISTS (SELECT FROM accounts WHERE id = \(account) AND removed_at IS NOT NULL)
            """)
    }
}

extension Transaction {
    var events: EventStore { EventStore(tx: self) }
}
