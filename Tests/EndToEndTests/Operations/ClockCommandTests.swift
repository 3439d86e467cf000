import TestSupport
import Testing

@Suite struct ClockCommandTests {
    @Test func advanceChangesTestClockButNotTimeEndpoint() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let startTime = currentUnixTime()
            try await airmail.advanceClock("2w")
            let advancedTime = try await airmail.advanceClock("1 day")
            let displayedTime = try await airmail.runCommand("clock", "show", "--json").json["now"].int
            let endpointTime = try await airmail.server.public.get("/v1/time")["now"].int
            let realTime = startTime...currentUnixTime()

            #expect(
                [advancedTime - 15 * 86400, displayedTime - 15 * 86400, endpointTime].allSatisfy(realTime.contains))
            #expect(try await adam.validateToken()["access"] == "read_only")
            #expect(try await airmail.runCommand("clock", "show").stdout.contains("UTC (15 days ahead of real time)"))
        }
    }

    @Test func advanceFailsOnDatabaseCreatedWithoutTestClock() async throws {
        try await TestDatabase.withEmptyDatabase { database in
            try await database.runAirmailCommand("migrate", with: ["AIRMAIL_TEST_CLOCK": "false"]).requireSuccess()
            try await database.runAirmailCommand("migrate", with: ["AIRMAIL_TEST_CLOCK": "true"]).requireSuccess()
            #expect(
                try await database.runAirmailCommand("clock", "advance", "1d").statusAndErrorCode == "1 clock_fixed")
            #expect(try await database.runAirmailCommand("clock", "show").json["now"].int <= currentUnixTime())
        }
    }

    @Test(arguments: ["-1d", "15", "soon", "101y", ""])
    func invalidDurationIsUsageError(duration: String) async throws {
        let outcome = try await Program.run([TestPaths.airmailBinary, "clock", "advance", duration, "--json"])
        #expect(outcome.statusAndErrorCode == "2 wrong_usage")
    }
}
