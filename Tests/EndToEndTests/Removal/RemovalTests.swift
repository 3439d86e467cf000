import TestSupport
import Testing

@Suite struct RemovalTests {
    private static let personalText = [
        "Adam’s Phone", "Renamed Quokka", "Betty Bilby", "Member Numbat", "Lives in Wombat Lane", "a call",
    ]

    /// Creates a row in every table that stores account data, and returns the secrets issued to the account.
    private func populateAccountData(in fixture: RecoveryFixture) async throws -> [String] {
        let adam = fixture.adam
        let betty = try await adam.addDevice("Betty Bilby")
        try await adam.http.patch("/v1/devices/\(adam.id)", ["name": "Renamed Quokka"]).requireStatus(200)
        try await betty.http.patch("/v1/members/\(betty.memberID)", ["name": "Member Numbat"]).requireStatus(200)
        try await betty.http.post("/v1/account/erasure").requireStatus(409)
        let invitation = try await adam.http.withHeader("Idempotency-Key", String(repeating: "k", count: 22))
            .post("/v1/invitations").requireStatus(201)
        let support = try await adam.http.post("/v1/support-code").requireStatus(201)
        let ticket = try await fixture.openCaseInApp().requireStatus(201)
        try await fixture.decideCase("deny", ticket["case_id"].string).requireStatus(200)
        try await fixture.support.post("/admin/v1/accounts/\(adam.accountID)/notes", ["reason": "Lives in Wombat Lane"])
            .requireStatus(200)
        return try [adam.token, betty.token, fixture.recoveryKey]
            + [invitation["code"], support["code"], ticket["claim_token"], ticket["case_code"]].map { try $0.string }
    }

