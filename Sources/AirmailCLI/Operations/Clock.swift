import AirmailDomain
import AirmailService
import AirmailWire
import CommandLineKit

extension Command {
    static let clock = Command(
        "clock", "Show or move the time of a test database",
        details: """
            Only a database that was first migrated under AIRMAIL_TEST_CLOCK=true can be moved, as that of \
            `airmail dev` is. The check of devices' clocks, /v1/time and timeouts stay on real time.
            """,
        subcommands: [advance, show])

    private static let advance = Command(
        "advance", "Move time forward for every server on the database", details: "It cannot be moved back.",
        example: "clock advance 15d", takes: Argument("LENGTH", "How far: 90m, 24h, 30d, 2w, 6mo or 1y").length
    ) { console, length in
        makeClockReport(try await console.withService { try await $0.time.advanceClock(by: length) })
    }

    private static let show = Command("show", "Show the current service time", example: "clock show") { console in
        makeClockReport(try await console.withService { try await $0.time.fetchCurrentTime() })
    }

    private static func makeClockReport(_ now: Instant) -> Report {
        let offsetText: StyledText = now > .now ? "\((now - .now).approximateText) ahead of real time" : "real time"
        return Report(json: ["now": now], text: "\(now.formattedUTC, .bold) (\(offsetText))")
    }
}
