import Foundation
import TestSupport
import Testing

@Suite struct ImportCommandTests {
    @Test func fileErrorAfterFirstBatchWritesNothing() async throws {
        try await ImportFixture.with { importer in
            let date = importer.timestamp(day: 9)
            let rows = (1...1100).map { "uid\($0),Al,\(date)" }
            let header = "external_id,name,expires_at"
            let files = [
                ([header] + rows + ["uid0,Bo", "Berg,\(date)"], "On line 1102, the row has 2 cells"),
                ([header] + rows + ["uid0 ,Bo,\(date)"], "On line 1102, in external_id"),
                (["external_id,name,valid_until"] + rows, "column 3 ('valid_until')"),
                ([header] + rows.map { "'\($0)" }, "Every id starts with an apostrophe"),
            ]
            for (lines, expectedMessage) in files {
                let outcome = try await importer.admin.runCommand(
                    "import", "run", "-", stdin: lines.joined(separator: "\n"))
                #expect(outcome.status == 1 && outcome.stderr.contains(expectedMessage), "\(outcome)")
            }
            #expect(try await importer.countRows("accounts") == 0)
        }
    }

    @Test func customerInSeveralBatchesIsCountedAndMappedOnce() async throws {
        try await ImportFixture.with { importer in
            let end = importer.timestamp(day: 9)
            // The last row moves the anonymous id from its own account to the account of `ann`.
            let lines =
                ["rc_original_app_user_id,rc_last_seen_app_user_id_alias,store,end_time"]
                + ["$RCAnonymousID:1,,promotional,\(end)", "ann,,promotional,\(end)"]
                + (0..<2100).map { "=user\($0 % 3),,promotional,\(end)" } + ["$RCAnonymousID:1,ann,promotional,\(end)"]
            #expect(try await importer.runImport(Array(lines.dropLast()), "--dry-run") == [5, 0, 0])
            let mapPath = "\(importer.airmail.homeDirectory)/map.csv"
            #expect(try await importer.runImport(lines, "--map-out", mapPath) == [5, 0, 0])

            let ann = try await importer.fetchAccountID(of: "ann")
            var expectedMap = "external_id,account_id\n$RCAnonymousID:1,\(ann)\nann,\(ann)\n"
            for id in ["=user0", "=user1", "=user2"] {
                expectedMap += "'\(id),\(try await importer.fetchAccountID(of: id))\n"
            }
            #expect(try String(contentsOfFile: mapPath, encoding: .utf8) == expectedMap)
        }
    }

    @Test func dryRunCountsCustomersForEachFinding() async throws {
        try await ImportFixture.with { importer in
            let file = """
                external_id,expires_at,google_play_token
                ann,\(importer.timestamp(day: 9)),GPA.1111-1
                ann,\(importer.timestamp(day: 9)),GPA.1111-2
                bob,\(importer.timestamp(day: 9)),GPA.2222-1
                eve,forever,
                """
            let outcome = try await importer.admin.runCommand("import", "run", "-", "--dry-run", stdin: file)
                .requireSuccess()
            #expect(outcome.stderr.contains("2 customers: google_play is not configured"), "\(outcome)")
            #expect(outcome.stderr.contains("1 customer: lifetime access."), "\(outcome)")
        }
    }
}
