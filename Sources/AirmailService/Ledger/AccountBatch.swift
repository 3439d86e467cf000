import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The accounts that one request processes in a batched operation, such as a campaign.
struct AccountBatch {
    let ids: [ID<Account>]
    /// The last id in a full batch, after which the next batch starts, or nil for the final batch.
    var last: ID<Account>?

    /// The estimated progress. Ids are uniformly distributed, so it can be derived from `last` without counting.
    var percent: Int { last.map { (Int($0.high >> 32) * 100) >> 32 } ?? 100 }
}

extension Transaction {
    func fetchAccountBatch(of column: SQL, from rows: SQL, after cursor: String?) throws -> AccountBatch {
        guard let start = cursor.map(ID<Account>.init) ?? ID(high: 0, low: 0) else {
            throw RequestError.invalidField("after", "must be a cursor from an earlier response")
        }
        let ids: [ID<Account>] = try fetchValues(
            "SELECT \(column) FROM \(rows) AND \(column) > \(start) ORDER BY 1 LIMIT \(CampaignBatchRequest.batchSize)")
        return AccountBatch(ids: ids, last: ids.count == CampaignBatchRequest.batchSize ? ids.last : nil)
    }
}

extension Service {
    func withBatchTransaction<Value: Sendable>(
        for call: OperatorCall, _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        try await withTransaction(for: call, within: .seconds(25)) { tx in
            // With a full batch of ids as a query parameter, the PostgreSQL planner would otherwise choose a sequential
            // scan.
            try tx.disableSequentialScans()
            // Disabling sequential scans inflates the estimated cost of unavoidable ones, such as on `plans`. That cost
            // would trigger JIT compilation.
            try tx.query("SET LOCAL jit = off")
            return try body(tx)
        }
    }
}
