/// An HTTP response from Airmail or from an intermediary such as a proxy.
struct TransportResponse {
    let body: Data
    let response: HTTPURLResponse

    var status: Int { response.statusCode }

    var serverTimestamp: Int? { parseIntegerHeader(named: "X-Airmail-Server-Timestamp") }

    var problem: Problem? {
        guard status >= 400, let problem: Problem = try? WireJSON.decode(from: Array(body)) else { return nil }
        return problem.status == status ? problem : nil
    }

    var outage: Outage {
        let problem = problem
        return Outage(
            cause: problem.map { "\($0.detail) (\($0.code))" }
                ?? "A response with status \(status) did not come from Airmail.",
            problem: problem,
            retryAfter: parseIntegerHeader(named: "Retry-After").map { .seconds(min(max($0, 0), 86_400)) })
    }

    /// Decodes a 2xx response. Requires the server timestamp header, because a captive portal also returns 200.
    func decodeBody<Value: Decodable>() throws -> Value {
        guard (200..<300).contains(status), serverTimestamp != nil else { throw AirmailError.tryLater(outage) }
        do {
            return try WireJSON.decode(from: body.isEmpty ? Array("{}".utf8) : Array(body))
        } catch {
            throw AirmailError.tryLater(Outage(cause: "The response could not be decoded as \(Value.self)."))
        }
    }

    private func parseIntegerHeader(named header: String) -> Int? {
        response.value(forHTTPHeaderField: header).flatMap { Int($0) }
    }
}
