import AirmailDomain
import Postgres

extension Halt: PostgresValue {}

/// Owns `sweep_state`, whose single row records whether removals are halted.
struct SweepStateStore {
    let tx: Transaction

    func fetchState(locking: Bool) throws -> SweepGuard {
        if locking { try tx.locks.checkOrderAndRecord(Lock(.sweepState)) }
        let lockClause: SQL = locking ? "FOR UPDATE" : ""
        let row = try tx.query(
            """
            SELECT last_good_at, halt, table_id <> tableoid OR copy_id IS DISTINCT FROM (SELECT id FROM this_copy) AS is_copy
            FROM sweep_state \(lockClause)
            """
        ).requireFirstRow()
        return SweepGuard(
            lastSuccessfulSweepAt: try row["last_good_at"], activeHalt: try row["is_copy"] ? .restored : try row["halt"]
        )
    }

    /// Locks the `sweep_state` row. If removals must stop, stores and returns the reason as a `Halt`. Every destructive
    /// sweep transaction calls this method first, because the clock can jump during a sweep. The row lock serializes
    /// those transactions.
    func haltIfClockIsUnreliable() throws -> Halt? {
        let state = try fetchState(locking: true)
        guard let halt = state.detectHalt(using: tx.clocks) else { return nil }
        try saveState(SweepGuard(lastSuccessfulSweepAt: state.lastSuccessfulSweepAt, activeHalt: halt))
        return halt
    }

    func saveState(_ state: SweepGuard) throws {
        try tx.execute(
            """
            UPDATE sweep_state
            SET last_good_at = \(state.lastSuccessfulSweepAt), halt = \(state.activeHalt), table_id = tableoid,
                copy_id = (SELECT id FROM this_copy)
            """)
    }

    func recordSuccessfulSweep() throws {
        try tx.execute("UPDATE sweep_state SET last_good_at = greatest(last_good_at, \(tx.now))")
    }

    func haltSweepForRestore() throws { try tx.execute("UPDATE sweep_state SET halt = \(Halt.restored)") }
}

extension SweepGuard {
    func detectHalt(using clocks: ClockReadings) -> Halt? {
        detectHalt(at: clocks.later) ?? detectHalt(at: clocks.earlier)
    }
}

extension Transaction {
    var sweepState: SweepStateStore { SweepStateStore(tx: self) }
}
