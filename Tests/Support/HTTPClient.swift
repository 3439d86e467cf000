import Foundation

/// An HTTP client for one listener, with one connection per request and no retries. Sends the current time in
/// `X-Airmail-Client-Timestamp` by default.
///
///     try await server.public.withBearerToken(token).withHeader("Idempotency-Key", key).post("/v1/invitations")
package struct HTTPClient: Sendable {
    package let port: Int
    private var headers: [String: String?] = [:]

    package init(port: Int) {
        self.port = port
    }

    package var url: String { "http://127.0.0.1:\(port)" }

    /// Returns a copy that sets `name` to `value`, or omits the header if `value` is nil.
    package func withHeader(_ name: String, _ value: String?) -> HTTPClient {
        var copy = self
        copy.headers.updateValue(value, forKey: name)
        return copy
    }

    package func withBearerToken(_ credential: String) -> HTTPClient {
        withHeader("Authorization", "Bearer \(credential)")
    }

    package func get(_ path: String) async throws -> TestResponse { try await send("GET", path) }
    package func delete(_ path: String) async throws -> TestResponse { try await send("DELETE", path) }

    package func post(_ path: String, _ body: JSON = .missing) async throws -> TestResponse {
        try await send("POST", path, bytes: body.text.utf8)
    }

    package func put(_ path: String, _ body: JSON) async throws -> TestResponse {
        try await send("PUT", path, bytes: body.text.utf8)
    }

    package func patch(_ path: String, _ body: JSON) async throws -> TestResponse {
        try await send("PATCH", path, bytes: body.text.utf8)
    }

    package func send(_ method: String, _ path: String, bytes: some Collection<UInt8> = []) async throws -> TestResponse
    {
        let body = Array(bytes)
        let length = body.isEmpty && method == "GET" ? [] : ["Content-Length: \(body.count)"]
        // A saturated cooperative thread pool could delay the request past the server's 10 s idle timeout.
        return try await withTaskExecutorPreference(DedicatedThreadExecutor()) {
            let connection = try await RawConnection(port: port)
            try await connection.send(Array(formatRequestHead(method, path, extraHeaders: length).utf8) + body)
            return try await connection.readResponse()
        }
    }

    /// Formats the request line and headers for a `RawConnection`. Does not add `Content-Length`.
    package func formatRequestHead(_ method: String, _ path: String, extraHeaders lines: [String] = []) -> String {
        let defaults: [String: String?] = [
            "Host": "127.0.0.1:\(port)", "X-Airmail-Client-Timestamp": "\(currentUnixTime())",
        ]
        let headerLines = defaults.merging(headers) { $1 }.compactMap { name, value in value.map { "\(name): \($0)" } }
        return (["\(method) \(path) HTTP/1.1"] + headerLines + lines + ["", ""]).joined(separator: "\r\n")
    }
}

/// Returns the wall-clock Unix time in seconds.
package func currentUnixTime() -> Int { Int(Date().timeIntervalSince1970) }
