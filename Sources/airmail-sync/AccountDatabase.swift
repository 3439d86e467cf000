import AirmailClient
import AirmailSyncWire
import Cryptography
import StrictJSON

/// One account's CouchDB database. Each attribute is a separate document, so that no record exceeds CouchDB's size
/// limits.
///
/// Document IDs are hashes and changes are stored as JSON strings, so CouchDB cannot reject an app's names as reserved,
/// normalize them or round its numbers.
struct AccountDatabase: Sendable {
    /// The maximum number of documents per response. An escaped document can reach 134 KiB, and responses are limited
    /// to 32 MiB.
    private static let pageSize = 200
    /// The maximum number of write attempts per page. Each conflict means that another writer succeeded, so only
    /// extreme contention reaches the limit.
    private static let maxMergeAttempts = 30

    let couch: CouchDB
    let name: String

    init(of account: ID<Account>, in couch: CouchDB) {
        self.couch = couch
        name = "airmail-\(account)"
    }

    func delete() async throws { try await couch.sendRequest("DELETE", name) }

    /// Fetches the latest position of the changes feed, or nil if the database does not exist.
    func fetchLatestPosition() async throws -> FeedPosition? {
        try await couch.sendRequest("GET", name).map { try FeedPosition($0["update_seq"]) }
    }

    /// Stores each change that supersedes the stored change. Returns false if the database does not exist.
    func merge(_ changes: [Change]) async throws -> Bool {
        for start in stride(from: 0, to: changes.count, by: Self.pageSize) {
            guard try await mergePage(changes[start...].prefix(Self.pageSize)) else { return false }
        }
        return true
    }

    private func mergePage(_ changes: ArraySlice<Change>) async throws -> Bool {
        var pendingChanges = Dictionary(changes.map { (Self.makeDocumentID(of: $0), $0) }) {
            $1.supersedes($0) ? $1 : $0
        }
        for _ in 0..<Self.maxMergeAttempts where !pendingChanges.isEmpty {
            let keys = JSONNode(["keys": .array(pendingChanges.keys.map(JSONNode.string))])
            guard let stored = try await fetchDocuments(keys) else { return false }
            var revisions: [String: JSONNode] = [:]
            for document in stored {
                guard let id = document["_id"]?.string else { continue }
                revisions[id] = document["_rev"]
                if let storedChange = try Self.decodeChange(in: document),
                    pendingChanges[id]?.supersedes(storedChange) == false
                {
                    pendingChanges[id] = nil
                }
            }
            if pendingChanges.isEmpty { break }
            let updatedDocuments = pendingChanges.map {
                Self.makeDocument(for: $0.value, id: $0.key, revision: revisions[$0.key])
            }
            guard
                let results = try await couch.sendRequest(
                    "POST", "\(name)/_bulk_docs", JSONNode(["docs": .array(updatedDocuments)]))
            else { return false }
            for result in results.items ?? [] {
                if let error = result["error"]?.string, error != "conflict" {
                    throw CouchDB.CouchDBError(description: "CouchDB rejected a document (\(error)).")
                }
                if result["ok"]?.scalar == "true", let id = result["id"]?.string { pendingChanges[id] = nil }
            }
        }
        guard pendingChanges.isEmpty else {
            throw CouchDB.CouchDBError(
                description: "A write still had conflicts after \(Self.maxMergeAttempts) attempts.")
        }
        return true
    }

    /// Fetches one page of changes after `position`, or nil if the database does not exist.
    func fetchChanges(after position: FeedPosition, waitSeconds: Int) async throws -> (
        changes: [Change], end: FeedPosition, more: Bool
    )? {
        let feed = waitSeconds > 0 ? "&feed=longpoll&timeout=\(waitSeconds * 1000)" : ""
        let path = "\(name)/_changes?include_docs=true&limit=\(Self.pageSize)&since=\(position.text)\(feed)"
        guard let response = try await couch.sendRequest("GET", path, waitSeconds: waitSeconds) else { return nil }
        let results = response["results"]?.items ?? []
        return (
            try results.compactMap { $0["doc"] }.compactMap(Self.decodeChange), try FeedPosition(response["last_seq"]),
            results.count == Self.pageSize
        )
    }

    /// Fetches `attribute` of all records in `collection`. Each page is filtered with `isIncluded` to limit memory use.
    func fetchValues(of attribute: String, in collection: String, where isIncluded: (Change) -> Bool) async throws
        -> [Change]
    {
        let prefix = Self.hashNames(collection, attribute)
        var start = prefix
        var values: [Change] = []
        while true {
            let range = JSONNode([
                "start_key": .string(start), "end_key": .string(prefix + "g"), "limit": JSONNode(Self.pageSize),
            ])
            let page = try await fetchDocuments(range) ?? []
            values += try page.compactMap(Self.decodeChange).filter(isIncluded)
            guard page.count == Self.pageSize, let last = page.last?["_id"]?.string else { return values }
            // All IDs have the same length, so no ID sorts between `last` and this key.
            start = last + "0"
        }
    }

    private func fetchDocuments(_ query: JSONNode) async throws -> [JSONNode]? {
        guard let response = try await couch.sendRequest("POST", "\(name)/_all_docs?include_docs=true", query) else {
            return nil
        }
        return (response["rows"]?.items ?? []).compactMap { $0["doc"] }
    }

    private static func makeDocumentID(of change: Change) -> String {
        hashNames(change.collection, change.attribute) + hashNames(change.id)
    }

    private static func hashNames(_ names: String...) -> String {
        Array(Digest.sha256(JSONNode.array(names.map(JSONNode.string)).canonical).prefix(16)).hex
    }

    private static func makeDocument(for change: Change, id: String, revision: JSONNode?) -> JSONNode {
        let text = String(decoding: [change].node.canonical, as: UTF8.self)
        return .object([("_id", .string(id)), ("change", .string(text))] + (revision.map { [("_rev", $0)] } ?? []))
    }

    /// Decodes the change in `document`. Returns nil for other documents, such as design documents.
    private static func decodeChange(in document: JSONNode) throws -> Change? {
        guard let text = document["change"]?.string else { return nil }
        guard let node = try? JSONNode(parsing: Array(text.utf8), maxDepth: SyncLimits.maxBodyDepth),
            let change = try? [Change](decoding: node).first
        else { throw CouchDB.CouchDBError(description: "A CouchDB document has an invalid `change` field.") }
        return change
    }
}
