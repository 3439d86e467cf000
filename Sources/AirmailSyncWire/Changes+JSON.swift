import StrictJSON

// The JSON format of uploads, downloads and the device's cache file:
// {"envelopes": [{"id": "…", "changes": [{"attribute": "name", "value": "Holidays", "timestamp": 1423083473}]}]}
extension [Change] {
    package init(decoding node: JSONNode?) throws(ChangeValidationError) {
        self = []
        for (collection, records) in try requireField(
            node?.members, "body", "an object with a list for each collection")
        {
            for record in try requireField(records.items, "collection", "a list of records") {
                let id = try requireField(record["id"]?.string, "id", "a string")
                for entry in try requireField(record["changes"]?.items, "changes", "a list") {
                    let timestamp = entry["timestamp"]?.integer.flatMap { (0..<1 << 53).contains(Int64($0)) ? $0 : nil }
                    append(
                        Change(
                            collection: collection, id: id,
                            attribute: try requireField(entry["attribute"]?.string, "attribute", "a string"),
                            value: try requireField(entry["value"], "value", "present (null is allowed)"),
                            timestamp: try requireField(timestamp, "timestamp", "whole Unix seconds")))
                }
            }
        }
    }

    package var node: JSONNode {
        .object(
            groupChanges(by: \.collection).map { collection, changes in
                let records = changes.groupChanges(by: \.id).map { id, changes in
                    JSONNode(["id": .string(id), "changes": .array(changes.map(\.jsonEntry))])
                }
                return (collection, .array(records))
            })
    }

    private func groupChanges(by name: (Change) -> String) -> [(name: String, changes: [Change])] {
        Dictionary(grouping: self) { [UInt8](name($0).utf8) }.sorted { $0.key.lexicographicallyPrecedes($1.key) }
            .map { (String(decoding: $0.key, as: UTF8.self), $0.value) }
    }
}

extension Change {
    /// The change as a JSON object. `json` is already canonical, so it is embedded verbatim.
    fileprivate var jsonEntry: JSONNode {
        JSONNode(["attribute": .string(attribute), "value": .scalar(json), "timestamp": JSONNode(timestamp)])
    }
}

private func requireField<Value>(_ value: Value?, _ field: String, _ expectedType: String) throws(ChangeValidationError)
    -> Value
{
    guard let value else { throw ChangeValidationError(field: field, requirement: "must be \(expectedType)") }
    return value
}

/// The response body of `GET /v1/changes`.
package struct ChangePage: Sendable {
    package let accountId: String
    package let changes: [Change]
    package let cursor: String
    /// Whether more changes are available after `cursor`.
    package let hasMore: Bool

    package init(accountId: String, changes: [Change], cursor: String, hasMore: Bool) {
        self.accountId = accountId
        self.changes = changes
        self.cursor = cursor
        self.hasMore = hasMore
    }

    package init?(parsing bytes: [UInt8]) {
        guard let node = try? JSONNode(parsing: bytes, maxDepth: SyncLimits.maxBodyDepth + 1),
            let accountId = node["account_id"]?.string,
            let changes = try? [Change](decoding: node["changes"]), let cursor = node["cursor"]?.string
        else { return nil }
        self.init(accountId: accountId, changes: changes, cursor: cursor, hasMore: node["more"]?.scalar == "true")
    }

    package var bytes: [UInt8] {
        JSONNode([
            "account_id": .string(accountId), "changes": changes.node, "cursor": .string(cursor),
            "more": .scalar(String(hasMore)),
        ]).canonical
    }
}
