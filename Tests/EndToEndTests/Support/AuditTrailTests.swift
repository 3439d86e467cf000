import TestSupport
import Testing

@Suite struct AuditTrailTests {
    @Test func auditRecordsReadsWritesAndRejections() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let other = try await airmail.server.createAccount()
            let vic = try await airmail.createOperator("vic", as: "viewer").http
            let sam = try await airmail.createOperator("sam", as: "support").http
            let path = "/admin/v1/accounts/\(adam.accountID.prefix(8))"
            try await vic.get(path).requireStatus(200)
            try await vic.post(path + "/freeze", ["reason": "curious"]).requireStatus(403)
            try await sam.get("/admin/v1/accounts/\(other.accountID)").requireStatus(200)
            let advancedTime = try await airmail.advanceClock("1d")
            try await sam.post(path + "/freeze", ["reason": "stolen"]).requireStatus(200)

            func fetchAuditEntries(_ query: String) async throws -> [[JSON]] {
                try await vic.get("/admin/v1/audit?\(query)").requireStatus(200)["entries"].items
                    .map { [$0["operator"], $0["action"], $0["outcome"], $0["reason"]] }
            }
            let expectedEntries: [[JSON]] = [
                ["sam", "account.freeze", "done", "stolen"], ["vic", "account.freeze", "forbidden", "curious"],
                ["vic", "account.show", "done", .null],
            ]
            #expect(try await fetchAuditEntries("account=\(adam.accountID)") == expectedEntries)
            #expect(try await fetchAuditEntries("operator=sam&since=\(advancedTime)") == [expectedEntries[0]])
            #expect(
                try await fetchAuditEntries("operator=vic&until=\(advancedTime - 1)") == [
                    expectedEntries[1], expectedEntries[2],
                ])
        }
    }

    @Test func auditRecordsInternalErrors() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let sam = try await airmail.createOperator("sam", as: "support").http
            try await airmail.database.executeSQL("ALTER TABLE recovery_cases RENAME TO mislaid")
            #expect(try await sam.post("/admin/v1/accounts/\(adam.accountID)/freeze", ["reason": "x"]).status == 500)
            let entries = try await sam.get("/admin/v1/audit?account=\(adam.accountID)").requireStatus(200)["entries"]
                .items
            #expect(entries.map { [$0["action"], $0["outcome"]] } == [["account.freeze", "failed"]])
        }
    }

    @Test func auditTablesAreAppendOnlyExceptRemovedAccountText() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.performAccountAction("freeze")
            let database = fixture.airmail.database
            for statement in [
                "UPDATE events SET operator = 'nobody'", "DELETE FROM events", "TRUNCATE events CASCADE",
                "UPDATE event_texts SET text = ''", "DELETE FROM event_texts", "TRUNCATE event_texts",
            ] {
                await #expect(throws: TestSupportError.self, "\(statement)") {
                    try await database.executeSQL(statement)
                }
            }
            try await database.executeSQL("UPDATE accounts SET removed_at = now(); DELETE FROM event_texts")
            let noteResponse = try await fixture.support.post(
                "/admin/v1/accounts/\(fixture.adam.accountID)/notes", ["reason": "a call"])
            #expect(noteResponse.statusAndCode == "410 account_removed")
            #expect(try await database.executeSQL("SELECT count(*) FROM event_texts") == "0")
        }
    }
}
