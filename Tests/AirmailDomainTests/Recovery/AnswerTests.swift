import AirmailDomain
import AirmailWire
import Testing

struct AnswerTests {
    @Test(arguments: [
        "2026-03", "2026/3", "3/2026", "03.2026", "03/26", "202603", "2026-03-15", "March 2026", "mar '26", "2026 Mar.",
        "in March of 2026", "the 15th of March, 2026", "March 15, 2026",
    ])
    func monthParsesCommonFormats(text: String) {
        #expect(Month(text) == Month(year: 2026, number: 3))
    }

    @Test(arguments: [
        "", "March", "2026", "March or April 2026", "March 2025 2026", "2026-13", "03/04/2026", "99999999999999999999",
    ])
    func invalidOrAmbiguousMonthReturnsNil(text: String) {
        #expect(Month(text) == nil)
    }

    @Test func monthMatchesInAnyTimeZone() throws {
        let february = try #require(Month("2028-02"))
        let start = Instant(seconds: 1_832_976_000)
        let end = Instant(seconds: 1_835_481_600)
        let instants = [start - .hours(15), start - .hours(14), end + .hours(11), end + .hours(12)]
        #expect(instants.map(february.containsInSomeTimeZone) == [false, true, true, false])
    }

    @Test(arguments: [
        "", "iphone", "myiphone2", "iphone15promax", "ipad9thgeneration", "samsunggalaxys24ultra", "pixel8a", "smg991b",
        "galaxyzfold5", "macbookairm2",
    ])
    func deviceModelNameIsDetected(normalizedName: String) {
        #expect(ModelName.isGenericName(normalizedName))
    }

    @Test(arguments: ["adamsiphone", "max", "maxsiphone", "kitchenipad", "iphonedejo", "macy", "mona"])
    func customDeviceNameIsNotModelName(normalizedName: String) {
        #expect(!ModelName.isGenericName(normalizedName))
    }
}
