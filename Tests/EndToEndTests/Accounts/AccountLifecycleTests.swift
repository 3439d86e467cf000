import Foundation
import TestSupport
import Testing

@Suite struct AccountLifecycleTests {
    @Test(arguments: [1, 2])
    func revokedTokenFailsNextValidationOnAllInstances(instanceCount: Int) async throws {
        try await Airmail.with { airmail in
            let first = airmail.server
            let second = instanceCount == 2 ? try await airmail.addServer() : first

            let adam = try await first.createAccount("Adam")
            let betty = try Device(
                await second.redeemInvitation(adam.createInvitation()).requireStatus(201).json, on: second)
            for server in [first, second] {
                for device in [adam, betty] {
                    #expect(
                        try await server.validateToken(device.token) == [
                            "valid": true, "plan": .null, "account_id": .string(adam.accountID),
                            "device_id": .string(device.id), "member_id": .string(device.memberID),
                            "access": "full", "state": "active",
                            "expires_at": adam.registration["subscription"]["expires_at"],
                        ])
                }
            }

            #expect(try await betty.revokeDevice(adam).status == 204)
            for server in [first, second] {
                #expect(try await server.validateToken(adam.token) == ["valid": false, "reason": "revoked"])
                #expect(try await server.validateToken(betty.token)["valid"] == true)
            }
            #expect(try await adam.http.get("/v1/account").statusAndCode == "401 device_revoked")
        }
    }

    @Test func mutationAndEventCommitAtomically() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            try await airmail.database.executeSQL(
                "ALTER TABLE events ADD CONSTRAINT fault CHECK (type <> 'device.revoked')")
            #expect(try await betty.revokeDevice(adam).statusAndCode == "500 internal_error")
            #expect(try await adam.validateToken()["valid"] == true)

            try await airmail.database.executeSQL("ALTER TABLE events DROP CONSTRAINT fault")
            try await betty.revokeDevice(adam).requireStatus(204)
            let revoked = try await airmail.database.executeSQL(
                "SELECT device_id FROM events WHERE type = 'device.revoked'")
            #expect(revoked == adam.id)
        }
    }

    @Test func secretsAreAbsentFromDumpLogAndErrors() async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let keys = (0..<3).map { _ in UUID().uuidString }
            let created = try await server.public.withHeader("Idempotency-Key", keys[0]).post("/v1/accounts")
            let adam = try Device(created.json, on: server)
            let used = try await adam.http.withHeader("Idempotency-Key", keys[1]).post("/v1/invitations")["code"].string
            let joined = try await server.public.withHeader("Idempotency-Key", keys[2])
                .post("/v1/invitations/redeem", ["code": .string(used), "device_name": "Betty"])
            let betty = try Device(joined.json, on: server)
            let open = try await betty.createInvitation()

            // Sends secrets in invalid positions, to check that no error response echoes them.
            let errorResponses = [
                try await server.redeemInvitation(used), try await server.redeemInvitation(open + "7"),
                try await server.public.withBearerToken(airmail.serviceKey).get("/v1/account"),
                try await server.internal.withBearerToken(adam.token).post("/v1/tokens/validate"),
                try await server.public.get("/v1/account?token=\(adam.token)"),
                try await betty.http.delete("/v1/devices/\(adam.token)"),
                try await server.sync.post("/v1/tokens/validate-batch", ["tokens": .string(adam.token)]),
            ]
            #expect(errorResponses.map(\.status) == [410, 422, 401, 422, 401, 404, 422])
            #expect(try await adam.validateToken()["valid"] == true)
            try await server.program.stop()

            let dump = try await airmail.database.dumpData()
            #expect(dump.contains("Betty") && server.log.contains("listening"), "The dump and log must not be empty.")
            let outputs = ["dump": dump, "log": server.log, "errors": errorResponses.map(\.text).joined()]
            let tokens = [adam.token, betty.token, airmail.serviceKey].map { String($0.dropFirst(4)) }
            let codes = try [used, open, created["recovery_key"].string].flatMap { [$0, $0.filter { $0 != "-" }] }
            for secret in tokens + codes + keys + [TestDatabase.secretKey] {
                // `pg_dump` encodes binary columns as hex.
                let hex = secret.utf8.map { String($0, radix: 16) }.joined()
                for (outputName, text) in outputs {
                    let containsSecret = text.contains(secret) || text.contains(hex)
                    #expect(!containsSecret, "\(secret) is in the \(outputName).")
                }
            }
        }
    }
}
