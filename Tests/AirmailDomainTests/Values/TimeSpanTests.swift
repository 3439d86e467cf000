import AirmailDomain
import Testing

struct TimeSpanTests {
    @Test(arguments: [
        ("0", TimeSpan.zero), ("0d", .zero), ("45s", TimeSpan(seconds: 45)), ("90m", .minutes(90)), ("24H", .hours(24)),
        ("30d", .days(30)), ("2w", .days(14)), ("6mo", .days(186)), ("1y", .days(366)), ("1h30m", .minutes(90)),
        (" 3 Months ", .days(93)), ("a week", .days(7)), ("one year, and 2 days", .days(368)),
        ("1.5 hours", .minutes(90)), ("1,5h", .minutes(90)), ("30\u{A0}Days", .days(30)), ("３０ｄ", .days(30)),
        ("30–day", .days(30)), ("1 hr. 30 min.", .minutes(90)), ("P1Y1M", .days(397)), ("PT1M", .minutes(1)),
        ("P1MT1M", .minutes(44641)), ("P2W", .days(14)), ("PT0.5H", .minutes(30)),
    ])
    func timeSpanParsesCommonFormats(text: String, expected: TimeSpan) {
        #expect(TimeSpan(text) == expected)
    }

    @Test(arguments: [
        "", "30", "d", "and", "-1d", "–1d", "1-2d", "1.2.3h", ".5h", "P", "PT", "P1", "inf d", "1M", "3 fortnights",
        "101y", "9999999999999999999y", "1 000d",
    ])
    func malformedOrOversizedTimeSpanIsRejected(text: String) {
        #expect(TimeSpan(text) == nil)
    }

    @Test(arguments: [("1M", "a month"), ("1,500 days", "thousands"), ("1.500d", "thousands"), ("1h30", "no unit")])
    func ambiguousTimeSpanErrorIncludesCause(text: String, expectedCause: String) {
        let error = #expect(throws: TimeSpan.ParseError.self) { try TimeSpan(parsing: text) }
        #expect("\(error ?? .invalid)".contains(expectedCause))
    }

    @Test func descriptionUsesLargestWholeUnit() {
        #expect(
            [TimeSpan.days(14), .hours(1), .minutes(90)].map(\.description) == ["14 days", "1 hour", "90 minutes"])
        #expect(TimeSpan(seconds: 541).roundedUp == .minutes(10))
    }
}
