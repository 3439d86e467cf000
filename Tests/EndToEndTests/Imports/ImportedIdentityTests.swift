import TestSupport
import Testing

/// Tests which account a row belongs to, after removals, restores and upgrades.
@Suite struct ImportedIdentityTests {
    private let tokens = ["7f3a9c1e5b2d4086a1c3e5f7092b4d6f", "0c9d2b7a41e85f36d7b2a9c04e1f6835"]

    @Test func customersWhoNameOneSubscriptionAreKeptWhileItIsOpen() async throws {
        try await AppStoreFixture.with { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let first = appStore.makePurchase(-20..<10, by: nil)
            for user in ["ann", "bob"] {
                try await importer.runImport([
                    "external_id,expires_at,app_store_transaction_id",
                    "\(user),\(importer.timestamp(day: 10)),\(try first["transactionId"].string)",
                ])
            }
            try await appStore.sendNotification("DID_RENEW", appStore.makeRenewal(10..<15, of: first))
            let accountIDs = try await [importer.fetchAccountID(of: "ann"), importer.fetchAccountID(of: "bob")]
            #expect(try await importer.fetchReviewedAccountIDs() == Set(accountIDs))
            #expect(try await importer.runSweeps(after: "1h", "200d", "40d") == 0)

            try await appStore.postNotification(
                appStore.makeNotification(
                    "EXPIRED", appStore.makeRenewal(10..<15, of: first), day: 16, renewal: ["autoRenewStatus": 0])
            ).requireStatus(200)
            #expect(try await importer.fetchReviewedAccountIDs().isEmpty)
            #expect(try await importer.runSweeps(after: "1h", "31d") == 2)
        }
    }

    @Test func erasedCustomerIsSkippedUntilLaterPayment() async throws {
        try await ImportFixture.with { importer in
            let header =
                "rc_original_app_user_id,rc_last_seen_app_user_id_alias,store,store_transaction_id,start_time,end_time"
            func makeRow(_ ids: String, from day: Int) -> String {
                "\(ids),amazon,p\(day),\(importer.timestamp(day: day)),\(importer.timestamp(day: day + 365))"
            }
            let oldRow = makeRow("$RCAnonymousID:a,ann", from: -9)
            try await importer.runImport([header, oldRow])
            let erasedID = try await importer.fetchAccountID(of: "ann")
            try await importer.admin.runJSONCommand("account", "erase", erasedID, "--reason", "Ticket 1", "--yes")
            #expect(try await importer.runSweeps(after: "40d") == 1)

            for file in [[header, oldRow], ["external_id,expires_at", "ann,\(importer.timestamp(day: 356))"]] {
                let summary = try await importer.admin.runJSONCommand(
                    "import", "run", "-", stdin: file.joined(separator: "\n"))
                #expect(summary["skipped"] == 1 && summary["created"] == 0)
            }
            #expect(try await importer.requestInvitation(for: "ann").status == 404)

            #expect(try await importer.runImport([header, makeRow("ann,", from: 41)]) == [1, 0, 0])
            try await importer.runImport([header, oldRow, makeRow("$RCAnonymousID:a,", from: 42)])
            let newID = try await importer.logIn("ann").accountID
            #expect(try await importer.countRows("accounts WHERE removed_at IS NULL AND id <> '\(erasedID)'") == 1)
            #expect(try await importer.countRows("ledger_entries WHERE account_id = '\(newID)'") == 2)
        }
    }

    @Test func recordedExpiryDoesNotRecreateErasedCustomer() async throws {
        try await ImportFixture.with { importer in
            let file = ["external_id,expires_at", "ann,\(importer.timestamp(day: 300))"]
            try await importer.runImport(file)
            #expect(try await importer.recordDecision("end", about: "ann")["state"] == "expired")
            try await importer.admin.runJSONCommand(
                "account", "erase", importer.fetchAccountID(of: "ann"), "--reason", "Ticket 1", "--yes")
            #expect(try await importer.runSweeps(after: "40d") == 1)

            #expect(try await importer.runImport(file) == [0, 0, 0])
            #expect(try await importer.requestInvitation(for: "ann").status == 404)
            #expect(try await importer.runImport([file[0], "ann,\(importer.timestamp(day: 665))"]) == [1, 0, 0])
        }
    }

