import Foundation
import Postgres
import Synchronization
import TestSupport
import Testing

@Suite struct FeedTests {
    private func readAllEvents(_ server: Server, after cursor: inout String, limit: Int = 100) async throws -> [JSON] {
        var events: [JSON] = []
        while true {
            let page = try await server.sync.get("/v1/events?after=\(cursor)&limit=\(limit)").requireStatus(200)
            cursor = try page["cursor"].string
            guard !page["events"].items.isEmpty else { return events }
            events += page["events"].items
        }
    }

    @Test func feedListsEventsWithoutPersonalDataOrAuditRecords() async throws {
        try await RecoveryFixture.with { fixture in
            var cursor = "now"
            #expect(try await readAllEvents(fixture.airmail.server, after: &cursor) == [])
            let betty = try await fixture.adam.addDevice("Betty")
            try await betty.revokeDevice(fixture.adam).requireStatus(204)
            try await fixture.performAccountAction("freeze")
            let events = try await readAllEvents(fixture.airmail.server, after: &cursor, limit: 2)
            #expect(
                events.map { $0["type"] } == [
                    "invitation.created", "member.joined", "device.joined", "notice.created", "member.removed",
                    "device.revoked", "account.frozen",
                ])
            #expect(events[5]["device_id"] == .string(fixture.adam.id))

            cursor = ""
            let all = try await readAllEvents(fixture.airmail.server, after: &cursor)
            #expect(all.first?["type"] == "account.created" && all.suffix(7) == events[...])
            for text in ["Betty", "a call", "sam", betty.token] { #expect(!JSON.array(all).text.contains(text)) }
        }
    }

    @Test(arguments: [true, false])
    func lateCommittedEventIsReadOnceInCommitOrder(readsBeforeCommit: Bool) async throws {
        try await Airmail.with { airmail in
            let database = Database(try #require(ConnectionString(airmail.database.url)), maxConnections: 1)
            let phase = TransactionPhase()
            async let lateTransaction: Void = database.withTransaction(timeout: defaultTimeout) { connection in
                try connection.query(
                    "INSERT INTO events (type, at, account_id) VALUES ('late', now(), gen_random_uuid())")
                phase.number.store(1, ordering: .relaxed)
                while phase.number.load(ordering: .relaxed) < 2 { try connection.query("SELECT pg_sleep(0.01)") }
            }
            try await waitUntil("the transaction is open") { phase.number.load(ordering: .relaxed) == 1 }
            _ = try await airmail.server.createAccount()
            var cursor = ""
            var events = readsBeforeCommit ? try await readAllEvents(airmail.server, after: &cursor) : []
            #expect(events.count == (readsBeforeCommit ? 4 : 0))
            phase.number.store(2, ordering: .relaxed)
            try await lateTransaction
            await database.close()
            events += try await readAllEvents(airmail.server, after: &cursor)
            #expect(
                events.map { $0["type"] } == [
                    "account.created", "subscription.changed", "member.joined", "device.joined", "late",
                ])
        }
    }

    @Test func feedIsConsistentAcrossInstancesUnderConcurrentWrites() async throws {
        try await Airmail.with(["AIRMAIL_RATE_LIMITS": "off"]) { airmail in
            let servers = try await [airmail.server, airmail.addServer()]
            async let createdDevices = runConcurrently(30) { try await servers[$0 % 2].createAccount() }
            let feeds = try await runConcurrently(4) { reader in
                var cursor = ""
                var events = [JSON]()
                try await waitUntil("every event is read") {
                    events += try await readAllEvents(servers[reader % 2], after: &cursor, limit: 7)
                    return events.count >= 120
                }
                return events
            }
            let created = feeds[0].filter { $0["type"] == "account.created" }.map { $0["account_id"] }
            #expect(try await Set(createdDevices.map { JSON.string($0.accountID) }) == Set(created))
            #expect(Set(feeds).count == 1 && Set(feeds[0].map { $0["event_id"] }).count == 120)
        }
    }

    @Test func longPollsReleaseConnectionsAndWakeAcrossInstances() async throws {
        try await Airmail.with { airmail in
            let sync = airmail.server.sync
            let other = try await airmail.addServer()
            // A long poll that is never woken still returns the event after its 30 s timeout. A busy machine can cause
            // the same delay, so the test retries a slow attempt.
            try await waitUntil("polls are woken") {
                let cursor = try await sync.get("/v1/events")["cursor"].string
                let start = ContinuousClock.now
                // The poll count exceeds the connection pool's size.
                async let polls = runConcurrently(20) { _ in try await sync.get("/v1/events?after=\(cursor)&wait=30") }
                try await sync.get("/v1/events?after=\(cursor)&wait=1").requireStatus(200)
                try await airmail.server.internal.get("/readyz").requireStatus(200)
                let adam = try await other.createAccount()
                let receivedAccountIDs = try await Set(polls.map { $0["events"][0]["account_id"] })
                guard .now - start < .seconds(29) else { return false }
                #expect(receivedAccountIDs == [.string(adam.accountID)])
                return true
            }
        }
    }

