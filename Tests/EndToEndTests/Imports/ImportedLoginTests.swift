import TestSupport
import Testing

@Suite struct ImportedLoginTests {
    private let phoneToken = "7f3a9c1e5b2d4086a1c3e5f7092b4d6f"
    private let tabletToken = "eyJhbGciOiJIUzI1NiJ9.e30.Zm9v-_+/="

    private func makeTokenFile(_ tokens: String...) -> [String] {
        ["external_id,expires_at,token_sha256"] + tokens.map { "ann,forever,\(ImportFixture.hashToken($0))" }
    }

    @Test func importedTokenAuthenticatesAndGetsFirstRecoveryKeyImmediately() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport(makeTokenFile(phoneToken, tabletToken))
            let server = importer.airmail.server
            let ann = try await importer.fetchAccountID(of: "ann")
            for token in [phoneToken, tabletToken] {
                let validation = try await server.validateToken(token)
                #expect(validation["account_id"] == .string(ann) && validation["access"] == "full")
                #expect(try await server.public.withBearerToken(token).get("/v1/devices")["devices"].items.count == 2)
            }
            #expect(
                try await server.public.withBearerToken(phoneToken).get("/v1/account")["needs_recovery_key"] == true)
            let first = try await server.public.withBearerToken(phoneToken).post("/v1/recovery-key").requireStatus(200)
            #expect(
                try await server.public.withBearerToken(tabletToken).get("/v1/account")["needs_recovery_key"]
                    == .missing)
            #expect(
                try await server.public.post("/v1/recoveries", ["recovery_key": first["recovery_key"]]).status == 201)
            let second = try await server.public.withBearerToken(tabletToken).post("/v1/recovery-key").requireStatus(
                200)
            #expect(try second["effective_at"].int >= importer.timestamp(day: 30))
            let loggedIn = try await importer.logIn("ann")
            #expect(loggedIn.registration["recovery_key"] == .missing)
            #expect(try await loggedIn.fetchMembers().map { $0["device_ids"].items.count } == [3])
        }
    }

    @Test func firstRedemptionReturnsRecoveryKeyForAnyInviter() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport(makeTokenFile(phoneToken) + ["bob,,"])
            let server = importer.airmail.server
            let code = try await server.public.withBearerToken(phoneToken).post("/v1/invitations").requireStatus(201)[
                "code"
            ].string
            #expect(try await server.redeemInvitation(code).requireStatus(201)["recovery_key"] != .missing)
            #expect(try await importer.logIn("bob").registration["recovery_key"] != .missing)
            #expect(try await importer.logIn("bob").registration["recovery_key"] == .missing)
        }
    }

    @Test func importedTokensDoNotCountTowardLegacyLoginDeviceLimit() async throws {
        try await ImportFixture.with(["AIRMAIL_MAX_DEVICES": "1"]) { importer in
            try await importer.runImport(makeTokenFile(phoneToken, tabletToken))
            #expect(try await importer.logIn("ann").fetchDevices().count == 3)
            let code = try await importer.requestInvitation(for: "ann").requireStatus(201)["code"].string
            #expect(try await importer.airmail.server.redeemInvitation(code).statusAndCode == "409 device_limit")
        }
    }

    @Test func legacyLoginRequiresImportKeyAndImportedCustomer() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport(makeTokenFile(phoneToken))
            let server = importer.airmail.server
            let path = "/v1/imports/invitations"
            #expect(try await server.sync.post(path, ["external_id": "ann"]).statusAndCode == "403 forbidden")
            #expect(
                try await server.internal.withBearerToken(phoneToken).post(path, ["external_id": "ann"]).status == 401)
            #expect(
                try await importer.requestInvitation(for: server.createAccount().accountID).statusAndCode
                    == "404 not_found")
            try await importer.runImport(["external_id", "kim@example.com"])
            #expect(try await importer.requestInvitation(for: "KIM@example.com").status == 201)
            for unknownID in ["ann ", "\u{212A}im@example.com"] {
                #expect(try await importer.requestInvitation(for: unknownID).statusAndCode == "404 not_found")
            }
            #expect(try await importer.legacyLoginClient.post("/v1/tokens/validate", ["token": "x"]).status == 200)

            var codes: [String] = []
            for _ in 0...10 {
                codes.append(try await importer.requestInvitation(for: "ann").requireStatus(201)["code"].string)
            }
            #expect(try await server.redeemInvitation(codes[0]).statusAndCode == "410 invitation_cancelled")
            #expect(try await server.redeemInvitation(codes[1]).status == 201)
            try await importer.admin.runJSONCommand(
                "account", "freeze", importer.fetchAccountID(of: "ann"), "--reason", "Stolen")
            #expect(try await importer.requestInvitation(for: "ann").statusAndCode == "403 account_frozen")
        }
    }

    @Test func externalIDWithTrailingSpaceIsRejected() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport(makeTokenFile(phoneToken))
            let laterFile = "external_id,token_sha256\nann ,\(ImportFixture.hashToken(tabletToken))"
            let rejectedRun = try await importer.admin.startCommand(["import", "run", "-"], stdin: laterFile)
                .waitForExit()
            #expect(rejectedRun.status == 1 && rejectedRun.stderr.contains("line 2, in external_id"), "\(rejectedRun)")
            let hash = JSON.string(ImportFixture.hashToken(tabletToken))
            let batch: JSON = ["rows": [["line": 2, "origin": "table", "customer": "ann ", "token_hash": hash]]]
            let response = try await importer.admin.http.post("/admin/v1/imports/run", batch)
            #expect(try response["detail"].string.contains("no spaces around its customer id"))
            #expect(try await importer.airmail.server.validateToken(tabletToken)["valid"] == false)
        }
    }

    @Test func importAndLegacyLoginCannotRestoreRevokedAccess() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport(makeTokenFile(phoneToken))
            let server = importer.airmail.server
            let ann = try await importer.logIn("ann")
            let invitationCode = try await importer.requestInvitation(for: "ann").requireStatus(201)["code"].string
            try await ann.http.post("/v1/devices/revoke-others").requireStatus(200)

            #expect(try await importer.requestInvitation(for: "ann").statusAndCode == "409 import_closed")
            #expect(try await server.redeemInvitation(invitationCode).statusAndCode == "410 invitation_cancelled")
            #expect(try await importer.runImport(makeTokenFile(phoneToken, tabletToken)) == [0, 0, 1])
            #expect(try await server.validateToken(phoneToken)["reason"] == "revoked")
            #expect(try await server.validateToken(tabletToken)["reason"] == "unknown")

            let duplicateTokenFile = ["external_id,token_sha256", "eve,\(ImportFixture.hashToken(ann.token))"].joined(
                separator: "\n")
            #expect(
                try await importer.admin.runCommand("import", "run", "-", stdin: duplicateTokenFile).requireSuccess()
                    .stderr.contains("line 2"))
            #expect(try await ann.validateToken()["account_id"] == .string(ann.accountID))
        }
    }

    @Test func recoveryWithoutRevocationDisablesLegacyLogin() async throws {
        try await RecoveryFixture.with { fixture in
            let importer = try await ImportFixture(fixture.airmail)
            try await importer.runImport(["external_id,created_at", "ann,2021-03-14"])
            let ann = try await importer.logIn("ann")
            let id = try await fixture.openCase(ann.registration["recovery_key"].string)
            #expect(
                try await fixture.verifyCase(id, ["created_month": "2021-03", "device_name": "Betty"])["passed"] == true
            )
            _ = try await fixture.redeemApproval(fixture.decideCase("approve", id, "keep_devices"))
            #expect(try await ann.fetchDevices().count == 2)
            #expect(try await importer.requestInvitation(for: "ann").statusAndCode == "409 import_closed")
        }
    }

    @Test func revocationReplayedAfterRestoreDisablesLegacyLogin() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport(makeTokenFile(phoneToken))
            let event: JSON = [
                "type": "device.revoked", "account_id": .string(try await importer.fetchAccountID(of: "ann")),
                "at": .int(currentUnixTime()), "data": [:], "device_id": "0b0e5c52-7d0c-4f0e-9a55-3a1f6f0c2d11",
            ]
            try await importer.airmail.runCommand("restore", "finish", "--events", "-", stdin: event.text + "\n")
                .requireSuccess()
            #expect(try await importer.requestInvitation(for: "ann").statusAndCode == "409 import_closed")
        }
    }
}