    @Test func importAfterRestoreKeepsIDsRevocationsAndErasures() async throws {
        try await RecoveryFixture.with { fixture in
            let importer = try await ImportFixture(fixture.airmail)
            let file = ["external_id,token_sha256", "bob,"] + tokens.map { "ann,\(ImportFixture.hashToken($0))" }
            var accountID = ""
            try await fixture.backUpAndRestore {
                try await importer.runImport(file)
                accountID = try await importer.fetchAccountID(of: "ann")
                let deviceID = try await fixture.airmail.server.validateToken(tokens[0])["device_id"].string
                try await importer.admin.runJSONCommand("device", "revoke", deviceID, "--reason", "Stolen", "--yes")
                try await importer.admin.runJSONCommand(
                    "account", "erase", importer.fetchAccountID(of: "bob"), "--reason", "Asked", "--yes")
                _ = try await importer.runSweeps(after: "40d")
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                let rows =
                    [["line": 2, "origin": "table", "customer": "bob"] as JSON]
                    + tokens.map {
                        [
                            "line": 3, "origin": "table", "customer": "ann",
                            "token_hash": .string(ImportFixture.hashToken($0)),
                        ]
                    }
                let result = try await server.internal.withBearerToken(importer.admin.key).post(
                    "/admin/v1/imports/run", ["rows": .array(rows)])
                #expect(result["outcomes"] == ["skipped", "created", "created"], "\(result)")
                #expect(try await server.validateToken(tokens[0])["reason"] == "revoked")
                #expect(try await server.validateToken(tokens[1])["account_id"] == .string(accountID))
                let invitation = try await server.internal.withBearerToken(importer.legacyLoginKey).post(
                    "/v1/imports/invitations", ["external_id": "ann"])
                #expect(invitation.statusAndCode == "409 import_closed")
            }
        }
    }

