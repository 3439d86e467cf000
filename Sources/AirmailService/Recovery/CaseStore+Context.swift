import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

extension CaseStore {
    func fetchContext(for recovery: RecoveryCase) throws -> RecoveryCaseContext {
        try makeContext(for: recovery, from: fetchContextRows(of: [recovery]).requireFirstRow())
    }

    /// Fetches the contexts of `cases` in one query, and returns them in the same order.
    func fetchContext(for cases: [RecoveryCase]) throws -> [RecoveryCaseContext] {
        guard !cases.isEmpty else { return [] }
        let rows = try fetchContextRows(of: cases)
        return try cases.enumerated().map { try makeContext(for: $1, from: rows[$0]) }
    }

    /// Returns a SQL condition on `events` that matches the event that opened `recovery`.
    func openingEventCondition(of recovery: RecoveryCase) -> SQL {
        openingEventCondition(of: "\(recovery.id)", in: "\(recovery.accountId)")
    }

    private func makeContext(for recovery: RecoveryCase, from row: Row) throws -> RecoveryCaseContext {
        // Completing a case replaces the key that opened it, so the key is not checked when an admin reissues the case.
        var context = RecoveryCaseContext(
            isKeyReplaced: try recovery.completedAt == nil && row["current_key"] as ID<RecoveryKey>? != recovery.keyId,
            factKinds: try tx.facts.decodeKinds(in: row))
        context.isFrozen = try row["is_frozen"]
        context.isFlagged = try row["is_flagged"]
        context.accountHasDevice = try row["account_has_device"]
        let removalCause: MemberDetail.RemovalCause? = try row["removal_cause"]
        if let removalCause {
            context.memberState = .removed(byOtherMember: removalCause == .member)
        } else {
            context.memberState = try row["member_has_device"] ? .signedIn : .signedOut
        }
        // An intruder can add facts that the member never saw. A fact counts if it is a device's initial name, or if it
        // predates both the case and the member's last use, and no other member took the account over.
        let canAskForPayment = context.questionKinds.contains(Facts.paymentReference)
        let factTimes: [Instant?] = try [row["first_fact_at"], canAskForPayment ? row["first_payment_at"] : nil]
        let lastUse: Instant = try row["last_use"]
        context.memberCouldAnswer =
            try DeviceStore.hasPersonalInitialName(in: row)
            || (removalCause ?? .left) == .left
                && factTimes.contains { $0.map { $0 < lastUse + LastSeenWriter.precision } == true }
        return context
    }

    /// Returns exactly one row per element of `cases`.
    private func fetchContextRows(of cases: [RecoveryCase]) throws -> Rows {
        try tx.query(
            """
            SELECT accounts.frozen_at IS NOT NULL AS is_frozen, accounts.flagged_at IS NOT NULL AS is_flagged,
                   (\(tx.recoveryKeys.currentKeyIdQuery(of: "cases.member_id"))) AS current_key, \(tx.facts.kindColumns),
                   members.removal_cause, \(MemberStore.lastUseExpression) AS last_use, initial_names.*,
                   EXISTS (SELECT FROM devices WHERE account_id = accounts.id AND revoked_at IS NULL)
                       OR EXISTS (SELECT FROM passkeys WHERE account_id = accounts.id) AS account_has_device,
                   EXISTS (SELECT FROM devices WHERE account_id = accounts.id AND revoked_at IS NULL
                                                 AND member_id = members.id)
                       OR EXISTS (SELECT FROM passkeys WHERE member_id = members.id) AS member_has_device,
                   \(makeFirstEventTimeQuery(for: [.factsChanged])) AS first_fact_at,
                   \(makeFirstEventTimeQuery(for: [.purchaseLinked, .paymentRecorded, .paymentTransferred])) AS first_payment_at
            FROM unnest(\(cases.map(\.id)), \(cases.map(\.memberId))) WITH ORDINALITY AS cases (id, member_id, input_index)
            JOIN members ON members.id = cases.member_id
            JOIN accounts ON accounts.id = members.account_id
            LEFT JOIN LATERAL (SELECT * FROM devices WHERE member_id = members.id ORDER BY position LIMIT 1)
                AS first_device ON true
            CROSS JOIN LATERAL (\(DeviceStore.makeInitialNamesQuery(upTo: "first_device"))) AS initial_names
            ORDER BY cases.input_index
            """)
    }

    /// Returns a subquery for the time of the account's first event of `types`, or null if none precedes the case.
    private func makeFirstEventTimeQuery(for types: [Event.Kind]) -> SQL {
        """
        (SELECT min(first.at) FROM unnest(\(types)) AS source, LATERAL (
             SELECT id, at FROM events WHERE account_id = accounts.id AND type = source ORDER BY id LIMIT 1
         ) AS first
         WHERE first.id < (SELECT id FROM events WHERE \(openingEventCondition(of: "cases.id", in: "accounts.id"))))
        """
    }

    private func openingEventCondition(of recovery: SQL, in account: SQL) -> SQL {
        "events.account_id = \(account) AND type = \(Event.Kind.recoveryOpened) AND data->>'case_id' = \(recovery)::text"
    }
}