    @Test func removalDeletesPersonalDataAndPreservesOtherAccounts() async throws {
        try await RecoveryFixture.with { fixture in
            let airmail = fixture.airmail
            _ = try await populateAccountData(in: fixture)
            let otherAccountDevice = try await airmail.server.createAccount("Neighbour")
            try await fixture.adam.http.post("/v1/account/erasure").requireStatus(202)
            let before = try await airmail.database.dumpData()
            #expect(Self.personalText.allSatisfy(before.contains))

            try await airmail.advanceClock("14d")
            #expect(try await airmail.runSweep().requireSuccess().json["removed"] == 1)
            let after = try await airmail.database.dumpData()
            #expect(Self.personalText.filter(after.contains) == [])
            let remaining = after.components(separatedBy: "\nCOPY public.").filter {
                $0.contains(fixture.adam.accountID)
            }
            // The token cache's invalidation log contains the account's id until a background job prunes the row.
            #expect(
                Set(remaining.map { $0.prefix { $0 != " " } }).subtracting(["token_invalidations"])
                    == [
                        "accounts", "devices", "events", "ledger_entries", "members", "recovery_keys", "removals",
                        "uncounted_accounts",
                    ])
            #expect(try await fixture.openCaseInApp().statusAndCode == "410 account_removed")
            #expect(try await otherAccountDevice.fetchDevices().map { $0["name"] } == ["Neighbour"])
        }
    }

    @Test func exportIncludesPersonalDataAndOmitsSecretsAndOperatorNames() async throws {
        try await RecoveryFixture.with { fixture in
            let secrets = try await populateAccountData(in: fixture)
            _ = try await fixture.airmail.server.createAccount("Neighbour")
            let export = try await fixture.adam.http.get("/v1/account/export").requireStatus(200)
            let fullExport = try await fixture.admin.post(
                "/admin/v1/accounts/\(fixture.adam.accountID)/export", ["include_staff_records": true]
            ).requireStatus(200)
            #expect(Self.personalText.filter { !export.text.contains($0) } == ["Lives in Wombat Lane", "a call"])
            #expect(Self.personalText.allSatisfy(fullExport.text.contains))
            #expect(
                (secrets + ["Neighbour", #"\\x"#, #""sam""#]).filter((export.text + fullExport.text).contains) == [])
            #expect(
                export["records"]["devices"][0]["created_at"] == (try await fixture.adam.fetchAccount()["created_at"]))

            let admin = try await fixture.airmail.createOperator("alex", as: "admin")
            let printed = try await admin.runCommand("account", "export", fixture.adam.accountID).requireSuccess()
            #expect(printed.json["records"]["former_device_names"][0]["name"] == "Adam’s Phone")
        }
    }

    @Test func recoveryCancelsErasureOfFrozenAccount() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.adam.http.post("/v1/account/erasure").requireStatus(202)
            try await fixture.performAccountAction("freeze")
            #expect(try await fixture.adam.http.delete("/v1/account/erasure").statusAndCode == "403 account_frozen")
            let id = try await fixture.openVerifiedCase()
            let recovered = try await fixture.redeemApproval(fixture.decideCase("approve", id))
            #expect(try await recovered.fetchAccount()["erasure_at"] == .null)
        }
    }

    @Test func erasureRequiresAdminConfirmationAndIsDelayedByHold() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("ada", as: "admin")
            let sam = try await airmail.createOperator("sam", as: "support")
            let erase = ["account", "erase", adam.accountID, "--reason", "Asked", "--json"]
            #expect(try await sam.startCommand(erase + ["--yes"]).waitForExit().statusAndCode == "1 forbidden")
            #expect(try await admin.startCommand(erase).waitForExit().status == 2)
            #expect(try await adam.fetchAccount()["erasure_at"] == .null)
            try await admin.startCommand(erase + ["--yes"]).waitForExit().requireSuccess()
            #expect(
                try await admin.runJSONCommand("account", "cancel-erasure", adam.accountID, "--reason", "No")[
                    "erasure_at"]
                    == .null)
            let erasure = try await admin.startCommand(erase + ["--yes"]).waitForExit().requireSuccess().json
            #expect(try await adam.fetchAccount()["notices"][0]["effective_at"] == erasure["effective_at"])

            #expect(
                try await sam.runJSONCommand("account", "hold", adam.accountID, "--reason", "Dispute")["held"] == true)
            #expect(try await sam.runCommand("account", "show", adam.accountID).stdout.contains("On hold."))
            try await airmail.advanceClock("15d")
            #expect(try await airmail.runSweep().json["removed"] == 0)
            let released = try await sam.runCommand("account", "release", adam.accountID, "--reason", "Settled")
            #expect(released.stdout.contains("the next sweep will remove it"))
            #expect(try await sam.runJSONCommand("stats")["weeks"][0]["removals"] == 1)
            #expect(try await airmail.runSweep().json["removed"] == 1)
            #expect(try await sam.runCommand("stats").requireSuccess().stdout.contains(/removed +1  █+/))
        }
    }

    @Test func purgesAreAcknowledgedPerConsumerInAnyOrder() async throws {
        try await Airmail.with { airmail in
            let ids = try await airmail.createAccountsDueForErasure(3).map(\.accountID)
            let activeDevice = try await airmail.server.createAccount()
            try await airmail.runSweep().requireSuccess()
            let sync = airmail.server.sync
            func fetchPendingPurges(_ query: String) async throws -> [String] {
                try await sync.get("/v1/purges?\(query)").requireStatus(200)["purges"].items.map {
                    try $0["account_id"].string
                }
            }
            for (acknowledgedIndex, remainingIndices) in [(1, [0, 2]), (1, [0, 2]), (0, [2]), (1, [2]), (2, [])] {
                #expect(try await sync.delete("/v1/purges/\(ids[acknowledgedIndex])?consumer=eu").status == 204)
                #expect(try await fetchPendingPurges("consumer=eu") == remainingIndices.map { ids[$0] })
            }
            #expect(try await fetchPendingPurges("") == ids)
            let cursor = try await sync.get("/v1/purges?limit=2")["cursor"].string
            #expect(try await fetchPendingPurges("after=\(cursor)") == [ids[2]])
            #expect(try await sync.delete("/v1/purges/\(activeDevice.accountID)").statusAndCode == "404 not_found")
            #expect(try await sync.get("/v1/purges?consumer=%01").statusAndCode == "422 invalid_field")
            #expect(
                try await airmail.server.internal.withBearerToken(activeDevice.token).get("/v1/purges").status == 401)
        }
    }
}
