import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit
import Foundation
import OutboundHTTP

/// An admin API client authenticated as one operator. The client never retries, and throws every error as a one-line
/// `CommandError`.
///
///     let admin = try console.makeAdminClient()
///     let account = try await admin.send(Admin.freezeAccount, id, reason: reason)
final class AdminClient {
    /// Query parameters. A parameter with a nil value is omitted.
    typealias Query = [String: (any CustomStringConvertible)?]

    /// The request timeout. Long-running commands increase it.
    var timeout = TimeSpan(seconds: 30)
    /// The maximum size of a response body, in bytes.
    var maxResponseBytes = OutboundRequest.maxResponseBytes
    /// The server's time from the last response. Dates are formatted relative to this value, because a test clock may
    /// differ from the local clock.
    private(set) var now = Instant.now
    private let credentials: Credentials

    init(_ credentials: Credentials) {
        self.credentials = credentials
    }

    func send<ResponseBody>(
        _ operation: AdminOperation<NoContent, ResponseBody>, _ id: (any CustomStringConvertible)? = nil,
        query: Query = [:],
        reason: String? = nil
    ) async throws -> ResponseBody {
        try await send(operation, id, body: NoContent(), query: query, reason: reason)
    }

    /// Sends `operation` and returns the decoded response body.
    /// - Parameters:
    ///   - id: The value for the `{id}` placeholder in the path.
    ///   - reason: The audit reason, encoded alongside the fields of `body`.
    func send<Body, ResponseBody>(
        _ operation: AdminOperation<Body, ResponseBody>, _ id: (any CustomStringConvertible)? = nil, body: Body,
        query: Query = [:], reason: String? = nil
    ) async throws -> ResponseBody {
        if operation.action.isChange { try credentials.checkTargetIsUnambiguous() }
        let errorMapper = AdminErrorMapper(address: credentials.address, isMutation: operation.action.isChange)
        let path = operation.path.replacing("{id}", with: id.map(Self.percentEncode) ?? "")
        let parameters = query.compactMap { name, value in value.map { "\(name)=\(Self.percentEncode($0))" } }.sorted()
        let queryString = parameters.isEmpty ? "" : "?" + parameters.joined(separator: "&")
        guard let url = URL(string: "\(credentials.address)\(path)\(queryString)") else {
            throw errorMapper.makeUnexpectedResponseError()
        }
        let body = operation.method == "GET" ? nil : RequestWithReason(fields: body, reason: reason)
        var request = OutboundRequest(
            operation.method, url,
            headers: ["Authorization": "Bearer \(credentials.key.text)", "Content-Type": "application/json"],
            body: try body.map { try WireJSON.encode($0) }, timeout: .seconds(timeout.seconds))
        request.maxResponseBytes = maxResponseBytes

        let response: OutboundResponse
        do {
            response = try await request.send()
        } catch {
            throw errorMapper.makeTransportError(error, timeout: timeout)
        }
        guard response.isSuccess else {
            guard let problem = try? WireJSON.decode(Problem.self, from: response.body) else {
                throw errorMapper.makeUnexpectedResponseError(status: response.status)
            }
            throw errorMapper.makeProblemError(problem)
        }
        guard let serverSeconds = response.header("X-Airmail-Clock").flatMap({ Int($0) }) else {
            throw errorMapper.makeUnexpectedResponseError(status: response.status)
        }
        now = Instant(seconds: serverSeconds)
        guard
            let decodedBody = try? WireJSON.decode(
                ResponseBody.self, from: response.body.isEmpty ? Array("{}".utf8) : response.body)
        else {
            throw errorMapper.decodingError
        }
        return decodedBody
    }

    /// Percent-encodes `value` so that it forms a single path segment or query value.
    private static func percentEncode(_ value: any CustomStringConvertible) -> String {
        value.description.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["-", "_"])) ?? ""
    }
}

extension Console {
    func makeAdminClient() throws -> AdminClient { AdminClient(try Credentials(for: self)) }
}
