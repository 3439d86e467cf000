import TestSupport
import Testing

struct CampaignTests {
    /// Inserts 4,500 expired accounts, which is more than two campaign batches.
    private let insertExpiredAccountsSQL = """
        INSERT INTO accounts (id, created_at, expires_at, grace_ends_at, removal_at)
        SELECT gen_random_uuid(), past, past, past, past + '90 days'
        FROM generate_series(1, 4500), date_trunc('second', now() - interval '1 day') AS past
        """
    private let countActiveAccountsSQL = "SELECT count(*) FROM accounts WHERE expires_at > now() + '1 day'"

    @Test func interruptedCampaignResumesWithoutDuplicatesAndRevokesAllGrants() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("root", as: "admin")
            try await airmail.database.executeSQL(insertExpiredAccountsSQL)
            let dryRun = try await admin.runJSONCommand(
                "promo", "campaign", "sorry", "--for", "1w", "--all", "--dry-run")
            #expect(dryRun == ["granted": 4500, "skipped": 0, "by_state": ["active": 0, "grace": 0, "expired": 4500]])
            #expect(try await airmail.database.executeSQL(countActiveAccountsSQL) == "0")

            let grantRequest: JSON = ["name": "Sorry", "length": .int(7 * 86400), "all": true, "reason": "Outage"]
            try await admin.http.post("/admin/v1/campaigns/grant", grantRequest).requireStatus(200)
            let runs = try await runConcurrently(2) { _ in
                try await admin.runMutation("promo", "campaign", "sorry", "--for", "1w", "--all").requireSuccess().json
            }
            #expect(try runs.map { try $0["granted"].int }.reduce(0, +) == 2500)
            #expect(
                try await airmail.database.executeSQL(countActiveAccountsSQL + " AND expires_at < now() + '8 days'")
                    == "4500")
            let longer = try await admin.runMutation("promo", "campaign", "sorry", "--for", "2w", "--all")
            #expect(longer.statusAndCode == "1 campaign_differs")

            #expect(try await admin.runMutation("promo", "campaign-revoke", "sorry").status == 2)
            #expect(try await admin.runMutation("promo", "campaign-revoke", "sorry", "--yes").json["revoked"] == 4500)
            #expect(try await airmail.database.executeSQL(countActiveAccountsSQL) == "0")
            #expect(
                try await admin.http.post("/admin/v1/campaigns/grant", grantRequest).statusAndCode
                    == "409 campaign_revoked")
        }
    }

    @Test func campaignsAcceptMultipleStatesAndAreListed() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("root", as: "admin")
            #expect(try await admin.runJSONCommand("promo", "campaign-list") == ["campaigns": []])
            _ = try await airmail.server.createAccount()
            try await airmail.advanceClock("20d")
            _ = try await airmail.server.createAccount()
            for (states, count) in [("grace,expired", 1), ("expired, active,active", 2), ("grace,removed", 0)] {
                #expect(
                    try await admin.runJSONCommand("account", "list", "--state", states)["accounts"].items.count
                        == count)
            }
            for invalidStates in ["active,gone", ",", "active,removed"] {
                #expect(
                    try await admin.runMutation("promo", "campaign", "no", "--for", "1d", "--state", invalidStates)
                        .status == 2)
            }
            let emptyStatesRequest: JSON = ["name": "no", "length": 60, "states": [], "reason": "None"]
            #expect(
                try await admin.http.post("/admin/v1/campaigns/grant", emptyStatesRequest).statusAndCode
                    == "422 invalid_field")

            try await admin.runMutation("promo", "campaign", "Both", "--for", "1d", "--state", "active,expired")
                .requireSuccess()
            try await admin.runMutation("promo", "campaign", "none", "--for", "1w", "--state", "grace,expired")
                .requireSuccess()
            try await admin.runMutation("promo", "campaign-revoke", "both", "--yes").requireSuccess()
            let viewer = try await airmail.createOperator("vera", as: "viewer")
            let first = try await viewer.runJSONCommand("promo", "campaign-list", "--limit", "1")
            let rest = try await viewer.runJSONCommand("promo", "campaign-list", "--after", first["cursor"].string)
            let newer = first["campaigns"][0]
            let older = rest["campaigns"][0]
            #expect(newer["name"] == "none" && newer["granted"] == 0 && newer["revoked_at"] == .null)
            #expect(older["name"] == "both" && older["granted"] == 2 && older["length"] == 86400)
            #expect(older["revoked_at"] != .null && rest["campaigns"].items.count == 1)
        }
    }

    @Test func dryRunAndConfirmationReportStatesAndReactivation() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("root", as: "admin")
            let expiredDevice = try await airmail.server.createAccount()
            for _ in 0..<2 { try await admin.grantTime("1d", to: airmail.server.createAccount()) }
            try await airmail.advanceClock("20d")
            for _ in 0..<3 { _ = try await airmail.server.createAccount() }
            let counts = "3 active, 2 in grace, 1 expired."
            let warning = "reactivates 1 expired account and restarts its retention"

            let dryRun = try await admin.runCommand("promo", "campaign", "day", "--for", "1d", "--all", "--dry-run")
                .stdout
            #expect(dryRun.contains(counts) && dryRun.contains(warning))
            let unexpiredOnly = try await admin.runCommand(
                "promo", "campaign", "day", "--for", "1d", "--state", "active,grace", "--dry-run")
            #expect(unexpiredOnly.stdout.contains("0 expired.") && !unexpiredOnly.stdout.contains("reactivates"))

            for (answer, status, state) in [("n", 1, "expired"), ("y", 0, "active")] {
                let terminal = try admin.startInTerminal(
                    "promo", "campaign", "day", "--for", "1d", "--all", "--reason", "T")
                try await terminal.waitForPrompt("Go ahead?")
                #expect(terminal.normalizedText.contains(counts) && terminal.normalizedText.contains(warning))
                try terminal.typeLine(answer)
                #expect(try await terminal.waitForExit() == status)
                #expect(terminal.normalizedText.contains("reactivated 1 expired account") == (answer == "y"))
                #expect(try await expiredDevice.validateToken()["state"] == .string(state))
            }
        }
    }

    @Test func campaignGrantsOnlyToSelectedStateOrFile() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            try await airmail.advanceClock("20d")
            let betty = try await airmail.server.createAccount()
            try await admin.runMutation("promo", "campaign", "back", "--for", "1w", "--state", "expired")
                .requireSuccess()
            #expect(try await [adam.fetchCoveredDays(), betty.fetchCoveredDays()] == [27, 14])

            let file = "Outage\nname;account\nAdam;\(adam.accountID)\nBetty;\(betty.accountID)\nB;\(betty.accountID)\n"
            let rejectedRun = try await admin.runMutation(
                "promo", "campaign", "back", "--for", "1w", "--from", "-",
                stdin: file + "Nobody;ffffffff-ffff-4fff-8fff-ffffffffffff\n")
            #expect(rejectedRun.statusAndCode == "1 file_invalid" && rejectedRun.stdout.contains("line 6"))
            #expect(try await betty.fetchCoveredDays() == 14)
            let completedRun = try await admin.runMutation(
                "promo", "campaign", "back", "--for", "1w", "--from", "-", stdin: file)
            #expect(
                completedRun.json == ["granted": 1, "skipped": 1, "by_state": ["active": 1, "grace": 0, "expired": 0]])
            #expect(try await [adam.fetchCoveredDays(), betty.fetchCoveredDays()] == [27, 21])
        }
    }
}
