import TestSupport
import Testing

@Suite struct FeedSavingTests {
    @Test func unsavedAgeResetsOnlyWhenEventsAreWrittenToFile() async throws {
        try await Airmail.with { airmail in
            func fetchUnsavedAgeHours() async throws -> Int? {
                let metrics = try await airmail.server.internal.get("/metrics").text
                return metrics.firstMatch(of: /\nairmail_feed_unsaved_age_seconds (\d+)/).flatMap { Int($0.1) }
                    .map { $0 / 3600 }
            }
            func fetchFeedCheckStatus() async throws -> JSON? {
                try await airmail.runCommand("doctor", "--json").json["checks"].items.first { $0["name"] == "feed" }?[
                    "status"]
            }
            let staff = try await airmail.createOperator("vic", as: "viewer")
            _ = try await airmail.server.createAccount()
            try await airmail.advanceClock("2h")
            #expect(try await fetchUnsavedAgeHours() == 2)
            try await staff.runCommand("events", "follow", "--once").requireSuccess()
            #expect(try await fetchUnsavedAgeHours() == 2)
            #expect(try await fetchFeedCheckStatus() == "warning")

            try await staff.runCommand("events", "follow", "--once", "--file", airmail.homeDirectory + "/first.jsonl")
                .requireSuccess()
            #expect(try await fetchUnsavedAgeHours() == 0)
            #expect(try await fetchFeedCheckStatus() == "ok")
            _ = try await airmail.server.createAccount()
            try await airmail.advanceClock("1h")
            #expect(try await fetchUnsavedAgeHours() == 1)

            // Simulates a restore, which assigns a new feed epoch.
            try await airmail.database.executeSQL("UPDATE feed_state SET epoch = DEFAULT")
            #expect(try await fetchUnsavedAgeHours() == 3)
            try await staff.runCommand("events", "follow", "--once", "--file", airmail.homeDirectory + "/second.jsonl")
                .requireSuccess()
            #expect(try await fetchUnsavedAgeHours() == 0)
        }
    }
}
