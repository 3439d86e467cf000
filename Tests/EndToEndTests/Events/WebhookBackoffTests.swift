import HTTPServer
import TestSupport
import Testing

extension LoopbackServer {
    fileprivate var events: [JSON] { get async { await requests.map { JSON(parsing: $0.body) } } }
}

@Suite struct WebhookBackoffTests {
    private static let lateAccountID = "ffffffff-ffff-4fff-bfff-ffffffffffff"

    private func withWebhook(_ body: (Airmail, TestOperator, LoopbackServer, _ id: String) async throws -> Void)
        async throws
    {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("ada", as: "admin")
            let receiver = try LoopbackServer()
            let id = try await admin.runJSONCommand("webhook", "add", receiver.url, "--reason", "Push")["webhook_id"]
                .string
            try await body(airmail, admin, receiver, id)
        }
    }

    /// Returns SQL that inserts sequentially numbered events, as one contiguous burst per account.
    private func makeBurstSQL(accountCount count: Int, eventsPerAccount eventCount: Int) -> String {
        """
        INSERT INTO events (type, at, account_id, data)
        SELECT 'device.renamed', now(), md5((n / \(eventCount))::text)::uuid, jsonb_build_object('n', n)
        FROM generate_series(0, \(count * eventCount - 1)) AS n;
        """
    }

    private let lateEventSQL =
        "INSERT INTO events (type, at, account_id) VALUES ('device.joined', now(), '\(lateAccountID)');"

    /// Commits an event and waits until a temporary control webhook receives it. By then, delivery to every other
    /// eligible webhook has started.
    private func commitEventAndAwaitDispatch(_ airmail: Airmail, _ admin: TestOperator) async throws {
        let controlReceiver = try LoopbackServer()
        await controlReceiver.setResponder { _ in HTTPResponse(status: 204) }
        let id = try await admin.runJSONCommand("webhook", "add", controlReceiver.url, "--reason", "Witness")[
            "webhook_id"
        ].string
        try await airmail.database.executeSQL(lateEventSQL)
        try await waitUntil("the control webhook receives the event") { await !controlReceiver.requests.isEmpty }
        try await admin.runJSONCommand("webhook", "remove", id, "--reason", "Done", "--yes")
    }

    @Test func serveAwaitsDeliveryInFlightOnShutdown() async throws {
        try await withWebhook { airmail, _, receiver, _ in
            await receiver.setResponder { _ in
                try await waitUntil("shutdown has started") {
                    airmail.server.logLines.contains { $0["message"] == "stopping" }
                }
                // Delays the response by 1 s, so a server that does not await its jobs would exit mid-delivery.
                try await Task.sleep(for: .seconds(1))
                return HTTPResponse(status: 204)
            }
            try await airmail.database.executeSQL(lateEventSQL)
            try await waitUntil("the delivery is in flight") { await !receiver.requests.isEmpty }
            #expect(try await airmail.server.program.stop().status == 0)
            #expect(try await airmail.database.executeSQL("SELECT count(*) FROM webhook_deliveries") == "0")
            #expect(airmail.server.logLines.last?["message"] == "stopped")
        }
    }

    @Test func blockedBurstDoesNotDelayOtherAccount() async throws {
        try await withWebhook { airmail, _, receiver, _ in
            await receiver.setResponder { _ in
                try await waitUntil("the late event is delivered") {
                    await receiver.events.contains { $0["type"] == "device.joined" }
                }
                return HTTPResponse(status: 204)
            }
            try await airmail.database.executeSQL(makeBurstSQL(accountCount: 1, eventsPerAccount: 400))
            try await waitUntil("burst delivery starts") { await !receiver.requests.isEmpty }
            try await airmail.database.executeSQL(lateEventSQL)
            let index = try await waitUntil("the late event is delivered") { () -> Int? in
                await receiver.events.firstIndex { $0["type"] == "device.joined" }
            }
            #expect(index < 8)
        }
    }

    @Test func burstsAreDeliveredRoundRobinInPerAccountOrder() async throws {
        try await withWebhook { airmail, _, receiver, _ in
            await receiver.setResponder { _ in HTTPResponse(status: 204) }
            try await airmail.database.executeSQL(
                "BEGIN; \(makeBurstSQL(accountCount: 12, eventsPerAccount: 10)) \(lateEventSQL) COMMIT")
            try await waitUntil("all events are delivered") { await receiver.requests.count >= 121 }
            let events = await receiver.events
            #expect(try #require(events.firstIndex { $0["type"] == "device.joined" }) < 80)
            let numbers = try events.filter { $0["type"] == "device.renamed" }.map { try $0["data"]["n"].int }
            #expect(numbers.sorted() == Array(0..<120))
            #expect(Dictionary(grouping: numbers) { $0 / 10 }.values.allSatisfy { $0 == $0.sorted() })
        }
    }

    @Test func status410DisablesWebhookAndRetryDeliversBacklog() async throws {
        try await withWebhook { airmail, admin, receiver, id in
            await receiver.setResponder { _ in HTTPResponse(status: 410) }
            try await airmail.database.executeSQL(makeBurstSQL(accountCount: 1, eventsPerAccount: 2))
            try await waitUntil("the webhook is disabled") {
                try await admin.runCommand("webhook", "list").stdout.contains("Disabled")
            }
            await receiver.setResponder { _ in HTTPResponse(status: 204) }
            try await airmail.advanceClock("5d")
            try await commitEventAndAwaitDispatch(airmail, admin)
            #expect(await receiver.requests.count == 1)

            try await admin.runJSONCommand("webhook", "retry", id, "--reason", "It is back")
            try await waitUntil("3 events are delivered") { await Set(receiver.events.dropFirst()).count == 3 }
            #expect(try await admin.runJSONCommand("webhook", "list")["webhooks"][0]["disabled_at"] == .missing)
        }
    }

    @Test func roundRobinResumesAtNextAccountAfterPause() async throws {
        try await withWebhook { airmail, _, receiver, _ in
            await receiver.setResponder { _ in HTTPResponse(status: 429, headers: [("Retry-After", "3600")]) }
            try await airmail.database.executeSQL(
                "BEGIN; \(makeBurstSQL(accountCount: 8, eventsPerAccount: 5)) \(lateEventSQL) COMMIT")
            try await waitUntil("the first eight accounts have failed") {
                try await airmail.database.executeSQL("SELECT count(*) FROM webhook_deliveries WHERE failures > 0")
                    == "8"
            }
            try await airmail.advanceClock("2h")
            try await waitUntil("the ninth account's event is delivered") {
                await receiver.events.contains { $0["type"] == "device.joined" }
            }
        }
    }

    @Test(arguments: [429, 502, 504]) func failingAccountDoesNotStarveOtherAccounts(status: Int) async throws {
        try await withWebhook { airmail, _, receiver, _ in
            await receiver.setResponder { request in
                HTTPResponse(status: JSON(parsing: request.body)["type"] == "device.renamed" ? status : 204)
            }
            let otherAccountSQL = String(repeating: lateEventSQL, count: 40)
            try await airmail.database.executeSQL(
                "BEGIN; \(makeBurstSQL(accountCount: 1, eventsPerAccount: 200)) \(otherAccountSQL) COMMIT")
            try await waitUntil("the other account's events are delivered") {
                await receiver.events.count { $0["type"] == "device.joined" } >= 40
            }
            #expect(await receiver.events.count { $0["type"] == "device.renamed" } < 10)
        }
    }

    @Test func accountThatCausedPauseIsDeliveredLast() async throws {
        try await withWebhook { airmail, _, receiver, _ in
            await receiver.setResponder { _ in HTTPResponse(status: 429, headers: [("Retry-After", "3600")]) }
            try await airmail.database.executeSQL(lateEventSQL)
            try await waitUntil("the delivery fails") {
                try await airmail.database.executeSQL("SELECT count(*) FROM webhook_deliveries WHERE failures > 0")
                    == "1"
            }
            await receiver.setResponder { _ in HTTPResponse(status: 204) }
            try await airmail.database.executeSQL(
                """
                BEGIN; \(lateEventSQL) \(makeBurstSQL(accountCount: 1, eventsPerAccount: 3))
                UPDATE webhook_deliveries SET due_at = now(); UPDATE webhooks SET paused_until = now(); COMMIT
                """)
            try await waitUntil("all events are delivered") { await receiver.events.count == 6 }
            #expect(await receiver.events.suffix(2).allSatisfy { $0["type"] == "device.joined" })
        }
    }

    @Test func retryDeliversEventsQueuedBehindFailure() async throws {
        try await withWebhook { airmail, admin, receiver, id in
            await receiver.setResponder { _ in HTTPResponse(status: 429, headers: [("Retry-After", "3600")]) }
            try await airmail.database.executeSQL(makeBurstSQL(accountCount: 1, eventsPerAccount: 3))
            try await waitUntil("the webhook is paused") {
                try await admin.runCommand("webhook", "list").stdout.contains("Paused")
            }
            await receiver.setResponder { _ in HTTPResponse(status: 204) }
            try await admin.runJSONCommand("webhook", "retry", id, "--reason", "It is back")
            try await waitUntil("3 events are delivered") { await Set(receiver.events.dropFirst()).count == 3 }
        }
    }

    @Test func retryAfterHeaderPausesDeliveries() async throws {
        try await withWebhook { airmail, admin, receiver, _ in
            await receiver.setResponder { _ in HTTPResponse(status: 429, headers: [("Retry-After", "3600")]) }
            try await airmail.database.executeSQL(makeBurstSQL(accountCount: 1, eventsPerAccount: 2))
            try await waitUntil("the webhook is paused") {
                try await admin.runCommand("webhook", "list").stdout.contains("Paused")
            }
            let retryDelaySQL = "SELECT due_at - failed_at FROM webhook_deliveries WHERE failures > 0"
            #expect(try await airmail.database.executeSQL(retryDelaySQL) == "01:00:00")
            await receiver.setResponder { _ in HTTPResponse(status: 204) }
            try await airmail.advanceClock("1800s")
            try await commitEventAndAwaitDispatch(airmail, admin)
            #expect(await receiver.requests.count == 1)

            try await airmail.advanceClock("1810s")
            try await waitUntil("3 events are delivered") { await Set(receiver.events.dropFirst()).count == 3 }
        }
    }
}
