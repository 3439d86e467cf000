import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Builds support's daily task list. Every query scans a bounded index range, so the cost is independent of the number
/// of accounts.
package struct TodayUseCases: Sendable {
    let service: Service

    package func fetchTodayList(for call: OperatorCall) async throws -> Today {
        try await service.withTransaction(for: call) { tx in
            let list = TodayList(tx: tx)
            return Today(
                sections: try [list.fetchHaltedSweepSection()] + list.fetchCaseSections() + [
                    list.fetchUnmatchedPayments(), list.fetchUnmatchedRefunds(), list.fetchDisputes(),
                    list.fetchOverdueRenewals(),
                    list.fetchFailingWebhooks(), list.fetchImportReviews(),
                    list.fetchAccountSection(.frozenAccounts, since: "frozen_at"),
                    list.fetchAccountSection(.heldAccounts, since: "held_at"),
                    list.fetchPendingErasures(),
                ])
        }
    }
}

extension Service {
    package var today: TodayUseCases { TodayUseCases(service: self) }
}

/// Fetches the sections of the daily task list.
struct TodayList {
    /// The maximum number of items per section, more than one operator handles between reloads.
    static let maxItemsShown = 20
    /// The cap on a section's count. Operators do not need an exact count above it.
    static let maxItemsCounted = 100

    let tx: Transaction

    func fetchHaltedSweepSection() throws -> Today.Section {
        let sweep = try tx.sweepState.fetchState(locking: false)
        let items =
            sweep.detectHalt(using: tx.clocks).map {
                [Today.Item(since: sweep.lastSuccessfulSweepAt, codes: [$0.rawValue])]
            }
            ?? []
        return Today.Section(kind: .haltedSweep, count: items.count, more: false, items: items)
    }

    /// Lists purchases that are linked to no account: first those that pause the removal of lapsed accounts, then other
    /// undismissed purchases that are active or ended in the last 30 days.
    func fetchUnmatchedPayments() throws -> Today.Section {
        let since = tx.now - .days(30)
        let runsUntil = PurchaseStore.runsUntil
        let query: SQL = """
            SELECT id, source, account_id, paid_at, will_renew, is_sandbox, problem,
                   \(tx.purchases.removalBlockerCondition) AS is_removal_blocker
            FROM purchases
            WHERE position = ANY(
                ARRAY(\(tx.purchases.removalBlockerQuery) \(limitClause))
                || ARRAY(SELECT position FROM purchases
                         WHERE account_id IS NULL AND paid_at IS NOT NULL AND \(runsUntil) > \(since) AND dismissed_at IS NULL
                         ORDER BY \(runsUntil) DESC \(limitClause))
                || ARRAY(SELECT position FROM stranded_purchases JOIN purchases USING (position)
                         WHERE runs_until > \(since) AND dismissed_at IS NULL ORDER BY runs_until DESC \(limitClause)))
            ORDER BY is_removal_blocker DESC, paid_at DESC
            """
        return try fetchSection(.unmatchedPayments, query) { row in
            let account: ID<Account>? = try row["account_id"]
            return Today.Item(
                id: try row["id"], accountId: account, source: try row["source"], since: try row["paid_at"],
                codes: selectApplicableCodes([
                    "account_removed": account != nil, "will_renew": try row["will_renew"],
                    "sandbox": try row["is_sandbox"], "pauses_lapse_removals": try row["is_removal_blocker"],
                ]), detail: try row["problem"])
        }
    }

    /// Lists Stripe's full refunds and lost disputes that match no stored invoice, and so cannot end the period that
    /// they may have paid for.
    ///
    /// A refund is listed while its customer's subscription covers, without a stored invoice, the period in which the
    /// refund occurred. A dispute identifies no customer, so it is listed for 30 days.
    func fetchUnmatchedRefunds() throws -> Today.Section {
        // The `regexp_replace` expression equals `normalizedForMatching` for an ASCII id.
        let query: SQL = """
            SELECT handles[1] AS charge, sent_at, covered.account_id, kind = 'charge.dispute.closed' AS is_chargeback
            FROM provider_messages AS message LEFT JOIN LATERAL (
                SELECT entry.account_id FROM purchases
                JOIN ledger_entries AS entry ON entry.source = purchases.source AND entry.purchase = purchases.id
                WHERE purchases.source = 'stripe' AND search_ids && ARRAY[
                        lower(regexp_replace(message.body #>> '{data,object,customer}', '[^A-Za-z0-9]', '', 'g'))]
                  AND entry.account_id = purchases.account_id AND starts_with(entry.key, 'period-')
                  AND entry.starts_at <= message.sent_at AND entry.ends_at > \(tx.now)
                LIMIT 1) AS covered ON true
            WHERE source = 'stripe' AND purchase IS NULL AND kind IN ('charge.refunded', 'charge.dispute.closed')
              AND received_at > \(tx.now - .days(366))
              AND (body #>> '{data,object,status}' = 'lost' AND received_at > \(tx.now - .days(30))
                   OR body #>> '{data,object,refunded}' = 'true' AND covered.account_id IS NOT NULL AND NOT EXISTS (
                       SELECT FROM provider_messages AS reversal
                       WHERE reversal.source = 'stripe' AND reversal.handles && message.handles
                         AND reversal.sent_at >= message.sent_at
                         AND reversal.body #>> '{data,object,status}' IN ('canceled', 'failed')))
            ORDER BY received_at DESC
            """
        return try fetchSection(.unmatchedRefunds, query) { row in
            Today.Item(
                id: try row["charge"], accountId: try row["account_id"], source: .stripe, since: try row["sent_at"],
                codes: selectApplicableCodes(["chargeback": try row["is_chargeback"]]))
        }
    }

