import HTTPServer
import TestSupport
import Testing

@Suite struct WebhookBatchTests {
    private struct Fixture {
        let airmail: Airmail
        let receiver: LoopbackServer

        var events: [JSON] { get async { await receiver.requests.map { JSON(parsing: $0.body) } } }

        /// Commits `eventCount` events, numbered in `data.n` and dealt to `accountCount` accounts in turn.
        func commitBacklog(eventCount: Int, accountCount: Int, followedBy sql: String = "") async throws {
            try await airmail.database.executeSQL(
                """
                BEGIN;
                INSERT INTO events (type, at, account_id, data)
                SELECT 'subscription.changed', now(), md5((n % \(accountCount))::text)::uuid, jsonb_build_object('n', n)
                FROM generate_series(0, \(eventCount - 1)) AS n;
                \(sql)
                COMMIT
                """)
        }

        func countDeliveries(where condition: String = "true") async throws -> Int? {
            Int(try await airmail.database.executeSQL("SELECT count(*) FROM webhook_deliveries WHERE \(condition)"))
        }
    }

    private func withWebhook(_ body: (Fixture) async throws -> Void) async throws {
        try await Airmail.with { airmail in
            let receiver = try LoopbackServer()
            await receiver.setResponder { _ in HTTPResponse(status: 204) }
            try await airmail.createOperator("ada", as: "admin")
                .runJSONCommand("webhook", "add", receiver.url, "--reason", "Push")
            try await body(Fixture(airmail: airmail, receiver: receiver))
        }
    }

    @Test(arguments: [1, 8, 50, 400])
    func backlogIsDeliveredOnceInAccountOrderWithFewTransactions(accountCount: Int) async throws {
        try await withWebhook { fixture in
            try await fixture.airmail.database.executeSQL(
                """
                CREATE SEQUENCE batch_count;
                CREATE FUNCTION count_batch() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
                    AS $$ BEGIN PERFORM nextval('batch_count'); RETURN NULL; END $$;
                CREATE TRIGGER count_batch AFTER DELETE ON webhook_deliveries EXECUTE FUNCTION count_batch()
                """)
            try await fixture.commitBacklog(eventCount: 400, accountCount: accountCount)
            try await waitUntil("all events are delivered") { await fixture.receiver.requests.count >= 400 }
            try await waitUntil("all results are recorded") { try await fixture.countDeliveries() == 0 }
            let numbers = try await fixture.events.map { try $0["data"]["n"].int }
            #expect(numbers.sorted() == Array(0..<400))
            #expect(Dictionary(grouping: numbers) { $0 % accountCount }.values.allSatisfy { $0 == $0.sorted() })
            let batchCount = try await fixture.airmail.database.executeSQL("SELECT last_value FROM batch_count")
            #expect(try #require(Int(batchCount)) < 200)
        }
    }

    @Test(arguments: ["device.revoked", "account.frozen", "account.removed"])
    func urgentEventPrecedesBacklogButNotItsOwnAccountsEvents(type: String) async throws {
        try await withWebhook { fixture in
            // This account is the last in round-robin order.
            let accountID = "ffffffff-ffff-4fff-bfff-ffffffffffff"
            try await fixture.commitBacklog(
                eventCount: 600, accountCount: 600,
                followedBy: """
                    INSERT INTO events (type, at, account_id)
                    VALUES ('device.renamed', now(), '\(accountID)'), ('\(type)', now(), '\(accountID)');
                    """)
            let index = try await waitUntil("the urgent event is delivered") { () -> Int? in
                await fixture.events.firstIndex { $0["type"] == .string(type) }
            }
            #expect(index < 300)
            let ownEvents = await fixture.events.filter { $0["account_id"] == .string(accountID) }
            #expect(ownEvents.map { $0["type"] } == ["device.renamed", .string(type)])
        }
    }

    @Test func eachFailureInBatchIsRetriedAlone() async throws {
        try await withWebhook { fixture in
            await fixture.receiver.setResponder { request in
                let isAccepted = try JSON(parsing: request.body)["data"]["n"].int % 10 != 0
                return isAccepted
                    ? HTTPResponse(status: 204) : HTTPResponse(status: 500, headers: [("Retry-After", "3600")])
            }
            try await fixture.commitBacklog(eventCount: 200, accountCount: 33)
            try await waitUntil("only the failures are left") {
                try await fixture.countDeliveries(where: "failures = 1 AND due_at = failed_at + '1 hour'") == 20
                    ? fixture.countDeliveries() == 20 : false
            }
            #expect(await fixture.receiver.requests.count == 200)
        }
    }

    @Test func pauseStopsBatchAndReleasesUnsentDeliveries() async throws {
        try await withWebhook { fixture in
            await fixture.receiver.setResponder { request in
                try JSON(parsing: request.body)["data"]["n"].int == 40
                    ? HTTPResponse(status: 429, headers: [("Retry-After", "3600")]) : HTTPResponse(status: 204)
            }
            try await fixture.commitBacklog(eventCount: 100, accountCount: 1)
            try await waitUntil("the failure is recorded") {
                try await fixture.countDeliveries(where: "failures > 0") == 1
            }
            #expect(try await fixture.countDeliveries(where: "due_at <= now()") == 59)
            #expect(await fixture.receiver.requests.count == 41)
        }
    }

    @Test func shutdownReleasesUnsentDeliveries() async throws {
        try await withWebhook { fixture in
            await fixture.receiver.setResponder { [server = fixture.airmail.server] request in
                if try JSON(parsing: request.body)["data"]["n"].int == 40 {
                    try await waitUntil("shutdown has started") {
                        server.logLines.contains { $0["message"] == "stopping" }
                    }
                }
                return HTTPResponse(status: 204)
            }
            try await fixture.commitBacklog(eventCount: 2000, accountCount: 1)
            try await waitUntil("the blocked delivery is in flight") { await fixture.receiver.requests.count > 40 }
            #expect(try await fixture.airmail.server.program.stop().status == 0)
            let requestCount = await fixture.receiver.requests.count
            #expect(try await fixture.countDeliveries() == 2000 - requestCount)
            #expect(try await fixture.countDeliveries(where: "due_at > now() AND failures = 0") == 0)
        }
    }

    @Test func webhookAndFeedEncodeSameEvent() async throws {
        try await withWebhook { fixture in
            try await fixture.airmail.database.executeSQL(
                #"""
                INSERT INTO events (type, at, account_id, data, device_id, member_id)
                VALUES ('new."type"', to_timestamp(1800000000), md5('')::uuid, '{"a_b": ["\"é\n", 1.5, null, {}]}',
                        md5('')::uuid, md5('a')::uuid)
                """#)
            let message = try await waitUntil("the event is delivered") { await fixture.events.first }
            let page = try await fixture.airmail.server.sync.get("/v1/events").requireStatus(200)
            let expectedEvent: JSON = [
                "event_id": message["event_id"], "type": #"new."type""#, "at": 1_800_000_000, "cursor": page["cursor"],
                "account_id": "d41d8cd9-8f00-b204-e980-0998ecf8427e",
                "device_id": "d41d8cd9-8f00-b204-e980-0998ecf8427e",
                "member_id": "0cc175b9-c0f1-b6a8-31c3-99e269772661",
                "data": JSON(parsing: Array(#"{"a_b":["\"é\n",1.5,null,{}]}"#.utf8)),
            ]
            #expect(page["events"] == [expectedEvent])
            #expect(message.fields == expectedEvent.fields.merging(["timestamp": "2027-01-15T08:00:00Z"]) { $1 })
        }
    }
}
