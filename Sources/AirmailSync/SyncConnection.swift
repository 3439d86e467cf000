/// Sends the sync protocol's download and upload requests. Bodies bypass `WireJSON`, which would change the case of the
/// app's keys.
struct SyncConnection: Sendable {
    struct Download: Sendable {
        let page: ChangePage
        let serverTime: Int
        let requestedAt: ContinuousClock.Instant

        /// An upper bound on the seconds elapsed since `serverTime`.
        var age: Int { Int(((.now - requestedAt) / .seconds(1)).rounded(.up)) }
    }

    let server: URL
    let client: DeviceClient
    /// Called before each request attempt. Throws to cancel the attempt.
    let checkCanSend: @Sendable () throws -> Void

    func downloadChanges(for account: String?, since cursor: String?, wait waitSeconds: Int) async throws -> Download {
        let url = try makeURL(["account_id": account, "since": cursor, "wait": "\(waitSeconds)"])
        let requestedAt = ContinuousClock.now
        let (body, time) = try await sendRequest(
            URLRequest(url: url, timeoutInterval: 30 + Double(waitSeconds)), expecting: 200)
        guard let page = ChangePage(parsing: Array(body)) else {
            throw AirmailError.tryLater(.unexpectedResponse(status: 200))
        }
        return Download(page: page, serverTime: time, requestedAt: requestedAt)
    }

    func uploadChanges(_ changes: [Change], to account: String?) async throws {
        var request = URLRequest(url: try makeURL(["account_id": account]), timeoutInterval: 30)
        request.httpMethod = "POST"
        request.httpBody = Data(changes.node.canonical)
        request.setValue("application/json", forHTTPHeaderField: "Content-Type")
        _ = try await sendRequest(request, expecting: 204)
    }

    /// Builds the `/v1/changes` URL, omitting the parameters in `query` whose value is nil.
    private func makeURL(_ query: KeyValuePairs<String, String?>) throws -> URL {
        var components = URLComponents(url: server.appendingPathComponent("v1/changes"), resolvingAgainstBaseURL: true)
        components?.queryItems = query.compactMap { name, value in value.map { URLQueryItem(name: name, value: $0) } }
        guard let url = components?.url else { throw URLError(.badURL) }
        return url
    }

    private func sendRequest(_ request: URLRequest, expecting status: Int) async throws -> (body: Data, serverTime: Int)
    {
        do {
            let (body, response) = try await AttemptGuard.withAttemptCheck(checkCanSend) {
                try await client.send(request)
            }
            guard response.statusCode == status,
                let time = response.value(forHTTPHeaderField: "X-Airmail-Server-Timestamp").flatMap({ Int($0) }),
                ChangeCache.validTimestamps.contains(time)
            else { throw AirmailError.tryLater(.unexpectedResponse(status: response.statusCode)) }
            return (body, time)
        } catch AirmailError.refused(let problem) where problem.code == "other_account" {
            throw SyncError.otherAccount
        }
    }
}
