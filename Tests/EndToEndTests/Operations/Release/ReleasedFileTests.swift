import Foundation
import TestSupport
import Testing

/// Tests the files that a release's CLI saved. `ReleasedCacheTests` covers the device cache.
@Suite struct ReleasedFileTests {
    @Test(arguments: Release.all)
    func savedLoginResumesSavedFeed(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let directory = fixture.airmail.homeDirectory + "/.config/airmail"
            let feed = fixture.airmail.homeDirectory + "/feed.jsonl"
            // Only the port differs from the server that the release logged in to.
            let login = try release.readText("login.json").replacing(/http:[^"]+/, with: fixture.server.internal.url)
            try FileManager.default.createDirectory(atPath: directory, withIntermediateDirectories: true)
            try login.write(toFile: "\(directory)/login.json", atomically: false, encoding: .utf8)
            try FileManager.default.copyItem(atPath: release.makePath("feed.jsonl"), toPath: feed)
            let newDevice = try await fixture.server.createAccount()

            try await fixture.airmail.runCommand("events", "follow", "--once", "--file", feed).requireSuccess()
            let lines = try String(contentsOfFile: feed, encoding: .utf8).split(separator: "\n")
            let events = lines.map { JSON(parsing: $0.utf8) }
            #expect(events.contains { $0["account_id"] == .string(newDevice.accountID) })
            #expect(Set(events.map { $0["event_id"] }).count == events.count)

            let fullFeedOutput = try await fixture.airmail.runCommand("events", "follow", "--once").requireSuccess()
                .stdout
            for (line, saved) in zip(fullFeedOutput.split(separator: "\n"), try release.readJSONLines("feed.jsonl")) {
                #expect(JSON(parsing: line.utf8).findRegressions(since: saved) == [])
            }
            #expect(fullFeedOutput.split(separator: "\n").count >= lines.count)
        }
    }

    @Test(arguments: Release.all)
    func restoreReplaysSavedFeed(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            // Simulates a backup taken before the revocation.
            let revoked = try fixture.makeDevice("revoked")
            try await fixture.airmail.database.executeSQL(
                "UPDATE devices SET revoked_at = NULL, revoked_by = NULL WHERE id = '\(revoked.id)'")
            let report = try await fixture.airmail
                .runCommand("restore", "finish", "--events", release.makePath("feed.jsonl"), "--json").requireSuccess()
                .json
            #expect(try [report["events"], report["revoked"]] == [.int(release.readJSONLines("feed.jsonl").count), 1])
            #expect(try await revoked.validateToken()["reason"] == "revoked")
        }
    }
}