    @Test func keyRevokedDuringLongPollIsUnauthorized() async throws {
        try await Airmail.with { airmail in
            let staff = try await airmail.createOperator("vic", as: "viewer")
            async let polls = [
                airmail.server.sync.get("/v1/events?wait=30"), staff.http.get("/admin/v1/events?wait=30"),
            ]
            try await airmail.server.sync.get("/v1/events?wait=1").requireStatus(200)
            try await airmail.runCommand("service-key", "revoke", "tests").requireSuccess()
            try await airmail.runCommand("operator", "revoke", "vic").requireSuccess()
            _ = try await airmail.server.createAccount()
            #expect(try await polls.countsByStatus == ["401 unauthorized": 2])
        }
    }

    @Test func cursorFromOtherEpochIsInvalid() async throws {
        try await Airmail.with { airmail in
            _ = try await airmail.server.createAccount()
            let sync = airmail.server.sync
            let cursor = try await airmail.server.sync.get("/v1/events")["cursor"].string
            #expect(try await sync.get("/v1/events?after=\(cursor)0").statusAndCode == "410 cursor_invalid")
            try await airmail.database.executeSQL("UPDATE feed_state SET epoch = DEFAULT")
            #expect(try await sync.get("/v1/events?after=\(cursor)").statusAndCode == "410 cursor_invalid")
            for query in ["after=7", "wait=-1", "limit=0"] {
                #expect(try await sync.get("/v1/events?\(query)").status == 422)
            }
        }
    }

    @Test func largePageQueryAvoidsFullTableScan() async throws {
        try await Airmail.with { airmail in
            try await airmail.database.executeSQL(
                "INSERT INTO events (type, at, account_id) SELECT 'old', now(), gen_random_uuid() FROM generate_series(1, 10000)"
            )
            try await airmail.server.sync.get("/v1/events?after=now").requireStatus(200)
            try await airmail.database.executeSQL("ANALYZE feed, events")
            #expect(try await airmail.server.sync.get("/v1/events?limit=1000")["events"].items.count == 1000)
            // PostgreSQL flushes a connection's read statistics no later than when the connection closes.
            try await airmail.server.program.stop()
            let rowsRead = try await waitUntil("the reads are counted") { () -> Int? in
                let count = try await airmail.database.executeSQL(
                    "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'events'")
                return Int(count).flatMap { $0 >= 1000 ? $0 : nil }
            }
            #expect(rowsRead < 2000)
        }
    }

    @Test func followCommandResumesAfterTruncatedLine() async throws {
        try await Airmail.with { airmail in
            let staff = try await airmail.createOperator("vic", as: "viewer")
            let path = airmail.homeDirectory + "/feed.jsonl"
            _ = try await airmail.server.createAccount()
            let follower = try await staff.startCommand(["events", "follow"])
            try await staff.runCommand("events", "follow", "--file", path, "--once").requireSuccess()
            try String(String(contentsOfFile: path, encoding: .utf8).dropLast(20)).write(
                toFile: path, atomically: true, encoding: .utf8)
            _ = try await airmail.server.createAccount()
            try await staff.runCommand("events", "follow", "--file", path, "--once", "--after", "now").requireSuccess()
            let saved = try String(contentsOfFile: path, encoding: .utf8)
            let lines = saved.split(separator: "\n")
            #expect(lines.count == 8)
            try await waitUntil("the follower's output matches the file") { follower.stdout == saved }
            let rest = try await staff.runCommand(
                "events", "follow", "--once", "--after", JSON(parsing: lines[6].utf8)["cursor"].string)
            #expect(rest.stdout == lines[7] + "\n")

            try await airmail.database.executeSQL("UPDATE feed_state SET epoch = DEFAULT")
            let stale = try await staff.runCommand("events", "follow", "--file", path, "--once")
            #expect(stale.status == 1 && stale.stderr.contains("Rename the file"))

            try "a shopping list".write(toFile: path, atomically: true, encoding: .utf8)
            #expect(
                try await staff.runCommand("events", "follow", "--file", path, "--json").statusAndCode
                    == "1 invalid_file")
            #expect(try String(contentsOfFile: path, encoding: .utf8) == "a shopping list")
        }
    }
}

private final class TransactionPhase: Sendable {
    let number = Atomic(0)
}
