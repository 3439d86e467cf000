import HTTPServer
import TestSupport
import Testing

@Suite struct PlayFetchJobTests {
    @Test func droppingFailingJobResumesLapseRemovals() async throws {
        try await GooglePlayFixture.with { fixture in
            let importFixture = try await ImportFixture(fixture.airmail)
            #expect(try await importFixture.runSweeps(after: "1h", "200d") == 0)
            let purchase = fixture.makeSubscription(229..<259)
            await fixture.google.injectError(reason: "backendError") { _ in 500 }
            try await fixture.postPushMessage(
                MockPlayServer.makeEnvelope(4, for: purchase, at: fixture.unixTimestamp(229))
            ).requireStatus(200)
            let admin = try await fixture.airmail.createOperator("ada", as: "admin")
            let job = try await admin.runJSONCommand("billing", "jobs")["jobs"][0]
            #expect(job["pauses_removals"] == true)
            #expect(try job["last_error"].string.contains("500 (backendError)"))
            let jobId = try job["id"].string
            let table = try await admin.runCommand("billing", "jobs").stdout
            #expect(table.contains(jobId) && !table.contains(purchase.token))
            #expect(try await importFixture.runSweeps(after: "31d") == 0)

            let support = try await fixture.airmail.createOperator("sam", as: "support")
            #expect(try await support.runMutation("billing", "drop-job", jobId).statusAndCode == "1 forbidden")
            #expect(try await admin.runMutation("billing", "drop-job", purchase.token).statusAndCode == "1 not_found")
            #expect(try await fixture.countRows("provider_errands") == 1)
            #expect(try await admin.runMutation("billing", "drop-job", jobId).status == 0)
            #expect(try await admin.runJSONCommand("billing", "jobs")["total"] == 0)
            #expect(try await importFixture.runSweeps(after: "1h") == 1)
        }
    }

    @Test(arguments: [false, true]) func failingPredecessorDelaysTokenOnlyWithinRetryWindow(isRecent: Bool) async throws
    {
        try await GooglePlayFixture.with { fixture in
            var predecessor = fixture.makeSubscription(-20..<10)
            let successor = predecessor.replace(
                with: "family", (isRecent ? currentUnixTime() : fixture.unixTimestamp(-1))..<fixture.unixTimestamp(29))
            await fixture.google.storePurchases([predecessor, successor])
            let failingToken = predecessor.token
            await fixture.google.injectError { $0.path.hasSuffix(failingToken) ? 500 : nil }
            if isRecent {
                #expect(try await fixture.submitPurchase(successor.token).statusAndCode == "503 unavailable")
            } else {
                try await fixture.sendNotification(4, successor)
                #expect(try await fixture.fetchSubscriptionSummary() == "active 29 renews")
                #expect(await fixture.getAcknowledgements(successor) == ["acknowledge"])
            }
        }
    }

    @Test func dailyFetchRetriesOnlyFailingToken() async throws {
        try await GooglePlayFixture.with(["AIRMAIL_SWEEP_EVERY": "1s"]) { fixture in
            var failing = fixture.makeSubscription(-1..<29)
            let healthy = fixture.makeSubscription(-1..<20)
            for purchase in [failing, healthy] { try await fixture.sendNotification(4, purchase) }
            let completedRun = "billing_jobs WHERE job = 'history' AND runner IS NULL AND failure IS NULL"
            try await waitUntil("the first run completes") { try await fixture.countRows(completedRun) == 1 }

            let failingToken = failing.token
            await fixture.google.injectError { $0.path.hasSuffix(failingToken) ? 500 : nil }
            try await fixture.airmail.advanceClock("25h")
            try await waitUntil("the next run is scheduled a day after the second") {
                try await fixture.countRows("\(completedRun) AND due_at > now() + interval '48 hours'") == 1
            }
            #expect(try await fixture.countRows("provider_errands") == 1)

            failing.renew(fixture.timestampRange(29..<59))
            await fixture.google.storePurchases([failing])
            await fixture.google.injectError { _ in nil }
            let healthyRequestCount = await fixture.google.server.requests.count { $0.path.hasSuffix(healthy.token) }
            try await fixture.airmail.advanceClock("2h")
            try await fixture.waitForFetchJobs()
            #expect(try await fixture.fetchSubscriptionSummary() == "active 59 renews")
            #expect(
                await fixture.google.server.requests.count { $0.path.hasSuffix(healthy.token) } == healthyRequestCount)
        }
    }

    @Test func errorsAreReportedAndRetriedByReason() async throws {
        try await GooglePlayFixture.with { fixture in
            let cases: [(status: Int, reason: String, advice: String, requestCount: Int)] = [
                (403, "accessNotConfigured", "Enable the Google Play Android Developer API", 1),
                (403, "quotaExceeded", "after retries", 2), (403, "novelReason", "returned", 1),
                (401, "permissionDenied", "48 hours", 2), (404, "applicationNotFound", "GOOGLE_PLAY_PACKAGE", 1),
            ]
            for expected in cases {
                let token = fixture.makeSubscription(-1..<29).token
                let status = expected.status
                await fixture.google.injectError(reason: expected.reason) { _ in status }
                let response = try await fixture.submitPurchase(token)
                #expect(response.statusAndCode == "503 unavailable")
                #expect(response.text.contains("\(status) (\(expected.reason))"))
                #expect(response.text.contains(expected.advice))
                #expect(response.text.contains("48 hours") == (expected.reason == "permissionDenied"))
                #expect(
                    await fixture.google.server.requests.count { $0.path.hasSuffix(token) } == expected.requestCount)
            }
        }
    }
}
