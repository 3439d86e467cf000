import Foundation
import OutboundHTTP
import StrictJSON

/// A client for CouchDB's HTTP API, with admin credentials. Every request that the sync server sends is safe to retry.
struct CouchDB: Sendable {
    /// A transport failure or an unexpected response. The description contains no URL or document content.
    struct CouchDBError: Error, CustomStringConvertible {
        let description: String
    }

    /// The server's URL, without credentials or a trailing slash.
    private let baseURL: String
    private var headers = ["Content-Type": "application/json", "Accept": "application/json"]

    init?(_ address: URLComponents) {
        if let user = address.user {
            headers["Authorization"] = "Basic " + Data("\(user):\(address.password ?? "")".utf8).base64EncodedString()
        }
        var components = address
        components.user = nil
        components.password = nil
        while components.path.hasSuffix("/") { components.path.removeLast() }
        guard let baseURL = components.string else { return nil }
        self.baseURL = baseURL
    }

    /// Sends a request and returns the JSON response, or nil if the database or document does not exist.
    /// - Parameters:
    ///   - path: The percent-encoded path and query.
    ///   - acceptedStatuses: Error statuses to treat as success.
    @discardableResult
    func sendRequest(
        _ method: String, _ path: String, _ body: JSONNode? = nil, tolerating acceptedStatuses: Set<Int> = [],
        waitSeconds: Int = 0
    ) async throws -> JSONNode? {
        guard let url = URL(string: "\(baseURL)/\(path)") else {
            throw CouchDBError(description: "The CouchDB request URL is invalid.")
        }
        var request = OutboundRequest(
            method, url, headers: headers, body: body?.canonical, timeout: .seconds(15 + waitSeconds))
        request.reusesConnections = true
        let response: OutboundResponse
        do {
            response = try await request.send(
                retrying: Backoff(maxAttempts: waitSeconds > 0 ? 1 : 2, initialDelay: .milliseconds(100)))
        } catch {
            throw CouchDBError(description: "No response was received from CouchDB: \(error)")
        }
        guard let node = try? JSONNode(parsing: response.body, maxDepth: 16) else {
            throw CouchDBError(description: "A response with status \(response.status) did not come from CouchDB.")
        }
        if response.isSuccess || acceptedStatuses.contains(response.status) { return node }
        let error = node["error"]?.string ?? "no error"
        if response.status == 404, error == "not_found" { return nil }
        throw CouchDBError(description: "CouchDB returned status \(response.status) (\(error)).")
    }

    /// Returns those of `names` that exist as databases. The request reads CouchDB's list of databases, and opens none
    /// of them.
    func findDatabases(among names: Set<String>) async throws -> Set<String> {
        let keys = JSONNode(["keys": .array(names.map(JSONNode.string))])
        guard let rows = try await sendRequest("POST", "_node/_local/_dbs/_all_docs", keys)?["rows"]?.items else {
            throw CouchDBError(description: "CouchDB did not return its list of databases.")
        }
        return Set(rows.filter { $0["value"]?["deleted"] == nil }.compactMap { $0["id"]?.string })
    }

    /// Creates `database` with one shard, so that its changes are totally ordered, and one replica, because two
    /// replicas can accept conflicting writes, which CouchDB resolves by its own rule.
    func createDatabase(_ database: String) async throws {
        guard try await sendRequest("PUT", "\(database)?q=1&n=1", tolerating: [409, 412]) != nil else {
            throw CouchDBError(description: "CouchDB returned status 404 when creating a database.")
        }
    }
}
