import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `notices` table.
struct NoticeStore {
    let tx: Transaction

    static let maxVisibleCountPerKind = 20
    static let accountTable = AccountTable(
        "notices", .delete,
        export: .init(
            title: "notices",
            columns:
                "id AS notice_id, kind, unix_seconds(created_at) AS created_at, details, audience, audience_member_id, dismissed_by",
            order: "position"))
    /// The retention rules exclude subscription expiry (`LapseNotice`) and erasure notices, which are deleted when they
    /// no longer apply. A frozen account keeps its notices, because a freeze postpones a pending recovery key.
    static let retentionRules = RetentionRule(
        name: "notices", table: "notices", timeColumn: "created_at", retentionPeriod: Facts.replacedValueLifetime,
        condition: { cutoff in
            """
            kind NOT IN ('expiring_soon', 'grace_started', 'expired', 'removal_warning', 'erasure_pending')
            AND coalesce((details->>'effective_at')::bigint, 0) <= \(cutoff.seconds) AND \(RetentionRule.isNotFrozenCondition)
            """
        })

    /// Returns the newest 20 notices of each kind, so that many of one kind cannot hide another. Only each kind's
    /// newest 200 are scanned, using a loose index scan over the kinds, so the cost is bounded.
    ///
    /// Names are joined at read time, because `details` is copied to events and must contain no personal text.
    func fetchVisibleNotices(to authenticatedDevice: AuthenticatedDevice) throws -> [Notice] {
        let account = authenticatedDevice.account.id
        return try tx.memoized.fetchValues(
            """
            WITH RECURSIVE kinds (name) AS (
                SELECT min(kind) FROM notices WHERE account_id = \(account)
                UNION ALL
                SELECT (SELECT min(kind) FROM notices WHERE account_id = \(account) AND kind > name)
                FROM kinds WHERE name IS NOT NULL)
            SELECT details || jsonb_build_object(
                'notice_id', visible.id, 'kind', kind, 'created_at', extract(epoch FROM visible.created_at)::bigint,
                'device_name', device.name, 'member_id', member.id, 'member_name', member.name)
            FROM kinds, LATERAL (
                SELECT * FROM (
                    SELECT * FROM notices WHERE account_id = \(account) AND kind = name ORDER BY position DESC LIMIT 200
                ) AS newest
                WHERE \(authenticatedDevice.deviceId) <> ALL(dismissed_by) AND (audience IS NULL OR \(authenticatedDevice.deviceId) = ANY(audience))
                  AND (audience_member_id IS NULL OR audience_member_id = \(authenticatedDevice.memberId))
                  AND (kind <> \(Notice.Kind.erasureNeedsConsent) OR created_at > \(tx.now - Erasure.requestLifetime))
                ORDER BY position DESC LIMIT \(Self.maxVisibleCountPerKind)
            ) AS visible
            LEFT JOIN LATERAL (SELECT name, member_id FROM devices WHERE id = (details->>'device_id')::uuid LIMIT 1)
                AS device ON true
            LEFT JOIN LATERAL (
                SELECT id, name FROM members WHERE id = coalesce((details->>'member_id')::uuid, device.member_id) LIMIT 1
            ) AS member ON true
            ORDER BY position DESC
            """
        ).map { (json: JSONValue) in try WireJSON.decode(from: WireJSON.encode(json)) }
    }

    func hasNotice(_ kind: Notice.Kind, of account: LockedAccount) throws -> Bool {
        try tx.fetchValue("SELECT EXISTS (SELECT FROM notices WHERE account_id = \(account.id) AND kind = \(kind))")
    }

    /// Posts a notice to all of an account's devices, only to `audience`, or only to the present and future devices
    /// of `member`. `details` become fields of the `Notice`.
    func postNotice(
        _ kind: Notice.Kind, of account: LockedAccount, only audience: [ID<Device>]? = nil,
        toMember member: ID<Member>? = nil, _ details: [String: JSONValue] = [:]
    ) throws {
        guard audience != [] else { return }
        let id = ID<Notice>.random()
        try tx.execute(
            """
            INSERT INTO notices (id, account_id, kind, created_at, details, audience, audience_member_id)
            VALUES (\(id), \(account.id), \(kind), \(tx.now), \(JSONValue.object(details)), nullif(\(audience ?? []), '{}'), \(member))
            """)
        let data = details.merging(["notice_id": JSONValue(id), "kind": .string(kind.rawValue)]) { $1 }
        try tx.events.record(.noticeCreated, of: account, data)
    }

    func dismissNotice(_ id: ID<Notice>, for deviceContext: LockedDeviceContext) throws {
        let isDismissed: Bool? = try tx.fetchOptionalValue(
            "SELECT \(deviceContext.deviceId) = ANY(dismissed_by) FROM notices WHERE id = \(id) AND account_id = \(deviceContext.account.id)"
        )
        guard let isDismissed else {
            throw RequestError.notFound(
                "This account has no such notice. It may have been withdrawn: read the account again.")
        }
        guard !isDismissed else { return }
        try tx.execute("UPDATE notices SET dismissed_by = dismissed_by || \(deviceContext.deviceId) WHERE id = \(id)")
        try tx.events.record(
            .noticeDismissed, of: deviceContext.account, device: deviceContext.deviceId, ["notice_id": JSONValue(id)])
    }

    /// - Parameter key: If set, only the notices about this recovery key are withdrawn.
    func withdrawNotices(_ kind: Notice.Kind, of account: LockedAccount, about key: ID<RecoveryKey>? = nil) throws {
        try tx.execute("DELETE FROM notices WHERE \(makeCondition(kind, of: account, about: key))")
    }

    /// Sets `effective_at` of the matching notices to `date`.
    func updateEffectiveDate(
        _ kind: Notice.Kind, of account: LockedAccount, about key: ID<RecoveryKey>? = nil, to date: Instant?
    )
        throws
    {
        try tx.execute(
            """
            UPDATE notices SET details = details || \(JSONValue.object(["effective_at": JSONValue(date)]))
            WHERE \(makeCondition(kind, of: account, about: key))
            """)
    }

    private func makeCondition(_ kind: Notice.Kind, of account: LockedAccount, about key: ID<RecoveryKey>?) -> SQL {
        "account_id = \(account.id) AND kind = \(kind) AND \(key.map { "details->>'key_id' = \($0.description)" } ?? "true" as SQL)"
    }
}

extension Transaction {
    var notices: NoticeStore { NoticeStore(tx: self) }
}
