import AirmailAdminAPI
import AirmailWire
import Postgres

package struct AuditFilter: Sendable {
    package let operatorName: String?
    package let since: Instant?
    package let until: Instant?
    /// An action name, such as `account.freeze`, or the first component of one, such as `recovery`.
    package let action: String?
    package let onlyChanges: Bool
    /// Whether to list only requests that were rejected or failed.
    package let onlyRefused: Bool

    package init(
        operatorName: String? = nil, since: Instant? = nil, until: Instant? = nil, action: String? = nil,
        onlyChanges: Bool = false, onlyRefused: Bool = false
    ) {
        self.action = action
        self.onlyChanges = onlyChanges
        self.onlyRefused = onlyRefused
        self.operatorName = operatorName
        self.since = since
        self.until = until
    }
}

/// Use cases that read the audit trail.
package struct AuditUseCases: Sendable {
    let service: Service

    /// A SQL condition that matches audit events of requests that modify data. The first release did not set
    /// `data.change`, so its events are identified by the reason in `text`, which such requests required.
    private static let changeCondition: SQL = "(data->'change' IS NOT NULL OR text IS NOT NULL)"

    /// Lists entries, newest first. If `call` has a target account, only that account's entries are listed.
    package func listEntries(for call: OperatorCall, _ filter: AuditFilter, page: PageRequest) async throws -> AuditList
    {
        try await service.withTransaction(for: call) { tx in
            let fetchedRows = try tx.query(
                """
                SELECT id, at, operator, events.account_id, data->>'action' AS action, data->>'outcome' AS outcome, text,
                       data->>'subject' AS subject
                FROM events LEFT JOIN event_texts ON event_id = id
                WHERE type = 'operator.request' AND id < \(try page.parseCursor(as: Int.self) ?? .max)
                  AND (\(call.accountId) IS NULL OR events.account_id = \(call.accountId))
                  AND (\(filter.operatorName) IS NULL OR operator = \(filter.operatorName))
                  AND (\(filter.since) IS NULL OR at >= \(filter.since)) AND (\(filter.until) IS NULL OR at <= \(filter.until))
                  AND (\(filter.action) IS NULL OR \(filter.action) IN (data->>'action', split_part(data->>'action', '.', 1)))
                  AND (NOT \(filter.onlyChanges) OR \(Self.changeCondition)) AND (NOT \(filter.onlyRefused) OR data->>'outcome' <> 'done')
                ORDER BY id DESC \(page.limitClause)
                """)
            let (rows, cursor) = try page.paginateRows(fetchedRows, by: "id", as: Int.self)
            let entries = try rows.map { row in
                AuditEntry(
                    at: try row["at"], operatorName: try row["operator"], action: try row["action"],
                    accountId: try row["account_id"],
                    outcome: try row["outcome"], reason: try row["text"], subject: try row["subject"])
            }
            return AuditList(entries: entries, cursor: cursor)
        }
    }

}

extension Service {
    package var audit: AuditUseCases { AuditUseCases(service: self) }
}
