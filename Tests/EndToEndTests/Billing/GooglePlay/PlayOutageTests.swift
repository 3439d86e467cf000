import Foundation
import HTTPServer
import TestSupport
import Testing

@Suite struct PlayOutageTests {
    @Test func acknowledgementIsRetriedAfterCrash() async throws {
        try await GooglePlayFixture.with { fixture in
            let monthly = fixture.makeSubscription(-1..<29)
            let program = fixture.airmail.server.program
            await fixture.google.storePurchases([monthly])
            await fixture.google.injectError { request in
                guard request.method == "POST" else { return nil }
                try await program.stop(with: SIGKILL)
                return 503
            }
            _ = try? await fixture.postPushMessage(
                MockPlayServer.makeEnvelope(4, for: monthly, at: fixture.unixTimestamp(0)))
            #expect(try await program.waitForExit().status == 128 + SIGKILL)
            #expect(try await fixture.countRows("ledger_entries WHERE source = 'google_play'") == 1)
            #expect(await fixture.getAcknowledgements(monthly) == [])

            await fixture.google.injectError { _ in nil }
            try await fixture.airmail.advanceClock("1min")
            let restarted = try await fixture.airmail.addServer()
            try await fixture.waitForFetchJobs()
            #expect(await fixture.getAcknowledgements(monthly) == ["acknowledge"])
            #expect(
                try await fixture.fetchSubscriptionSummary(of: fixture.adam.withServer(restarted)) == "active 29 renews"
            )
        }
    }

    @Test func outageIsReportedAndTwoInstancesAcknowledgeEachPurchaseOnce() async throws {
        try await GooglePlayFixture.with { fixture in
            let servers = [fixture.airmail.server, try await fixture.airmail.addServer()]
            let purchases = (1...6).map { fixture.makeSubscription(-1..<$0) }
            await fixture.google.storePurchases(purchases)
            await fixture.google.injectError { _ in 403 }
            let responses = try await runConcurrently(12) {
                try await fixture.postPushMessage(
                    MockPlayServer.makeEnvelope(4, for: purchases[$0 / 2], at: fixture.unixTimestamp(0)),
                    to: servers[$0 % 2])
            }
            #expect(responses.countsByStatus == ["200": 12])
            try await fixture.airmail.advanceClock("2h")
            let metrics = try await fixture.airmail.server.internal.get("/metrics").text
            let age = metrics.firstMatch(of: /airmail_provider_errand_age_seconds\{provider="google_play"\} (\d+)/)
            #expect(age.flatMap { Int($0.1) } ?? 0 >= 7200)
            let doctor = try await fixture.airmail.runCommand("doctor")
            #expect(doctor.status == 1 && doctor.stdout.contains("Console"))

            await fixture.google.injectError { _ in nil }
            try await fixture.airmail.advanceClock("10min")
            try await fixture.waitForFetchJobs()
            for purchase in purchases { #expect(await fixture.getAcknowledgements(purchase) == ["acknowledge"]) }
            #expect(await fixture.google.server.requests.count { $0.path.hasSuffix(":acknowledge") } == 6)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 6 renews")
        }
    }

    @Test func pendingFetchJobBlocksLapseRemovals() async throws {
        try await GooglePlayFixture.with { fixture in
            let importFixture = try await ImportFixture(fixture.airmail)
            let betty = try await fixture.airmail.server.createAccount()
            #expect(try await importFixture.runSweeps(after: "1h", "200d") == 0)
            let monthly = fixture.makeSubscription(229..<259)
            await fixture.google.storePurchases([monthly])
            await fixture.google.injectError { _ in 403 }
            try await fixture.postPushMessage(
                MockPlayServer.makeEnvelope(4, for: monthly, at: fixture.unixTimestamp(229))
            ).requireStatus(200)
            #expect(try await importFixture.runSweeps(after: "31d") == 0)
            #expect(try await fixture.airmail.runCommand("sweep").stdout.contains("fetched from Google Play"))

            await fixture.google.injectError { _ in nil }
            try await fixture.airmail.advanceClock("10min")
            try await fixture.waitForFetchJobs()
            #expect(try await importFixture.runSweeps(after: "1h") == 1)
            #expect(try await betty.validateToken()["reason"] == "removed")
            #expect(try await fixture.fetchSubscriptionSummary() == "active 259 renews")
        }
    }

    @Test func doctorReportsFetchJobOfDisabledProvider() async throws {
        try await Airmail.with { airmail in
            try await airmail.database.executeSQL(
                """
                INSERT INTO provider_errands (source, id, subject, created_at, due_at)
                VALUES ('google_play', 'play_1', '{}', now() - interval '2 days', now())
                """)
            let checks = try await airmail.runCommand("doctor", "--json").json["checks"].items
            #expect(checks.filter { $0["name"] == "errands" }.map { $0["status"] } == ["failed"])
        }
    }

    @Test func unknownTokenIsRetriedForThreeDays() async throws {
        try await GooglePlayFixture.with { fixture in
            let delayedPurchase = fixture.makeSubscription(-1..<29)
            let unknownPurchase = fixture.makeSubscription(-1..<99)
            for purchase in [delayedPurchase, unknownPurchase] {
                try await fixture.postPushMessage(
                    MockPlayServer.makeEnvelope(4, for: purchase, at: fixture.unixTimestamp(0))
                ).requireStatus(200)
            }
            _ = try await fixture.airmail.database.executeSQL("UPDATE provider_errands SET failures = 100")
            try await fixture.airmail.advanceClock("2d")
            try await waitUntil("both fail again") {
                try await fixture.countRows("provider_errands WHERE failures > 100") == 2
            }
            await fixture.google.storePurchases([delayedPurchase])
            try await fixture.airmail.advanceClock("2d")
            try await fixture.waitForFetchJobs()
            #expect(try await fixture.fetchSubscriptionSummary() == "active 29 renews")
        }
    }

    @Test func failingTokenDoesNotBlockOtherTokens() async throws {
        try await GooglePlayFixture.with { fixture in
            var failingSubscription = fixture.makeSubscription(-20..<10)
            var old = fixture.makeSubscription(-20..<10)
            for purchase in [failingSubscription, old] { try await fixture.sendNotification(4, purchase) }
            let failing = [failingSubscription.token, old.token]
            await fixture.google.injectError { request in failing.contains(where: request.path.hasSuffix) ? 500 : nil }
            var new = old.replace(with: "family", fixture.timestampRange(-1..<29))
            try await fixture.sendNotification(4, old, new)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 29 renews")

            failingSubscription.renew(fixture.timestampRange(10..<40))
            new.renew(fixture.timestampRange(29..<59))
            await fixture.google.storePurchases([failingSubscription, new])
            let requestCount = await fixture.google.server.requests.count { $0.path.hasSuffix(failing[1]) }
            let outcome = try await fixture.airmail.createOperator("ada", as: "admin").runMutation(
                "billing", "reconcile")
            #expect(outcome.status == 1 && outcome.stdout.contains("still returned 500"))
            #expect(try await fixture.fetchSubscriptionSummary() == "active 59 renews")
            #expect(await fixture.google.server.requests.count { $0.path.hasSuffix(failing[1]) } == requestCount)
        }
    }

    @Test func invalidTokenReturns422AndProviderErrorReturns503() async throws {
        try await GooglePlayFixture.with { fixture in
            let monthly = fixture.makeSubscription(-1..<29)
            let old = fixture.makeSubscription(-130 ..< -100)
            await fixture.google.storePurchases([monthly, old])
            for status in [401, 403, 429, 500, 503] {
                await fixture.google.injectError { _ in status }
                #expect(try await fixture.submitPurchase(monthly.token).statusAndCode == "503 unavailable")
            }
            await fixture.google.injectError { _ in nil }
            await fixture.google.markTokenGone(old)
            for token in ["unknown", "", "..", "two words", String(repeating: "x", count: 1001), old.token] {
                #expect(try await fixture.submitPurchase(token).statusAndCode == "422 purchase_invalid")
            }
            #expect(try await fixture.countRows("provider_messages") == 0)
            await fixture.google.invalidateAccessToken()
            #expect(
                try await fixture.submitPurchase(monthly.token)["subscription"]["expires_at"] == fixture.unixSeconds(29)
            )
            try await fixture.waitForFetchJobs()
            await fixture.google.server.setResponder { _ in HTTPResponse(status: 404) }
            #expect(try await fixture.submitPurchase(monthly.token).statusAndCode == "503 unavailable")
        }
    }

    @Test func pushIsStoredOnlyIfAuthenticAndParsable() async throws {
        try await GooglePlayFixture.with { fixture in
            let monthly = fixture.makeSubscription(-1..<29)
            await fixture.google.storePurchases([monthly])
            let envelope = MockPlayServer.makeEnvelope(4, for: monthly, at: fixture.unixTimestamp(0))
            let invalidClaims: [JSON] = [
                ["iss": "https://example.com"], ["aud": "other"], ["exp": .int(fixture.unixTimestamp(-1))],
                ["email": "other@example.iam.gserviceaccount.com"], ["email_verified": false],
            ]
            for token in invalidClaims.map({ fixture.google.issuer.sign(MockPlayServer.pushClaims.with($0)) }) + [
                "a.b.c"
            ] {
                #expect(
                    try await fixture.postPushMessage(envelope, bearerToken: token).statusAndCode
                        == "400 signature_invalid")
            }
            #expect(
                try await fixture.postPushMessage(["message": ["data": "!"]]).statusAndCode == "422 message_unreadable")
            #expect(try await fixture.countRows("provider_messages") == 0)

            let foreignNotification: JSON = [
                "packageName": "com.example.other",
                "subscriptionNotification": ["purchaseToken": .string(monthly.token)],
            ]
            for notification in [foreignNotification, ["testNotification": [:]], ["novelNotification": [:]]] {
                try await fixture.postPushMessage(
                    MockPlayServer.makeEnvelope(notification, at: fixture.unixTimestamp(0))
                ).requireStatus(200)
            }
            #expect(try await fixture.countRows("purchases") == 0)
            #expect(fixture.airmail.server.log.contains("com.example.other"))
            for _ in 1...2 { try await fixture.postPushMessage(envelope).requireStatus(200) }
            #expect(try await fixture.countRows("provider_messages WHERE channel = 'notification'") == 3)
        }
    }

    @Test func missingOrInvalidSettingsAreNamedInErrors() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            for path in ["/v1/providers/google-play", "/v1/purchases/google-play"] {
                let response = try await adam.http.post(path, ["purchase_token": "x"])
                #expect(response.status == 404 && response.text.contains("AIRMAIL_GOOGLE_PLAY_PACKAGE"))
            }
            let invalidSettings = [
                "AIRMAIL_GOOGLE_PLAY_PACKAGE": "a/b", "AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT": "hunter2",
                "AIRMAIL_GOOGLE_PLAY_PRODUCTS": "pass=soon", "AIRMAIL_GOOGLE_PLAY_PUSH_EMAIL": "nobody",
                "AIRMAIL_GOOGLE_PLAY_API_URL": "http://127.0.0.1/androidpublisher/v3",
            ]
            let outcome = try await airmail.runCommand("serve", environment: invalidSettings)
            #expect(outcome.status == 1 && !outcome.stderr.contains("hunter2"))
            for name in invalidSettings.keys { #expect(outcome.stderr.contains(name)) }
        }
    }
}
