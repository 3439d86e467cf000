import TestSupport

/// The current server running on a release's database dump, with the test clock set to the time of the dump.
struct UpgradeFixture {
    let airmail: Airmail
    /// The tokens, keys and codes that the release issued, from `memory.json`.
    let recordedState: JSON
    /// A mock webhook endpoint. The fixture sets every webhook's URL to this server.
    let webhookEndpoint: LoopbackServer
    /// A mock Google Play Developer API that returns 503 until `serveRecordedPlayResponses` is called.
    let playAPI: LoopbackServer

    var server: Server { airmail.server }
    var admin: HTTPClient { get throws { server.internal.withBearerToken(try recordedState["operator_key"].string) } }
    var sync: HTTPClient { get throws { server.internal.withBearerToken(try recordedState["service_key"].string) } }

    /// - Parameter overrides: Settings that replace the recorded settings.
    static func with(
        _ release: Release, overrides: [String: String] = [:], _ body: (UpgradeFixture) async throws -> Void
    ) async throws {
        try await MockPlayServer.withServer {
            try await serveDump(of: release, playSettings: $0.settings, overrides: overrides, body)
        }
    }

    /// - Parameter playSettings: The service account and push settings, which a recording does not store.
    private static func serveDump(
        of release: Release, playSettings: [String: String], overrides: [String: String],
        _ body: (UpgradeFixture) async throws -> Void
    ) async throws {
        let recordedState = try release.readJSON("memory.json")
        let webhookEndpoint = try LoopbackServer()
        await webhookEndpoint.setResponder { _ in .init(status: 204) }
        var settings = try recordedState["settings"].fields.mapValues { try $0.string }
        settings["AIRMAIL_APP_STORE_ROOT_CERTIFICATES"] = release.makePath("root.der")
        let playAPI = try LoopbackServer()
        await playAPI.setResponder { _ in .init(status: 503) }
        if recordedState["google_play"] != .missing {
            settings.merge(playSettings) { recorded, _ in recorded }
            settings["AIRMAIL_GOOGLE_PLAY_API_URL"] = playAPI.url
        }
        settings.merge(overrides) { $1 }
        try await TestDatabase.withEmptyDatabase { database in
            try await database.executeSQL(release.readText("dump.sql"))
            // The test clock is an offset from real time, so `clock_offset` is reset to match the time of the dump.
            try await database.executeSQL(
                """
                UPDATE installation SET clock_offset = \(recordedState["now"].int - currentUnixTime());
                UPDATE webhooks SET url = '\(webhookEndpoint.url)';
                """)
            try await Program.run(
                [TestPaths.airmailBinary, "migrate"], environment: release.makeSettings(for: database)
            )
            .requireSuccess()
            // Simulates an in-place upgrade. `restore finish` would cancel the codes and cases under test.
            try await database.executeSQL("UPDATE installation SET servable_copy_id = (SELECT id FROM this_copy)")
            try await Airmail.serve(database, settings) {
                try await body(
                    UpgradeFixture(
                        airmail: $0, recordedState: recordedState, webhookEndpoint: webhookEndpoint, playAPI: playAPI))
            }
        }
    }

    /// Makes `playAPI` return the responses that the release received last, and accept every acknowledgement.
    func serveRecordedPlayResponses() async {
        let responses = recordedState["google_play"]["responses"]
        await playAPI.setResponder { request in
            if request.method == "POST" { return .init(status: 204) }
            let response = responses[request.path]
            return response == .missing ? .init(status: 404, json: ["error": ["code": 404]]) : .init(json: response)
        }
    }

    func makeDevice(_ memberName: String) throws -> Device {
        try Device(recordedState["members"][memberName], on: server)
    }

    /// Returns whether provider messages determine the dates of member `memberName`. A later release may derive a later
    /// expiry from the same messages.
    func hasProviderPurchase(_ memberName: String) -> Bool { recordedState["late_messages"][memberName] != .missing }
}
