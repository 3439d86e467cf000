import Foundation
import TestSupport
import Testing

@Suite struct ImportTests {
    @Test func importIsIdempotentAndOnlyNewerFileUpdatesExpiry() async throws {
        try await ImportFixture.with { importer in
            func makeFile(until expiryDay: Int) -> [String] {
                [
                    "external_id,created_at,expires_at,name",
                    "Ann@Example.com,2021-03-04,\(importer.timestamp(day: expiryDay)),Ann Quokka",
                    "ann@example.com,,,", "bob,,forever,", "Bob,,,",
                ]
            }
            #expect(try await importer.runImport(makeFile(until: 20), "--dry-run") == [3, 0, 0])
            #expect(try await importer.countRows("accounts") == 0)
            let mapPath = "\(importer.airmail.homeDirectory)/map.csv"
            #expect(try await importer.runImport(makeFile(until: 20), "--map-out", mapPath) == [3, 0, 0])
            let ann = try await importer.fetchAccountID(of: "ANN@example.com")
            #expect(try String(contentsOfFile: mapPath, encoding: .utf8).contains("\nAnn@Example.com,\(ann)\n"))
            #expect(
                try await importer.fetchSubscription(of: "ann@example.com")["expires_at"]
                    == .int(importer.timestamp(day: 20)))
            #expect(try await importer.fetchSubscription(of: "bob")["expires_at"] == .null)
            #expect(try await importer.fetchSubscription(of: "Bob")["state"] == "expired")
            #expect(
                try await importer.admin.runCommand("account", "find", "bob").requireSuccess().stdout.contains(
                    "imported id"))

