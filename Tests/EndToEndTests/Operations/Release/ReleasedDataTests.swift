import Cryptography
import Foundation
import TestSupport
import Testing

/// Verifies that the current build migrates and serves each release's database dump without data loss.
@Suite struct ReleasedDataTests {
    @Test(arguments: Release.all)
    func migrationPreservesReleasedColumnValues(release: Release) async throws {
        try await TestDatabase.withEmptyDatabase { database in
            try await database.executeSQL(release.readText("dump.sql"))
            // Builds one query per table and sequence, using the columns that exist before the migration. The queries
            // omit `halt`, `purchases.state` and `purchases.derivations`. A migration resets the last two so that
            // purchases are derived again. The queries also omit `stale_plans`, whose rows move to `pending_backfills`,
            // `erasure_askers`, whose values move to `erasure_requests`, and the unused `is_revived`.
            // `ImportedIdentityTests` checks the rows of `imported_terms`, which move to `import_records`.
            let queries = try await database.executeSQL(
                """
                SELECT format('SELECT %L, row(%s) FROM %I;', table_name, string_agg(quote_ident(column_name), ', '), table_name)
                FROM information_schema.columns WHERE table_schema = 'public' AND column_name <> 'halt'
                  AND (table_name, column_name) NOT IN (('purchases', 'state'), ('purchases', 'derivations'),
                                                        ('accounts', 'erasure_askers'), ('recovery_keys', 'is_revived'))
                  AND table_name NOT IN ('stale_plans', 'imported_terms')
                GROUP BY table_name;
                SELECT format('SELECT %L, last_value FROM %1$I;', sequencename) FROM pg_sequences;
                """)
            let rowsBeforeMigration = try await database.executeSQL(queries).split(separator: "\n")
            let tables = try await database.executeSQL(
                """
                SELECT tablename FROM pg_tables
                WHERE schemaname = 'public' AND tablename NOT IN ('stale_plans', 'imported_terms')
                """)
            let emptyTables = Set(tables.split(separator: "\n")).subtracting(
                rowsBeforeMigration.map { $0.prefix { $0 != "|" } })
            #expect(!tables.isEmpty && emptyTables.isEmpty, "The dump has no rows in \(emptyTables).")

            try await Program.run(
                [TestPaths.airmailBinary, "migrate"], environment: release.makeSettings(for: database)
            )
            .requireSuccess()
            let missingRows = try await Set(rowsBeforeMigration).subtracting(
                database.executeSQL(queries).split(separator: "\n"))
            #expect(missingRows.sorted().prefix(5) == [])
            // The only expected change is that removals halt, because the database was restored from a dump.
            let sweep = try await database.runAirmailCommand("sweep", with: release.makeSettings(for: database))
            #expect(sweep.status == 3 && sweep.json["halt_cause"] == "restored", "\(sweep)")
        }
    }

