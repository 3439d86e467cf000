import AirmailDomain
import AirmailWire
import Postgres

/// One run of the sweep. Extensions implement the steps.
struct Sweep {
    static let batchSize = 1000

    let service: Service
    let isDryRun: Bool
    var report = SweepReport()

    mutating func run(confirmingClock: Bool) async throws {
        let initialState = try await withTransaction { [isDryRun] tx -> (Instant?, Halt?, Bool) in
            let sweepState = try tx.sweepState.fetchState(locking: !isDryRun)
            if try tx.restoreState.isPending() { return (sweepState.lastSuccessfulSweepAt, Halt.restored, true) }
            let halt = confirmingClock ? nil : sweepState.detectHalt(using: tx.clocks)
            if !isDryRun {
                // The first sweep, or a sweep with `confirmingClock`, resets `lastSuccessfulSweepAt`, which the clock
                // checks in the later steps compare against.
                let resetsBaseline = halt == nil && (confirmingClock || sweepState.lastSuccessfulSweepAt == nil)
                try tx.sweepState.saveState(
                    SweepGuard(
                        lastSuccessfulSweepAt: resetsBaseline ? tx.now : sweepState.lastSuccessfulSweepAt,
                        activeHalt: halt))
            }
            return (sweepState.lastSuccessfulSweepAt, halt, false)
        }
        report.lastGoodAt = initialState.0
        report.halt = initialState.1
        report.isRestorePending = initialState.2
        guard !report.isRestorePending else { return }
        if !isDryRun { try await withdrawFutureDatedNotices() }
        try await issueNotices()
        if report.halt == nil { try await removeAccounts() }
        if report.halt == nil { try await deleteExpiredRows() }
        guard report.halt == nil, !isDryRun else { return }
        report.halt = try await withTransaction { tx in
            if let halt = try tx.sweepState.haltIfClockIsUnreliable() { return halt }
            try tx.sweepState.recordSuccessfulSweep()
            return nil
        }
    }

    /// Runs `body` with `tx.now` set to the earlier of the instance and database clocks, so that a deadline is due only
    /// after both clocks have passed it.
    func withTransaction<Value: Sendable>(
        within timeout: Duration = Database.defaultTimeout, _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        try await withTransaction(within: timeout, startingWith: { _ in }, { tx, _ in try body(tx) })
    }

    /// - Parameter readFirst: Shares the round trip that reads the clocks, and therefore must not use `tx.now`.
    func withTransaction<FirstResult, Value: Sendable>(
        within timeout: Duration, startingWith readFirst: @escaping @Sendable (Transaction) throws -> FirstResult,
        _ body: @escaping @Sendable (Transaction, FirstResult) throws -> Value
    ) async throws -> Value {
        try Task.checkCancellation()
        return try await service.withTransaction(isDryRun ? .snapshot : .readCommitted, within: timeout) { tx in
            let firstResult = try readFirst(tx)
            tx.now = tx.clocks.earlier
            return try body(tx, firstResult)
        }
    }

    /// Counts and logs `error` so that the sweep can continue. Throws if the task is cancelled or the database is
    /// unreachable.
    mutating func recordFailure(_ error: any Error, in step: String, of account: ID<Account>? = nil) async throws {
        try Task.checkCancellation()
        try await service.checkDatabase()
        report.failureCount += 1
        service.logger.error(
            "a step of the sweep failed", ["step": step, "account_id": account?.description ?? "", "error": "\(error)"])
    }
}
