import AirmailDomain
import AirmailWire
import Postgres
import StructuredLog
import Synchronization

/// The current time on this machine and on the database server. Either clock may be wrong, so a waiting period is
/// measured from `later` and ends only when `earlier` reaches its deadline.
struct ClockReadings: Sendable {
    let machine: Instant
    let database: Instant

    var earlier: Instant { min(machine, database) }
    var later: Instant { max(machine, database) }
    var difference: TimeSpan { machine - database }
}

/// The clock for business rules: wall-clock time, plus an offset if the database has a test clock.
final class ServiceClock: Sendable {
    let isTestClock: Bool
    let realTime: @Sendable () -> Instant
    /// Whether `realTime` also replaces the database's time. True if a test injects `realTime` and the database has a
    /// test clock.
    private let overridesDatabaseTime: Bool
    private let logger: Logger
    private let lastDifference = Atomic(0)
    private let lastWarningMinute = Atomic(0)

    init(isTestClock: Bool, realTime: (@Sendable () -> Instant)?, logger: Logger) {
        self.isTestClock = isTestClock
        self.realTime = realTime ?? { .now }
        overridesDatabaseTime = isTestClock && realTime != nil
        self.logger = logger
    }

    /// How far this machine's clock was behind the database's at the last `readClocks`.
    var lag: TimeSpan { TimeSpan(seconds: max(0, -lastDifference.load(ordering: .relaxed))) }

    /// - Parameter row: The database's `clock_timestamp()` and `installation.clock_offset`, in that order.
    func readClocks(_ row: Row) throws -> ClockReadings {
        let machine = realTime()
        let offset = TimeSpan(seconds: try row[1])
        let database: Instant = overridesDatabaseTime ? machine : try row[0]
        let clocks = ClockReadings(machine: machine + offset, database: database + offset)
        lastDifference.store(clocks.difference.seconds, ordering: .relaxed)
        // A difference over 5 s cannot be explained by query latency. The warning is logged at most once a minute.
        if abs(clocks.difference.seconds) > 5,
            lastWarningMinute.exchange(machine.seconds / 60, ordering: .relaxed) != machine.seconds / 60
        {
            logger.warning(
                "this machine's clock differs from the database's", ["seconds_ahead": clocks.difference.seconds])
        }
        return clocks
    }
}

/// Use cases for the service clock, which can be adjusted only in a database that was set up with the test clock.
package struct ClockUseCases: Sendable {
    let service: Service

    package var isTestClock: Bool { service.clock.isTestClock }

    package func fetchCurrentTime() async throws -> Instant {
        try await service.withTransaction { $0.now }
    }

    /// Advances the test clock for every instance, and returns the new time.
    @discardableResult
    package func advanceClock(by length: TimeSpan) async throws -> Instant {
        guard isTestClock else {
            throw RequestError(
                .conflict, "clock_fixed",
                "This database runs on real time. Only one first migrated under AIRMAIL_TEST_CLOCK=true can be moved.")
        }
        return try await service.withTransaction { [clock = service.clock] tx in
            let offset = TimeSpan(
                seconds: try tx.fetchValue(
                    "UPDATE installation SET clock_offset = clock_offset + \(length.seconds) RETURNING clock_offset"))
            guard offset <= .days(1000 * 366) else {
                throw RequestError(.conflict, "clock_limit", "The clock cannot be more than 1,000 years ahead.")
            }
            return clock.realTime() + offset
        }
    }

}

extension Service {
    package var time: ClockUseCases { ClockUseCases(service: self) }
}
