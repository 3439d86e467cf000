import TestSupport
import Testing

@Suite struct TeamTests {
    @Test func adminRevokesOperatorAndAuditRecordsSubject() async throws {
        try await Airmail.with { airmail in
            let ada = try await airmail.createOperator("ada", as: "admin")
            let sam = try await airmail.createOperator("sam", as: "support")
            #expect(
                try await sam.runJSONCommand("operator", "list")
                    == airmail.runCommand("operator", "list", "--json").json)
            #expect(
                try await sam.runCommand("operator", "revoke", "ada", "--reason", "Spite").stderr.contains("admin role")
            )
            #expect(try await ada.runCommand("operator", "revoke", "sam").stderr.contains("--reason"))
            #expect(
                try await ada.runCommand("operator", "revoke", "pam", "--reason", "Left").stderr.contains("No operator")
            )
            #expect(try await ada.runJSONCommand("operator", "revoke", "sam", "--reason", "Left") == ["revoked": "sam"])
            #expect(try await sam.http.get("/admin/v1/me").status == 401)

            func fetchAuditEntries(_ query: String) async throws -> [String] {
                try await ada.http.get("/admin/v1/audit?\(query)").requireStatus(200)["entries"].items.map {
                    "\(try $0["operator"].string) \(try $0["action"].string) \(try $0["outcome"].string)"
                }
            }
            let revocations = [
                "ada operator.revoke done", "ada operator.revoke not_found", "sam operator.revoke forbidden",
            ]
            #expect(try await fetchAuditEntries("changes=true") == revocations)
            #expect(try await fetchAuditEntries("action=operator.list") == ["sam operator.list done"])
            #expect(try await fetchAuditEntries("action=operator&refused=true&operator=ada") == [revocations[1]])
            #expect(try await ada.runJSONCommand("audit", "list", "--changes")["entries"][0]["subject"] == "sam")
        }
    }

    @Test func revokingLastAdminRequiresFlag() async throws {
        try await Airmail.with { airmail in
            let ada = try await airmail.createOperator("ada", as: "admin")
            #expect(
                try await ada.runCommand("operator", "revoke", "ada", "--reason", "Seen").stderr.contains(
                    "--last-admin"))
            try await ada.runJSONCommand("operator", "revoke", "ada", "--reason", "Seen", "--last-admin")
            #expect(try await ada.http.get("/admin/v1/me").status == 401)
        }
    }

    @Test func concurrentMutualRevocationLeavesOneAdmin() async throws {
        try await Airmail.with { airmail in
            for iteration in 0..<5 {
                let pair = try await [
                    airmail.createOperator("a\(iteration)", as: "admin"),
                    airmail.createOperator("b\(iteration)", as: "admin"),
                ]
                let responses = try await runConcurrently(2) { index in
                    try await pair[index].http.post(
                        "/admin/v1/operators/revoke", ["name": .string(pair[1 - index].name), "reason": "A quarrel"])
                }
                #expect(responses.map(\.status).sorted() == [200, 401])
            }
        }
    }
}
