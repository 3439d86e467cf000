import TestSupport
import Testing

/// Tests that workflows started on an earlier release continue after the upgrade.
@Suite struct ReleasedWorkflowTests {
    @Test(arguments: Release.since3d98b4d)
    func queuedGooglePlayTokenIsFetchedAndAcknowledged(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let purchase = fixture.recordedState["google_play"]["unfetched"]
            let acknowledgement = "\(try purchase["purchase_token"].string):acknowledge"
            await fixture.serveRecordedPlayResponses()
            try await fixture.airmail.database.executeSQL("UPDATE provider_errands SET due_at = '2000-01-01'")
            _ = try await waitUntil("the purchase is acknowledged") {
                await fixture.playAPI.requests.first { $0.path.hasSuffix(acknowledgement) }
            }
            let validation = try await Device(purchase["member"], on: fixture.server).validateToken()
            #expect(validation["expires_at"] == purchase["expires_at"])
        }
    }

    @Test(arguments: Release.since3d98b4d)
    func importedExternalIDRemainsSearchable(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let member = fixture.recordedState["members"]["imported ann@example.com"]
            let matches = try await fixture.admin.post("/admin/v1/account-searches", ["text": member["external_id"]])
            #expect(try matches.text.contains(member["account_id"].string))
        }
    }

    @Test(arguments: Release.since3d98b4d)
    func undoOfCompletedRecoveryRestoresPreviousKey(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let caseID = try fixture.recordedState["case_ids"]["completed"].string
            try await fixture.admin.post("/admin/v1/recoveries/\(caseID)/undo", ["reason": "Wrong caller"])
                .requireStatus(200)
            #expect(try await fixture.makeDevice("completed case's new device").validateToken()["reason"] == "revoked")
            let owner = fixture.recordedState["members"]["completed case"]
            let opened = try await fixture.admin.post(
                "/admin/v1/recoveries", ["recovery_key": owner["recovery_key"], "reason": "The owner called"])
            #expect(opened["account_id"] == owner["account_id"], "\(opened)")
        }
    }

    @Test(arguments: Release.since3d98b4d)
    func replayedPromoCodeIsNotRedeemedTwice(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let code = fixture.recordedState["members"]["restored"]["promo_code"]
            let response = try await fixture.makeDevice("restored").http.post("/v1/promo-codes/redeem", ["code": code])
            #expect(response["code"] == "promo_already_redeemed", "\(response)")
        }
    }

    @Test(arguments: Release.since3d98b4d)
    func consoleSessionStaysValidAndFormIsIdempotent(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let session = fixture.recordedState["console"]
            let browser = try ConsoleBrowser(cookie: session["cookie"].string, on: fixture.server.internal)
            let fields = try session["fields"].fields.mapValues { try $0.string }
            let response = try await browser.http.post(session["path"].string, form: fields).requireStatus(303)
            let page = try await browser.openPage(#require(response.headers["location"]))
            #expect(page.visibleText.contains("Written in the console"))
            let noteCount = try await fixture.airmail.database.executeSQL(
                "SELECT count(*) FROM event_texts WHERE event_texts::text LIKE '%Written in the console%'")
            #expect(noteCount == "1")
        }
    }
}
