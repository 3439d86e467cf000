import TestSupport
import Testing

@Suite struct PendingRemovalTests {
    /// Advances the clock until a trial account is past its removal date, so that the next sweep removes the account.
    private func advancePastRemovalDate(in airmail: Airmail) async throws {
        try await airmail.advanceClock("80d")
        try await airmail.runSweep("--confirm-clock").requireSuccess()
        try await airmail.advanceClock("31d")
    }

    @Test func recoveryPostponesOverdueRemovalBy30Days() async throws {
        try await RecoveryFixture.with { fixture in
            let airmail = fixture.airmail
            try await advancePastRemovalDate(in: airmail)
            let recovered = try await fixture.redeemApproval(fixture.decideCase("approve", fixture.openVerifiedCase()))
            try await airmail.advanceClock("29d")
            #expect(try await airmail.runSweep("--confirm-clock").json["removed"] == 0)
            let account = try await recovered.fetchAccount()
            let warnings = account["notices"].items.filter { $0["kind"] == "removal_warning" }
            #expect(warnings.map { $0["effective_at"] } == [account["subscription"]["removal_at"]])
            try await airmail.advanceClock("1d")
            #expect(try await airmail.runSweep().json["removed"] == 1)
        }
    }

    @Test func unfreezeWarnsWhenNextSweepRemovesAccount() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let sam = try await airmail.createOperator("sam", as: "support")
            func checkUnfreezeWarns() async throws -> Bool {
                try await sam.runMutation("account", "freeze", adam.accountID).requireSuccess()
                return try await sam.runCommand("account", "unfreeze", adam.accountID, "--reason", "Over")
                    .requireSuccess().stdout
                    .contains("the next sweep will remove it")
            }
            #expect(try await !checkUnfreezeWarns())
            try await advancePastRemovalDate(in: airmail)
            #expect(try await checkUnfreezeWarns())
        }
    }

    @Test func removalErasesReasonsFromRelatedAccountsAndHidesGrantOptions() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            let id = adam.accountID
            let otherAccountDevice = try await airmail.server.createAccount()
            try await admin.runMutation(
                "payment", "record", otherAccountDevice.accountID, "--reference", "INV-9", "--for", "1y"
            )
            .requireSuccess()
            try await admin.runCommand("payment", "transfer", "INV-9", id, "--yes", "--reason", "Adam Quokka paid")
                .requireSuccess()
            try await admin.runCommand("account", "split", id, "--reason", "Adam Quokka is divorcing").requireSuccess()
            #expect(try await airmail.database.dumpData().contains("Quokka"))

            try await adam.http.post("/v1/account/erasure").requireStatus(202)
            try await airmail.advanceClock("14d")
            #expect(try await airmail.runSweep().json["removed"] == 1)
            #expect(try await !airmail.database.dumpData().contains("Quokka"))
            let output = try await admin.runCommand("account", "show", id).requireSuccess().stdout
            #expect(output.contains("INV-9") && !output.contains("Banked") && !output.contains("can grant"))
        }
    }
}
