import TestSupport
import Testing

@Suite struct LargeBodyTests {
    private static let chunked = "Transfer-Encoding: chunked"

    @Test func largeAdminRequestIsAuthenticatedBeforeBodyIsRead() async throws {
        try await Airmail.with { airmail in
            let revokedOperator = try await airmail.createOperator("fay", as: "admin")
            try await airmail.runCommand("operator", "revoke", "fay").requireSuccess()
            for caller in [airmail.server.internal, airmail.server.sync, revokedOperator.http] {
                for framing in ["Content-Length: \(16 << 20)", Self.chunked] {
                    let connection = try await RawConnection(port: caller.port)
                    try await connection.send(
                        caller.formatRequestHead("POST", "/admin/v1/webhooks", extraHeaders: [framing]).utf8)
                    #expect(try await connection.readResponse().statusAndCode == "401 unauthorized")
                }
            }
            let auditCountSQL =
                "SELECT count(*) FROM events WHERE type = 'operator.request' AND data::text LIKE '%webhook.add%'"
            #expect(try await airmail.database.executeSQL(auditCountSQL) == "2")
        }
    }

    @Test func largeOperatorBodyIsAcceptedWithAnyFraming() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("ada", as: "admin").http
            let body = #"{"url": "http://127.0.0.1:9/", "reason": "Push"}"# + String(repeating: " ", count: 200_000)
            let length = "Content-Length: \(body.utf8.count)"
            let connection = try await RawConnection(port: admin.port)
            func makeRequestHeaders(_ lines: String...) -> String {
                admin.formatRequestHead("POST", "/admin/v1/webhooks", extraHeaders: lines)
            }

            try await connection.send((makeRequestHeaders(length) + body).utf8)
            #expect(try await connection.readResponse().status == 201)
            try await connection.send(
                (makeRequestHeaders(Self.chunked) + "\(String(body.utf8.count, radix: 16))\r\n\(body)\r\n0\r\n\r\n")
                    .utf8)
            #expect(try await connection.readResponse().status == 201)
            try await connection.send((makeRequestHeaders(Self.chunked) + "0\r\n\r\n").utf8)
            #expect(try await connection.readResponse().statusAndCode == "422 invalid_field")
            try await connection.send(makeRequestHeaders(length, "Expect: 100-continue").utf8)
            try await connection.readResponse().requireStatus(100)
            try await connection.send(body.utf8)
            #expect(try await connection.readResponse().status == 201)
        }
    }
}
