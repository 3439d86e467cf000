import AirmailSync
import HTTPServer
import TestSupport
import Testing

@Suite struct ReleasedCacheTests {
    @Test(arguments: Release.all)
    func cacheFromEarlierReleasePreservesEditsAccountAndCursor(release: Release) async throws {
        try await withTemporaryDirectory { directory in
            try FileManager.default.copyItem(atPath: release.makePath("sync-cache.json"), toPath: "\(directory)/cache")
            let server = try LoopbackServer()
            await server.setResponder { request in
                let page = #"{"account_id":"the-account","changes":{},"cursor":"next"}"#
                return HTTPResponse(
                    status: request.method == "GET" ? 200 : 204,
                    headers: [("X-Airmail-Server-Timestamp", "\(currentUnixTime())")],
                    body: request.method == "GET" ? Array(page.utf8) : [])
            }
            let url = try #require(URL(string: server.url))
            let client = DeviceClient(url: url, tokens: MemoryTokenStore(DeviceToken("amd_test")))
            let sync = Synchronizer(file: URL(fileURLWithPath: "\(directory)/cache"), server: url, client: client) {
                _ in
            }

            let pendingChanges = try await sync.waitingChanges().map { change -> JSON in
                .array(
                    [change.collection, change.id, change.attribute, change.json].map(JSON.string) + [
                        .int(change.timestamp)
                    ])
            }
            #expect(try !pendingChanges.isEmpty && pendingChanges == release.readJSON("sync-waiting.json").items)

            try await sync.sync()
            let requests = await server.requests
            let first = try #require(requests.first)
            #expect([first.query["account_id"], first.query["since"]] == ["the-account", "the-cursor"])
            let upload = JSON(parsing: try #require(requests.first { $0.method == "POST" }).body).text
            for change in pendingChanges { #expect(upload.contains(change[2].text)) }
        }
    }
}
