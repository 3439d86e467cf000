import AirmailDomain

extension Sweep {
    /// Deletes the expired rows of every `RetentionRule`. A `Halt` stops these deletions as it stops account removals,
    /// because a wrong clock would delete keys and facts that a recovery still needs.
    mutating func deleteExpiredRows() async throws {
        for rule in RetentionRule.all where report.halt == nil {
            do {
                while try await deleteExpiredBatch(of: rule) {}
            } catch {
                try await recordFailure(error, in: "clearing out \(rule.name)")
            }
        }
    }

    /// Deletes one batch of expired rows, and returns whether more may remain.
    private mutating func deleteExpiredBatch(of rule: RetentionRule) async throws -> Bool {
        let (count, halt) = try await withTransaction { [isDryRun] tx -> (Int, Halt?) in
            if isDryRun { return (try tx.fetchValue("SELECT count(*) \(rule.makeExpiredRowsClause(at: tx.now))"), nil) }
            if let halt = try tx.sweepState.haltIfClockIsUnreliable() { return (0, halt) }
            return (try rule.deleteExpiredBatch(in: tx), nil)
        }
        report.halt = halt
        if count > 0 { report.deletedRowCounts[rule.name, default: 0] += count }
        return !isDryRun && count == Self.batchSize
    }
}
