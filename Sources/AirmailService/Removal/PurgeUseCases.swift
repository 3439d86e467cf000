import AirmailDomain
import AirmailWire

/// Use cases in which sync servers list removed accounts and confirm that they deleted the accounts' data.
package struct PurgeUseCases: Sendable {
    let service: Service

    /// Lists the removed accounts that `consumer` has not purged, oldest first. A new consumer starts with all
    /// removals.
    package func listPendingPurges(for key: ServiceKey, consumer: String?, page: PageRequest) async throws -> PurgeList
    {
        try await service.withTransaction(for: key) { tx in
            let name = try validateConsumerName(consumer)
            let fetchedRows = try tx.query(
                """
                SELECT position, account_id, removed_at FROM removals
                WHERE position > \(try page.parseCursor(as: Int.self) ?? 0) AND \(tx.purges.makePendingPurgeCondition(for: name))
                ORDER BY position \(page.limitClause)
                """)
            if !fetchedRows.isEmpty { try tx.purges.registerConsumer(name) }
            let (rows, cursor) = try page.paginateRows(fetchedRows, by: "position", as: Int.self)
            return PurgeList(
                purges: try rows.map { Purge(accountId: try $0["account_id"], removedAt: try $0["removed_at"]) },
                cursor: cursor)
        }
    }

    package func confirmPurge(for key: ServiceKey, of account: ID<Account>, consumer: String?) async throws -> NoContent
    {
        try await service.withTransaction(for: key) { tx in
            let name = try validateConsumerName(consumer)
            guard
                let position: Int = try tx.fetchOptionalValue(
                    "SELECT position FROM removals WHERE account_id = \(account)")
            else {
                throw RequestError.notFound("No removed account has this id. Delete data only for those in /v1/purges.")
            }
            try tx.purges.confirmPurge(position, by: name)
            return NoContent()
        }
    }

    package func listConsumers() async throws -> [PurgeBacklog] {
        try await service.withTransaction(.snapshot) { try $0.purges.fetchBacklogs().filter { !$0.name.isEmpty } }
    }

    /// Deletes the consumer `name`. If that consumer polls again, it starts with all removals.
    package func deleteConsumer(named name: String) async throws {
        try await service.withTransaction { try $0.purges.deleteConsumer(name) }
    }

    private func validateConsumerName(_ consumer: String?) throws(RequestError) -> String {
        try Name(consumer ?? "default", field: "consumer").text
    }

}

extension Service {
    package var purges: PurgeUseCases { PurgeUseCases(service: self) }
}
