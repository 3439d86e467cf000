import AirmailDomain
import AirmailWire
import CommandLineKit
import Foundation
import OutboundHTTP
import Testing

@testable import AirmailCLI

@Suite struct SupportInputTests {
    @Test(arguments: [
        "2027-03-04", "2027/3/4", "4 March 2027", "4th of Mar 2027", "March 4th, 2027", "04-Mar-2027", " mar 4 2027 ",
        "２０２７－０３－０４", "2027–03–04", "\u{200E}4\u{A0}March\u{A0}2027", "٢٠٢٧/٠٣/٠٤", "2027年3月4日",
        "Thursday, the 4th of March 2027",
    ])
    func dateWithoutTimeSpansWholeDay(text: String) throws {
        #expect(try Instant(parsing: text, .startOfDay).iso8601String == "2027-03-04T00:00:00Z")
        #expect(try Instant(parsing: text, .endOfDay).iso8601String == "2027-03-04T23:59:59Z")
    }

    @Test(arguments: [
        "2027-08-04T15:30", "2027-08-04 15:30 UTC", "2027-08-04T15:30:00.250Z", "2027-08-05T01:00+09:30",
        "2027-08-04T10:30:00-0500", "4 August 2027 at 15:30", "August 4, 2027, 15:30", "1817393400",
        "Aug 4, 2027 at 3:30\u{202F}PM", "2027-08-04 3.30 p.m.", "Wed, 04 Aug 2027 15:30:00 GMT", "20270804T153000Z",
        "2027-08-04 10am UTC\u{2212}5:30", "2027-08-05 12:30 AM GMT+9", "2027-08-04T17:30:00,5+02",
    ])
    func timeZoneDefaultsToUTC(text: String) throws {
        #expect(try Instant(parsing: text, .endOfDay).iso8601String == "2027-08-04T15:30:00Z")
    }

    @Test(arguments: [
        "03/04/2027", "3.4.27", "2027-02-29", "2027-13-01", "2027-03-04T24:00", "2027-03", "March 2027", "soon",
        "2027-03-04 13:30 pm", "2027-03-04 15:60", "2027-03-04 15:", "1969-12-31", "20270304", "99999999999999999999",
    ])
    func invalidOrAmbiguousDateIsRejected(text: String) {
        #expect(throws: CommandError.self) { try Instant(parsing: text, .endOfDay) }
    }

    @Test(arguments: [("03/04/2027 3:30 PM", "day and month"), ("2027-03-04 15:30 CST", "time zones")])
    func ambiguousDateErrorIncludesCause(text: String, expectedCause: String) {
        let failure = #expect(throws: CommandError.self) { try Instant(parsing: text, .endOfDay) }
        #expect(failure?.detail.contains(expectedCause) == true)
    }

    @Test func plainHTTPRequiresLoopbackOrOptIn() throws {
        for text in ["http://127.0.0.1:8081", "http://localhost", "http://[::1]:8081/", "https://airmail.example"] {
            try #require(AdminAddress(text)).checkTransportSecurity(allowingHTTP: false, overrideHint: "")
        }
        for text in [
            "http://airmail.example", "HTTP://192.0.2.1", "http://127.0.0.1.example", "http://localhost.example",
        ] {
            let address = try #require(AdminAddress(text))
            #expect(throws: CommandError.self) {
                try address.checkTransportSecurity(allowingHTTP: false, overrideHint: "")
            }
            try address.checkTransportSecurity(allowingHTTP: true, overrideHint: "")
        }
        for text in ["localhost:8081", "ftp://localhost", "http://localhost@airmail.example", "http://localhost:99999"]
        {
            #expect(AdminAddress(text) == nil)
        }
    }

    @Test func writeTimeoutReportsUnknownOutcome() throws {
        let errorMapper = AdminErrorMapper(address: try #require(AdminAddress("http://localhost")), isMutation: true)
        #expect(
            errorMapper.makeTransportError(TransportError.timedOut, timeout: .minutes(1)).detail.contains(
                "may have been made"))
        #expect(
            !errorMapper.makeTransportError(TransportError.cannotConnect, timeout: .minutes(1)).detail.contains(
                "may have"))
    }

    /// With ten years of coverage, the two-week grace period is narrower than one timeline column.
    @Test(arguments: [(0, "█"), (3649, "█"), (3650, "▒"), (3663, "▒"), (3664, "░"), (3754, "·"), (9000, "·")])
    func timelineMarkerPointsAtCurrentPhase(day: Int, expectedGlyph: String) throws {
        let start = Instant(seconds: 1_700_000_000)
        let plan = Subscription(
            state: .active, access: .full, expiresAt: start + .days(3650), graceEndsAt: start + .days(3664),
            removalAt: start + .days(3754), source: nil, willRenew: false, renewsAt: nil)
        let now = start + .days(day)
        let lines = SubscriptionTimeline(phases: plan.makePhases(since: start, now: now), now: now).renderLines(
            width: 80
        ).map {
            Array($0.plain)
        }
        #expect(String(lines[0][try #require(lines[1].firstIndex(of: "^"))]) == expectedGlyph)
        #expect(lines.allSatisfy { $0.count <= 80 })
    }
}