            #expect(try await importer.runImport(makeFile(until: 20)) == [0, 0, 3])
            #expect(try await importer.runImport(makeFile(until: 50), "--dry-run") == [0, 1, 2])
            #expect(try await importer.runImport(makeFile(until: 50)) == [0, 1, 2])
            #expect(try await importer.runImport(makeFile(until: 20)) == [0, 0, 3])
            #expect(
                try await importer.fetchSubscription(of: "ann@example.com")["expires_at"]
                    == .int(importer.timestamp(day: 50)))
            let stored =
                try await importer.airmail.database.dumpData().lowercased() + importer.airmail.server.log.lowercased()
            #expect(!stored.contains("example.com") && !stored.contains("quokka"))
        }
    }

    @Test func invalidInputAbortsImportBeforeAnyWrite() async throws {
        try await ImportFixture.with { importer in
            let validLines = ["external_id,expires_at,plan,created_at"] + (1...1100).map { "user\($0),,," }
            for row in ["x,03/04/2027,,", "2.0E+15,,,", "x,forever,gold,", "x,,,2999-01-01"] {
                let outcome = try await importer.admin.runCommand(
                    "import", "run", "-", stdin: (validLines + [row]).joined(separator: "\n"))
                #expect(outcome.status == 1 && outcome.stderr.contains("line 1102"), "\(outcome)")
            }
            let invalidMapOutcome = try await importer.admin.runCommand(
                "import", "run", "-", "--map-out", importer.airmail.homeDirectory,
                stdin: validLines.joined(separator: "\n"))
            #expect(invalidMapOutcome.stderr.contains("is a directory"), "\(invalidMapOutcome)")
            let support = try await importer.airmail.createOperator("sam", as: "support")
            #expect(
                try await support.runCommand("import", "run", "-", "--json", stdin: "external_id\nx").statusAndCode
                    == "1 forbidden")
            #expect(try await importer.countRows("accounts") == 0)

            try await importer.admin.runJSONCommand("plan", "set", "free", "--rank", "1", "--reason", "Launch")
            try await importer.admin.runJSONCommand("plan", "set", "gold", "--rank", "2", "--reason", "Launch")
            try await importer.runImport([validLines[0], "x,forever,Gold,"])
            #expect(try await importer.fetchSubscription(of: "x")["plan"] == "gold")
        }
    }

    @Test func interruptedAndConcurrentImportsCreateNoDuplicates() async throws {
        try await ImportFixture.with { importer in
            let rows = (1...2100).map {
                "user\($0),\(importer.timestamp(day: 9)),\(ImportFixture.hashToken("token \($0)")),sub_\($0)"
            }
            let file = ["external_id,expires_at,token_sha256,stripe_subscription"] + rows
            let first = try await importer.admin.startCommand(
                ["import", "run", "-"], stdin: file.joined(separator: "\n"))
            try await waitUntil("the first batch commits") {
                try await importer.countRows("accounts") != 0 || !first.isRunning
            }
            _ = try await first.stop(with: SIGKILL)
            let totals = try await runConcurrently(2) { _ in try await importer.runImport(file) }
            #expect(totals.allSatisfy { $0[0] + $0[2] == 2100 })
            for table in ["accounts", "devices", "ledger_entries", "purchases", "import_records"] {
                #expect(try await importer.countRows(table) == 2100, "\(table)")
            }
        }
    }

    @Test func expiredImportGetsFullRetentionAndNoStaleNotice() async throws {
        try await ImportFixture.with { importer in
            let header = "external_id,created_at,expires_at,stripe_subscription"
            try await importer.runImport([
                header, "old,2019-01-01,2020-01-01,", "late,,\(importer.timestamp(day: -2)),",
                "payer,,2020-01-01,sub_1",
            ])
            #expect(try await importer.runSweeps(after: "1h") == 0)
            #expect(try await importer.countRows("notices") == 0)
            #expect(try await importer.fetchSubscription(of: "old")["removal_at"].int >= importer.timestamp(day: 90))

            #expect(try await importer.runSweeps(after: "60d", "29d") == 0)
            #expect(try await importer.runSweeps(after: "2d") == 1)
            #expect(try await importer.requestInvitation(for: "old").status == 404)
            #expect(try await importer.runImport([header, "old,2019-01-01,2020-01-01,"]) == [0, 0, 0])

            // Importing the customer again shows that the legacy system still has it, so the retention period restarts.
            #expect(try await importer.runImport([header, "late,,\(importer.timestamp(day: -2)),"]) == [0, 0, 1])
            #expect(try await importer.runSweeps(after: "60d", "29d") == 0)
            #expect(try await importer.runSweeps(after: "2d", "400d", "40d") == 1)
            #expect(try await importer.fetchSubscription(of: "payer")["state"] == "expired")
        }
    }

    @Test func unknownRenewalStatusPreventsRemoval() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport([
                "rc_original_app_user_id,store,store_transaction_id,end_time",
                "linked,app_store,55,\(importer.timestamp(day: 9))",
                "unlinked,app_store,,\(importer.timestamp(day: 9))",
                "gifted,promotional,p1,\(importer.timestamp(day: 9))",
                "elsewhere,amazon,a1,\(importer.timestamp(day: 9))",
            ])
            try await importer.runImport([
                "app_user_id,latest_store,latest_expiration_at", "listed,stripe,\(importer.timestamp(day: 9))",
                "gone,stripe,\(importer.timestamp(day: -9))", "tabled,amazon,\(importer.timestamp(day: 9))",
            ])
            try await importer.runImport(["external_id,expires_at", "tabled,\(importer.timestamp(day: 10))"])
            #expect(try await importer.runSweeps(after: "1h", "200d", "40d") == 2)
            for id in ["linked", "unlinked", "listed", "elsewhere", "tabled"] {
                #expect(try await importer.requestInvitation(for: id).status == 201, "\(id)")
            }
        }
    }

    @Test func createdMonthIsRecoveryAnswerOnlyIfImported() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport(["external_id,created_at", "dated,2021-03-14", "undated,"])
            for (id, isAnswer) in [("dated", true), ("undated", false)] {
                let key = try await importer.logIn(id).registration["recovery_key"]
                let ticket = try await importer.airmail.server.public.post("/v1/recoveries", ["recovery_key": key])
                let status = try await importer.airmail.server.public.withBearerToken(ticket["claim_token"].string)
                    .get("/v1/recoveries/\(ticket["case_id"].string)").requireStatus(200)
                #expect(status["kinds"].items.contains("created_month") == isAnswer)
            }
        }
    }

    @Test func sharedAliasGrantsNoAccessToOtherAccount() async throws {
        try await ImportFixture.with { importer in
            let header = "rc_original_app_user_id;rc_last_seen_app_user_id_alias;store;end_time"
            func makeAliasFile(_ userID: String, _ alias: String) -> [String] {
                [header, "\(userID);\(alias);promotional;\(importer.timestamp(day: 9))"]
            }
            let anonymous = "$RCAnonymousID:87c6"
            #expect(try await importer.runImport(makeAliasFile(anonymous, anonymous)) == [1, 0, 0])
            #expect(try await importer.runImport(makeAliasFile(anonymous, "ann")) == [0, 1, 0])
            let mapPath = "\(importer.airmail.homeDirectory)/map.csv"
            #expect(try await importer.runImport(makeAliasFile(anonymous, "bob"), "--map-out", mapPath) == [1, 0, 0])
            let bob = try await importer.fetchAccountID(of: "bob")
            #expect(try String(contentsOfFile: mapPath, encoding: .utf8) == "external_id,account_id\nbob,\(bob)\n")
            #expect(try await importer.runImport(makeAliasFile("ann", "eve")) == [0, 1, 0])
            let ann = try await importer.logIn("ann").accountID
            #expect(try await importer.fetchAccountID(of: "eve") == ann)
            #expect(try await importer.requestInvitation(for: "eve").status == 404)
            #expect(try await importer.runImport(["external_id", "eve"]) == [1, 0, 0])
            #expect(try await importer.logIn("eve").accountID != ann)
        }
    }
}