    @Test(arguments: Release.all)
    func backfillsCompleteBeforeServerListens(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let counts = try await fixture.airmail.database.executeSQL(
                """
                SELECT is_called FROM pending_backfills_id_seq;
                SELECT count(*) FROM pending_backfills;
                SELECT count(*) FROM known_device_names WHERE digest IS NULL;
                """)
            #expect(counts == "t\n0\n0")
        }
    }

    @Test func migrationBackfillsPlansOfStaleAccounts() async throws {
        let release = try #require(Release.all.first { $0.commit == "3d98b4d" })
        try await TestDatabase.withEmptyDatabase { database in
            try await database.executeSQL(release.readText("dump.sql"))
            // Simulates a redemption by dcc1ad7 during a rolling upgrade: the ledger entry has no plan.
            let accountId = try await database.executeSQL(
                """
                UPDATE promo_codes SET plan = 'family';
                INSERT INTO accounts (id, created_at) VALUES (gen_random_uuid(), now());
                INSERT INTO ledger_entries (id, account_id, source, starts_at, length_seconds, promo_code_id)
                SELECT gen_random_uuid(), id, 'promo', created_at, 86400, (SELECT id FROM promo_codes LIMIT 1)
                FROM accounts ORDER BY position DESC LIMIT 1 RETURNING account_id
                """)
            let settings = try release.makeSettings(for: database)
            try await Program.run([TestPaths.airmailBinary, "migrate"], environment: settings).requireSuccess()
            let server = try Program(
                [TestPaths.airmailBinary, "serve"], environment: settings.merging(ephemeralPortSettings) { $1 })
            try await waitUntil("the server listens") { (server.stdout + server.stderr).contains("listening") }
            try await server.stop()
            #expect(
                try await database.executeSQL("SELECT plans[1] FROM accounts WHERE id = '\(accountId)'") == "family")
        }
    }

    @Test(arguments: Release.all)
    func responsesContainAllRecordedFields(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let recorded = try release.readJSONLines("replies.jsonl")
            try #require(!recorded.isEmpty)
            for record in recorded {
                let path = try record["path"].string
                let name = (try? record["about"].string) ?? ""
                let client =
                    switch record["by"] {
                    case "device": try fixture.makeDevice(name).http
                    case "service": try fixture.sync
                    default: try fixture.admin
                    }
                let listsPayers =
                    path.hasPrefix("/admin/v1/accounts?") || path.hasSuffix("/unmatched")
                    || record["reply"]["purchases"][0] != .missing
                // In dcc1ad7, a device's export included staff records. Only the admin export includes those records
                // now, so the test compares the recorded response with the admin export.
                let response =
                    path == "/v1/account/export" && release.commit == "dcc1ad7"
                    ? try await fixture.admin.post(
                        "/admin/v1/accounts/\(fixture.makeDevice(name).accountID)/export",
                        ["include_staff_records": true])
                    : try await client.get(path)
                let regressions = response.json
                    .findRegressions(
                        since: record["reply"], valuesMayDiffer: listsPayers || fixture.hasProviderPurchase(name))
                #expect(regressions == [], "\(path) of \(name)")
            }
        }
    }

    @Test(arguments: Release.all)
    func validationsAreStableAfterRederivationAndSweep(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            try await expectRecordedValidations(from: fixture)
            await fixture.serveRecordedPlayResponses()
            for (name, message) in fixture.recordedState["late_messages"].fields {
                if message["purchase_token"] != .missing {
                    try await fixture.makeDevice(name).http.post("/v1/purchases/google-play", message).requireStatus(
                        200)
                } else if message["signedPayload"] == .missing {
                    try await fixture.server.deliverStripeEvents([message])
                } else {
                    try await fixture.server.public.post("/v1/providers/app-store", message).requireStatus(200)
                }
            }
            try await fixture.airmail.runCommand("sweep", "--confirm-clock").requireSuccess()
            try await expectRecordedValidations(from: fixture)
        }
    }

    private func expectRecordedValidations(from fixture: UpgradeFixture) async throws {
        for (name, member) in fixture.recordedState["members"].fields {
            let recordedValidation = member["validation"]
            let currentValidation = try await fixture.sync.post(
                "/v1/tokens/validate", ["token": member["device_token"]]
            ).json
            #expect(
                currentValidation.findRegressions(
                    since: recordedValidation, valuesMayDiffer: fixture.hasProviderPurchase(name)) == [], "\(name)")
            guard fixture.hasProviderPurchase(name) else { continue }
            #expect(
                [currentValidation["account_id"], currentValidation["access"]] == [
                    recordedValidation["account_id"], recordedValidation["access"],
                ], "\(name)")
            let expiresAt = try currentValidation["expires_at"].int
            let recordedExpiresAt = try recordedValidation["expires_at"].int
            let recordedAt = try fixture.recordedState["now"].int
            #expect(expiresAt >= recordedExpiresAt, "expires_at of \(name) decreased")
            #expect(recordedExpiresAt > recordedAt || expiresAt <= recordedAt, "\(name) regained refunded time")
        }
    }

    @Test(arguments: Release.all)
    func codesAndKeysKeepValidityAfterUpgrade(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let recordedState = fixture.recordedState
            let adam = try fixture.makeDevice("adam")
            let retried = try await adam.http.withHeader("Idempotency-Key", recordedState["retry_key"].string)
                .post("/v1/invitations")
            #expect(retried["code"] == recordedState["invitation_code"])
            #expect(
                try await fixture.server.redeemInvitation(retried["code"].string)["account_id"]
                    == .string(adam.accountID))
            try await adam.http.post("/v1/promo-codes/redeem", ["code": recordedState["promo_code"]]).requireStatus(200)
            for text in [recordedState["support_code"], "INV-1"] {
                let owner = try fixture.makeDevice(text == "INV-1" ? "in grace" : "adam").accountID
                #expect(try await fixture.admin.post("/admin/v1/account-searches", ["text": text]).text.contains(owner))
            }
            for (kind, path) in ["operator": "/admin/v1/me", "service-key": "/v1/purges"] {
                #expect(
                    try await fixture.server.internal.withBearerToken(recordedState["revoked_keys"][kind].string).get(
                        path
                    ).status == 401)
            }
        }
    }

    @Test(arguments: Release.all)
    func recoveriesCompleteAfterUpgrade(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let recordedState = fixture.recordedState
            let ticket = recordedState["ticket"]
            func approveRecovery(_ caseID: JSON, code: JSON = .null) async throws -> TestResponse {
                let path = "/admin/v1/recoveries/\(try caseID.string)"
                let verification = try await fixture.admin.post(
                    "\(path)/verify", ["answers": recordedState["answers"], "case_code": code])
                #expect(verification["passed"] == true, "\(verification)")
                return try await fixture.admin.post("\(path)/approve", ["reason": "a call", "waive_wait": true])
                    .requireStatus(200)
            }
            let opened = try await fixture.admin.post(
                "/admin/v1/recoveries",
                ["recovery_key": recordedState["members"]["adam"]["recovery_key"], "reason": "a call"])
            _ = try await approveRecovery(ticket["case_id"], code: ticket["case_code"])
            let joinResponses = [
                "adam": try await fixture.server.redeemInvitation(approveRecovery(opened["case_id"])["code"].string),
                "approved": try await fixture.server.redeemInvitation(recordedState["recovery_code"].string),
                "claiming": try await fixture.server.public.withBearerToken(ticket["claim_token"].string)
                    .post("/v1/recoveries/\(ticket["case_id"].string)/claim"),
            ]
            for (name, joinResponse) in joinResponses {
                #expect(
                    joinResponse["account_id"] == recordedState["members"][name]["account_id"],
                    "\(name): \(joinResponse)")
            }
        }
    }

    @Test(arguments: Release.all)
    func pendingWebhookIsSignedWithExistingSecret(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            try await fixture.airmail.advanceClock("1h")
            let account = fixture.recordedState["members"]["undelivered"]["account_id"]
            let request = try await waitUntil("the event is delivered") {
                await fixture.webhookEndpoint.requests.first { JSON(parsing: $0.body)["account_id"] == account }
            }
            let secret = try #require(
                Data(base64Encoded: String(fixture.recordedState["webhook_secret"].string.dropFirst(6))))
            let signedPrefix = ["webhook-id", "webhook-timestamp"].map { "\(request.header($0) ?? "")." }.joined()
            let mac = Data(Digest.hmac(Array(signedPrefix.utf8) + request.body, key: Array(secret)))
            #expect(request.header("webhook-signature") == "v1,\(mac.base64EncodedString())")
        }
    }
}