    func fetchDisputes() throws -> Today.Section {
        let query: SQL = """
            SELECT id, source, account_id, incidents::text FROM purchases
            WHERE \(AccountFilter.disputedCondition) ORDER BY position DESC
            """
        return try fetchSection(.disputes, query) { row in
            let incidents: [PurchaseIncident] = try WireJSON.decode(from: Array((row["incidents"] as String).utf8))
            return Today.Item(
                id: try row["id"], accountId: try row["account_id"], source: try row["source"],
                since: incidents.first { $0.kind == .openDispute }?.at)
        }
    }

    /// Lists overdue renewals, most recent first, because those accounts are still in grace and can be fixed before
    /// they expire.
    func fetchOverdueRenewals() throws -> Today.Section {
        let query: SQL = """
            SELECT id, renews_at, grace_ends_at FROM accounts WHERE \(AccountFilter.makeOverdueCondition(at: tx.now))
            ORDER BY renews_at DESC
            """
        return try fetchSection(.overdueRenewals, query) {
            Today.Item(accountId: try $0["id"], since: try $0["renews_at"], dueAt: try $0["grace_ends_at"])
        }
    }

    /// Lists disabled and failing webhooks. URLs are omitted because they may contain a secret.
    func fetchFailingWebhooks() throws -> Today.Section {
        let query: SQL = """
            SELECT id, disabled_at, failed_at, last_error FROM webhooks LEFT JOIN LATERAL (
                SELECT failed_at, last_error, failures FROM webhook_deliveries
                WHERE webhook_id = webhooks.id AND failures > 0 ORDER BY failed_at DESC LIMIT 1) AS latest ON true
            WHERE disabled_at IS NOT NULL OR failures > 0 ORDER BY created_at
            """
        return try fetchSection(.failingWebhooks, query) { row in
            let disabledAt: Instant? = try row["disabled_at"]
            return Today.Item(
                id: (try row["id"] as ID<Webhook>).description, since: try row["failed_at"] ?? disabledAt,
                codes: selectApplicableCodes(["disabled": disabledAt != nil]), detail: try row["last_error"])
        }
    }

    /// Lists the reviews, oldest first. A shared subscription is also listed for the account that it is linked to.
    func fetchImportReviews() throws -> Today.Section {
        let query: SQL = """
            SELECT DISTINCT listed.account_id, kind, reviews.source, subject, since
            FROM (SELECT * FROM import_reviews WHERE kind <> 'family_member' ORDER BY since \(limitClause)) AS reviews,
            LATERAL (SELECT reviews.account_id
                     UNION SELECT account_id FROM purchases
                     WHERE kind = 'shared_subscription' AND source = reviews.source AND id = subject) AS listed
            ORDER BY since, subject
            """
        return try fetchSection(.importsToReview, query) { row in
            let (kind, subject) = try (row["kind"] as ImportReview.Kind, row["subject"] as String)
            return Today.Item(
                id: kind == .unknownProduct ? nil : subject, accountId: try row["account_id"],
                source: try row["source"],
                since: try row["since"], codes: [kind.rawValue], detail: kind == .unknownProduct ? subject : nil)
        }
    }

    func fetchAccountSection(_ kind: Today.Kind, since column: SQL) throws -> Today.Section {
        let query: SQL =
            "SELECT id, \(column) FROM accounts WHERE \(column) IS NOT NULL AND removed_at IS NULL ORDER BY position DESC"
        return try fetchSection(kind, query) { Today.Item(accountId: try $0[0], since: try $0[1]) }
    }

    func fetchPendingErasures() throws -> Today.Section {
        let query: SQL = """
            SELECT id, erasure_asked_at, erasure_at, frozen_at IS NOT NULL AS is_frozen, held_at IS NOT NULL AS is_held
            FROM accounts WHERE erasure_at IS NOT NULL ORDER BY erasure_at
            """
        return try fetchSection(.erasingAccounts, query) {
            Today.Item(
                accountId: try $0["id"], since: try $0["erasure_asked_at"], dueAt: try $0["erasure_at"],
                codes: selectApplicableCodes(["frozen": try $0["is_frozen"], "held": try $0["is_held"]]))
        }
    }

    private var limitClause: SQL { "LIMIT \(Self.maxItemsCounted + 1)" }

    private func fetchSection(_ kind: Today.Kind, _ query: SQL, makeItem: (Row) throws -> Today.Item) throws
        -> Today.Section
    {
        let rows = try tx.query("\(query) \(limitClause)")
        return Today.Section(
            kind: kind, count: min(rows.count, Self.maxItemsCounted), more: rows.count > Self.maxItemsCounted,
            items: try rows.prefix(Self.maxItemsShown).map(makeItem))
    }

    private func selectApplicableCodes(_ conditions: KeyValuePairs<String, Bool>) -> [String] {
        conditions.filter(\.value).map(\.key)
    }
}