    @Test(arguments: [(false, false), (true, false), (true, true)])
    func loginsThatShareAnonymousIDKeepTheirAccountIDsAfterRestore(wasAnonymous: Bool, isInBackup: Bool) async throws {
        try await RecoveryFixture.with { fixture in
            let importer = try await ImportFixture(fixture.airmail)
            func importAlias(_ alias: String, on server: Server) async throws -> JSON {
                let row: JSON = [
                    "line": 2, "origin": "transactions", "customer": "$RCAnonymousID:a", "alias": .string(alias),
                ]
                return try await server.internal.withBearerToken(importer.admin.key).post(
                    "/admin/v1/imports/run", ["rows": [row]]
                ).requireStatus(200)["account_ids"][0]
            }
            let anonymousID = "$RCAnonymousID:a"
            var accountIDs: [String: JSON] = [:]
            if isInBackup { _ = try await importAlias(anonymousID, on: fixture.airmail.server) }
            try await fixture.backUpAndRestore {
                for alias in (wasAnonymous ? [anonymousID] : []) + ["ann", "bob"] {
                    accountIDs[alias] = try await importAlias(alias, on: fixture.airmail.server)
                }
                #expect(accountIDs["ann"] != accountIDs["bob"])
                if wasAnonymous { #expect(accountIDs["ann"] == accountIDs[anonymousID]) }
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                for alias in ["bob", "ann"] {
                    #expect(try await importAlias(alias, on: server) == accountIDs[alias], "\(alias)")
                }
            }
        }
    }

    @Test func returningLoginKeepsRowsOfErasedAccountOutAfterRestore() async throws {
        try await RecoveryFixture.with { fixture in
            let importer = try await ImportFixture(fixture.airmail)
            func importPayment(by alias: String, on day: Int, to server: Server) async throws -> JSON {
                let row: JSON = [
                    "line": 2, "origin": "transactions", "customer": "$RCAnonymousID:a", "alias": .string(alias),
                    "store": "amazon", "starts_at": .int(importer.timestamp(day: day)),
                    "ends_at": .int(importer.timestamp(day: day + 30)),
                ]
                return try await server.internal.withBearerToken(importer.admin.key)
                    .post("/admin/v1/imports/run", ["rows": [row]]).requireStatus(200).json
            }
            var successorID = JSON.null
            try await fixture.backUpAndRestore(syncingClock: true) {
                for alias in ["$RCAnonymousID:a", "ann"] {
                    _ = try await importPayment(by: alias, on: -9, to: fixture.airmail.server)
                }
                try await importer.admin.runJSONCommand(
                    "account", "erase", importer.fetchAccountID(of: "ann"), "--reason", "Ticket 1", "--yes")
                #expect(try await importer.runSweeps(after: "40d") == 1)
                successorID = try await importPayment(by: "ann", on: 41, to: fixture.airmail.server)["account_ids"][0]
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                #expect(try await importPayment(by: "ann", on: -9, to: server)["outcomes"][0] == "skipped")
                #expect(try await importPayment(by: "ann", on: 41, to: server)["account_ids"][0] == successorID)
            }
        }
    }

    @Test func erasedLoginDoesNotReceiveSuccessorThatAnotherLoginClaimed() async throws {
        try await ImportFixture.with { importer in
            func importPayment(by ids: String, on day: Int) async throws {
                try await importer.runImport([
                    "rc_original_app_user_id,rc_last_seen_app_user_id_alias,store,start_time,end_time",
                    "\(ids),amazon,\(importer.timestamp(day: day)),\(importer.timestamp(day: day + 365))",
                ])
            }
            try await importPayment(by: "$RCAnonymousID:a,ann", on: -9)
            try await importer.admin.runJSONCommand(
                "account", "erase", importer.fetchAccountID(of: "ann"), "--reason", "Ticket 1", "--yes")
            #expect(try await importer.runSweeps(after: "40d") == 1)
            for ids in ["$RCAnonymousID:a,", "$RCAnonymousID:a,bob", "ann,"] {
                try await importPayment(by: ids, on: 41)
            }
            #expect(try await importer.logIn("ann").accountID != importer.logIn("bob").accountID)
        }
    }

    @Test func signingOutLastDeviceLeavesLegacyLoginOpen() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport(["external_id", "ann"])
            let devices = try await [importer.logIn("ann"), importer.logIn("ann")]
            for (device, status) in zip(devices, [409, 201]) {
                try await device.http.delete("/v1/devices/\(device.registration["device_id"].string)?confirm=true")
                    .requireStatus(204)
                #expect(try await importer.requestInvitation(for: "ann").status == status)
            }
            #expect(try await importer.logIn("ann").accountID == devices[0].accountID)
        }
    }

    @Test func uuidInEitherCaseIsOneCustomer() async throws {
        try await ImportFixture.with { importer in
            let id = "0b0e5c52-7d0c-4f0e-9a55-3a1f6f0c2d11"
            try await importer.runImport(["external_id", id.uppercased()])
            #expect(try await importer.runImport(["external_id", id]) == [0, 0, 1])
            #expect(try await importer.logIn(id).accountID == importer.logIn(id.uppercased()).accountID)
        }
    }

    @Test(arguments: Release.since3d98b4d)
    func migratedRecordsDeriveTheReleasedLedger(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let database = fixture.airmail.database
            let ledgerQuery = """
                SELECT string_agg(entry::text, ' ' ORDER BY id) FROM ledger_entries AS entry
                WHERE account_id IN (SELECT account_id FROM import_records)
                """
            let before = try await database.executeSQL(ledgerQuery)
            #expect(try await database.executeSQL("SELECT count(*) FROM import_records") == "3")
            // A row that gives no time makes the server derive the account's imported time again.
            let members = fixture.recordedState["members"].fields.filter { $0.key.hasPrefix("imported ") }.values
            let rows: [JSON] = members.map {
                [
                    "line": 2, "origin": "transactions", "customer": $0["external_id"], "is_auto_renewable": false,
                    "has_entitlement": false,
                ]
            }
            let result = try await fixture.admin.post("/admin/v1/imports/run", ["rows": .array(rows)]).requireStatus(
                200)
            #expect(result["account_ids"].items == members.map { $0["account_id"] } && !rows.isEmpty)
            #expect(try await database.executeSQL(ledgerQuery) == before)
        }
    }
}
