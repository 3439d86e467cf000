import Cryptography
import Foundation
import TestSupport

/// A fixture for migrating an app to Airmail: an admin who imports files, and a client for the legacy login server's
/// key.
struct ImportFixture {
    let airmail: Airmail
    let admin: TestOperator
    let legacyLoginKey: String
    private let startTimestamp = currentUnixTime()

    init(_ airmail: Airmail) async throws {
        self.airmail = airmail
        admin = try await airmail.createOperator("ida", as: "admin")
        let key = try await airmail.runCommand("service-key", "add", "login", "--for-import", "--json").requireSuccess()
            .json
        legacyLoginKey = try key["key"].string
    }

    var legacyLoginClient: HTTPClient { airmail.server.internal.withBearerToken(legacyLoginKey) }

    static func with(_ settings: [String: String] = [:], _ body: (ImportFixture) async throws -> Void) async throws {
        try await Airmail.with(settings) { try await body(ImportFixture($0)) }
    }

    static func hashToken(_ token: String) -> String { Digest.sha256(token).hex }

    func timestamp(day dayOffset: Int) -> Int { startTimestamp + dayOffset * 86400 }

    /// Imports `lines` and returns the customer counts as `[created, updated, unchanged]`.
    @discardableResult
    func runImport(_ lines: [String], _ flags: String...) async throws -> [Int] {
        let file = lines.joined(separator: "\n")
        let total = try await admin.startCommand(["import", "run", "-", "--json"] + flags, stdin: file).waitForExit()
            .requireSuccess()
        return try ["created", "updated", "unchanged"].map { try total.json[$0].int }
    }

    func requestInvitation(for externalID: String) async throws -> TestResponse {
        try await legacyLoginClient.post("/v1/imports/invitations", ["external_id": .string(externalID)])
    }

    func logIn(_ externalID: String) async throws -> Device {
        let code = try await requestInvitation(for: externalID).requireStatus(201)["code"].string
        return try Device(await airmail.server.redeemInvitation(code).requireStatus(201).json, on: airmail.server)
    }

    func fetchAccountID(of externalID: String) async throws -> String {
        let found = try await admin.http.post("/admin/v1/account-searches", ["text": .string(externalID)])
            .requireStatus(200)
        return try found["accounts"][0]["account_id"].string
    }

    func fetchSubscription(of externalID: String) async throws -> JSON {
        try await admin.http.get("/admin/v1/accounts/\(fetchAccountID(of: externalID))").requireStatus(200)[
            "subscription"]
    }

    /// Runs `import end` or `import confirm`, and returns the subscription.
    func recordDecision(_ decision: String, about externalID: String) async throws -> JSON {
        try await admin.runJSONCommand("import", decision, fetchAccountID(of: externalID), "--reason", "Checked")
    }

    /// Returns the accounts that `today` lists as imports to review.
    func fetchReviewedAccountIDs() async throws -> Set<String> {
        let sections = try await admin.runJSONCommand("today")["sections"].items.filter {
            $0["kind"] == "imports_to_review"
        }
        return Set(try sections.flatMap { $0["items"].items }.map { try $0["account_id"].string })
    }

    /// Starts a server that runs background jobs, and waits until it has fetched every imported purchase.
    func waitForProviderChecks() async throws {
        _ = try await airmail.addServer(["AIRMAIL_SWEEP_EVERY": "1s"])
        try await waitUntil("all purchases are checked") { try await countRows("purchases WHERE is_unchecked") == 0 }
    }

    func countRows(_ tableExpression: String) async throws -> Int? {
        Int(try await airmail.database.executeSQL("SELECT count(*) FROM \(tableExpression)"))
    }

    /// Advances the clock by each of `durations`, runs a sweep after each step, and returns the number of removed
    /// accounts.
    func runSweeps(after durations: String...) async throws -> Int {
        var removedCount = 0
        for step in durations {
            try await airmail.advanceClock(step)
            removedCount += try await airmail.runSweep("--confirm-clock").requireSuccess().json["removed"].int
        }
        return removedCount
    }
}
