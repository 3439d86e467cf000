import Postgres

/// A transaction's clock readings, whose query is sent together with the transaction's first read.
final class PendingClockReadings {
    private let clock: ServiceClock
    private let connection: Connection
    private var pendingRows: PendingRows?
    private var readings: Result<ClockReadings, any Error>?
    /// The error that `waitForReadings` could not throw. The transaction must fail with this error, whatever its body
    /// returns or throws.
    private(set) var error: (any Error)?

    /// - Parameter failsDuringRestore: If true, the query fails while a restore is unfinished, so the server runs none
    ///   of the statements that are sent with it.
    init(of clock: ServiceClock, on connection: Connection, failsDuringRestore: Bool) throws {
        self.clock = clock
        self.connection = connection
        let restoreCheck: SQL = failsDuringRestore ? "(SELECT raise_restore_pending() FROM pending_restore)" : "NULL"
        // The machine's clock is read when the row arrives, so that a later wait for a lock does not appear as skew.
        pendingRows = try connection.enqueue(
            "SELECT clock_timestamp(), clock_offset, \(restoreCheck) FROM installation"
        ) { [weak self] rows in
            self?.readings = Result { try clock.readClocks(rows.requireFirstRow()) }
        }
    }

    /// Returns the readings. After a failure, sets `error` and returns the machine's time for both clocks.
    func waitForReadings() -> ClockReadings {
        do {
            if readings == nil, let pendingRows { _ = try connection.wait(for: pendingRows) }
            if let readings { return try readings.get() }
        } catch {
            self.error = self.error ?? error
        }
        return ClockReadings(machine: clock.realTime(), database: clock.realTime())
    }
}
