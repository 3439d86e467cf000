import Foundation
import TestSupport
import Testing

@Suite struct SafeguardRoleTests {
    private static let removalActions = ["freeze": "unfreeze", "hold": "release", "flag": "unflag"]

    @discardableResult
    private func postAction(_ action: String, on device: Device, as client: HTTPClient) async throws -> TestResponse {
        try await client.post("/admin/v1/accounts/\(device.accountID)/\(action)", ["reason": "Ticket 1"])
    }

    private func fetchRoles(of device: Device, as client: HTTPClient) async throws -> [JSON] {
        let account = try await client.get("/admin/v1/accounts/\(device.accountID)").requireStatus(200)
        return [account["freeze_role"], account["hold_role"], account["flag_role"]]
    }

    @Test(arguments: [["admin"], ["admin", "support"], ["support", "admin"]])
    func removalRequiresHighestRoleThatSetSafeguard(roles: [String]) async throws {
        try await RecoveryFixture.with { fixture in
            let browser = try await fixture.airmail.createOperator("maria", as: "support").signIn()
            let page = "/console/accounts/\(fixture.adam.accountID)"
            for (action, removal) in Self.removalActions {
                for role in roles {
                    try await postAction(
                        action, on: fixture.adam, as: role == "admin" ? fixture.admin : fixture.support
                    ).requireStatus(
                        200)
                }
                #expect(
                    try await postAction(removal, on: fixture.adam, as: fixture.support).statusAndCode
                        == "403 forbidden")
                #expect(try await !browser.openPage(page).links.contains("\(page)/\(removal)"))
                #expect(
                    try await browser.submitForm(browser.openPage("\(page)/\(removal)"), ["reason": "x"]).status == 403)
                #expect(
                    try await postAction(removal, on: fixture.adam, as: fixture.admin)["\(action)_role"] == .missing)

                #expect(
                    try await postAction(action, on: fixture.adam, as: fixture.support)["\(action)_role"] == "support")
                #expect(try await postAction(removal, on: fixture.adam, as: fixture.support).status == 200)
            }
        }
    }

    @Test func raisingRoleKeepsFreezeTimeAndFlagReason() async throws {
        try await RecoveryFixture.with { fixture in
            for action in ["freeze", "flag"] { try await fixture.performAccountAction(action) }
            let frozenAt = try await fixture.airmail.database.executeSQL("SELECT frozen_at FROM accounts")
            try await fixture.airmail.advanceClock("1d")
            for action in ["freeze", "flag"] {
                try await postAction(action, on: fixture.adam, as: fixture.admin).requireStatus(200)
            }
            #expect(try await fixture.airmail.database.executeSQL("SELECT frozen_at FROM accounts") == frozenAt)
            let notes = try await fixture.fetchCase(fixture.openCase())["remarks"]["notes"].items
            #expect(notes.map { $0["text"] } == ["Ticket 1", "a call"])
        }
    }

    @Test(arguments: [true, false])
    func restoreReplaysRequiredRole(feedHasRoles: Bool) async throws {
        try await RecoveryFixture.with { fixture in
            let viewer = try await fixture.airmail.createOperator("val", as: "viewer")
            let other = try await fixture.airmail.server.createAccount()
            for action in ["freeze", "hold"] { try await fixture.performAccountAction(action) }
            try await fixture.backUpAndRestore {
                try await fixture.airmail.advanceClock("1h")
                try await postAction("freeze", on: fixture.adam, as: fixture.admin).requireStatus(200)
                try await postAction("hold", on: other, as: fixture.admin).requireStatus(200)
                try await postAction("flag", on: other, as: fixture.support).requireStatus(200)
            } check: { server, run, feed in
                if !feedHasRoles {
                    try String(contentsOfFile: feed, encoding: .utf8).replacing(#""role":"#, with: #""unused":"#)
                        .write(toFile: feed, atomically: true, encoding: .utf8)
                }
                for expected: JSON in [3, 0] {
                    #expect(try await run(["restore", "finish", "--events", feed]).json["safeguards"] == expected)
                }
                let client = server.internal.withBearerToken(viewer.key)
                #expect(try await fetchRoles(of: fixture.adam, as: client) == ["admin", "support", .missing])
                #expect(
                    try await fetchRoles(of: other, as: client) == [
                        .missing, "admin", feedHasRoles ? "support" : "admin",
                    ])
            }
        }
    }

    @Test func migrationDerivesRoleFromOperator() async throws {
        try await RecoveryFixture.with { fixture in
            let other = try await fixture.airmail.server.createAccount()
            for action in Self.removalActions.keys { try await fixture.performAccountAction(action) }
            try await postAction("hold", on: other, as: fixture.admin).requireStatus(200)
            try await postAction("flag", on: other, as: fixture.admin).requireStatus(200)
            try await postAction("unflag", on: other, as: fixture.admin).requireStatus(200)
            try await postAction("flag", on: other, as: fixture.support).requireStatus(200)
            let migration = try String(
                contentsOfFile: "\(TestPaths.repositoryRoot)/Migrations/0028_safeguard_roles_and_redaction.sql",
                encoding: .utf8)
            // Inserts an admin's repeated request and a freeze replayed by a restore, in the format of earlier
            // releases.
            try await fixture.airmail.database.executeSQL(
                """
                INSERT INTO events (type, at, account_id, operator, data) VALUES
                    ('operator.request', now(), '\(fixture.adam.accountID)', 'ada', '{"action": "account.flag", "outcome": "done"}'),
                    ('account.frozen', now(), '\(other.accountID)', NULL, '{}');
                UPDATE accounts SET frozen_at = now();
                ALTER TABLE accounts DROP freeze_role, DROP hold_role, DROP flag_role;
                \(migration.components(separatedBy: "\n\n").prefix(2).joined(separator: "\n"))
                """)
            #expect(try await fetchRoles(of: fixture.adam, as: fixture.admin) == ["support", "support", "admin"])
            #expect(try await fetchRoles(of: other, as: fixture.admin) == ["admin", "admin", "support"])
        }
    }
}
