import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Use cases that search for and list accounts.
package struct SearchUseCases: Sendable {
    let service: Service

    /// Searches for accounts. `search.text` is not audited, because it may be a code or an e-mail address.
    package func searchAccounts(for call: OperatorCall, _ search: AccountSearch) async throws -> AccountList {
        let isEmailAddress = search.text.contains("@")
        let customerIds = try await service.reconciliation.searchProviders(search.text, as: call)
        return try await service.withTransaction(for: call) { tx in
            let hits =
                try tx.search.findHits(for: search.text)
                + tx.purchases.searchAccounts(for: customerIds, as: "email_address")
            let accounts = try hits.map { hit in
                var summary = try makeSummary(
                    at: tx.now,
                    tx.query("SELECT \(AccountSummary.columns) FROM accounts WHERE id = \(hit.accountId)")
                        .requireFirstRow())
                summary.matched = hit.kind
                summary.matchedId = hit.id
                return summary
            }
            guard let first = accounts.first else {
                for text in [search.text] + customerIds { try tx.purchases.checkNoUnmatchedPayment(text) }
                if isEmailAddress {
                    throw RequestError.notFound(
                        "No account was found by that e-mail address, but they may have paid all the same. Airmail keeps "
                            + "no addresses: it asks Stripe, if the server has its API key. Ask for an id from a receipt instead."
                    )
                }
                throw RequestError.notFound(
                    "Nothing matches. Try an id or its first 8 characters, a payment reference, a case code, "
                        + "or a new support code from the app: one lasts 24 hours, and ends with its device.")
            }
            call.accountId = first.accountId
            for otherAccountId in Set(accounts.map(\.accountId)).subtracting([first.accountId]) {
                try tx.audit.recordRequest(call, outcome: "done", account: otherAccountId)
            }
            return AccountList(accounts: accounts)
        }
    }

    /// Lists the accounts that match `filter`, newest first.
    package func listAccounts(for call: OperatorCall, _ filter: AccountFilter, page: PageRequest) async throws
        -> AccountList
    {
        try await service.withTransaction(for: call) { tx in
            let fetchedRows = try tx.query(
                """
                SELECT \(AccountSummary.columns), position FROM accounts
                WHERE position < \(try page.parseCursor(as: Int.self) ?? .max) AND \(try filter.makeCondition(in: tx))
                ORDER BY position DESC \(page.limitClause)
                """)
            let (rows, cursor) = try page.paginateRows(fetchedRows, by: "position", as: Int.self)
            return AccountList(accounts: try rows.map { try makeSummary(at: tx.now, $0) }, cursor: cursor)
        }
    }

    private func makeSummary(at now: Instant, _ row: Row) throws -> AccountSummary {
        let account = try AccountRecord(row)
        return AccountSummary(
            accountId: account.id, createdAt: account.createdAt, state: account.state(at: now),
            expiresAt: account.dates.expiresAt, frozen: account.isFrozen, deviceCount: try row["device_count"])
    }
}

extension Service {
    package var search: SearchUseCases { SearchUseCases(service: self) }
}

extension AccountSummary {
    fileprivate static let columns: SQL = """
        \(AccountRecord.columns),
        (SELECT count(*) FROM devices WHERE account_id = accounts.id AND revoked_at IS NULL) AS device_count
        """
}
