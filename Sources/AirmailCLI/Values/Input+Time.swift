import AirmailDomain
import AirmailWire
import CommandLineKit

extension Input<String> {
    package var length: DerivedInput<TimeSpan> { map { try TimeSpan(argument: $0) } }

    /// Parses the value as a date with an optional time. A date without a time uses `defaultTime`, so that both
    /// `--until 2027-03-04` and `--since 2027-03-04` can include that entire day.
    package func date(_ defaultTime: DefaultTimeOfDay = .endOfDay) -> DerivedInput<Instant> {
        map { try Instant(parsing: $0, defaultTime) }
    }
}
