/// A request to Airmail or a compatible server, without the base URL and credential.
package struct APIRequest: Sendable, Hashable {
    private let method: String
    private let path: String
    private let query: [String: String]
    private let body: Data?
    /// The time added to the timeout for a long poll or a slow operation.
    private let extraTimeout: Duration

    /// Creates a request. Parameters in `query` whose value is nil are omitted.
    package init(
        _ method: String, _ path: String, query: [String: String?] = [:], body: (any Encodable)? = nil,
        extraTimeout: Duration = .zero
    ) throws {
        self.method = method
        self.path = path
        self.query = query.compactMapValues { $0 }
        self.body = try body.map { Data(try WireJSON.encode($0)) }
        self.extraTimeout = extraTimeout
    }

    func makeURLRequest(baseURL base: URL, timeout: Duration) throws -> URLRequest {
        var components = URLComponents(url: base.appendingPathComponent(path), resolvingAgainstBaseURL: true)
        if !query.isEmpty {
            components?.queryItems = query.sorted { $0.key < $1.key }.map {
                URLQueryItem(name: $0.key, value: $0.value)
            }
            // Foundation does not percent-encode "+", which servers decode as a space.
            let escaped = components?.percentEncodedQuery?.replacingOccurrences(of: "+", with: "%2B")
            components?.percentEncodedQuery = escaped
        }
        guard let url = components?.url else { throw URLError(.badURL) }
        var request = URLRequest(url: url)
        request.httpMethod = method
        request.httpBody = body
        // Round up, because Foundation on Linux truncates the timeout to whole seconds.
        request.timeoutInterval = max(1, ((timeout + extraTimeout) / .seconds(1)).rounded(.up))
        if body != nil { request.setValue("application/json", forHTTPHeaderField: "Content-Type") }
        return request
    }
}
