import Foundation
import StrictJSON

/// A timestamped assignment of a value to one attribute of one record.
public struct Change: Sendable, Hashable {
    /// Identifies an attribute by UTF-8 bytes. `String` treats the composed and decomposed forms of "é" as equal, but
    /// the server does not.
    package struct Key: Sendable, Hashable {
        package let parts: [[UInt8]]
    }

    /// The kind of record, such as `envelopes`.
    public let collection: String
    public let id: String
    /// The attribute name, such as `name`. A record is deleted while its attribute `deleted` is `true`.
    public let attribute: String
    /// The value as canonical JSON. Numbers keep their original digits.
    public let json: String
    /// The time of the change in Unix seconds, by the server's clock.
    public package(set) var timestamp: Int

    package init(collection: String, id: String, attribute: String, value: JSONNode, timestamp: Int) {
        self.collection = collection
        self.id = id
        self.attribute = attribute
        json = String(decoding: value.canonical, as: UTF8.self)
        self.timestamp = timestamp
    }

    /// Decodes the value with a default `JSONDecoder`. Pass an optional type if the value may be `null`.
    public func value<Value: Decodable>(as type: Value.Type = Value.self) throws -> Value {
        try JSONDecoder().decode(type, from: Data(json.utf8))
    }

    package var key: Key { Key(parts: [collection, id, attribute].map { Array($0.utf8) }) }

    /// Resolves a conflict, on both the server and devices: the later timestamp wins, and a tie goes to the
    /// lexicographically greater JSON.
    package func supersedes(_ other: Change) -> Bool {
        timestamp == other.timestamp
            ? other.json.utf8.lexicographicallyPrecedes(json.utf8) : timestamp > other.timestamp
    }

    public static func == (first: Change, second: Change) -> Bool {
        first.timestamp == second.timestamp && first.key == second.key
            && first.json.utf8.elementsEqual(second.json.utf8)
    }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(key)
        hasher.combine(timestamp)
    }
}

extension Sequence<Change> {
    /// The change that supersedes all others for each key.
    package var latestByKey: [Change.Key: Change] {
        Dictionary(map { ($0.key, $0) }) { $1.supersedes($0) ? $1 : $0 }
    }

    /// The changes sorted by timestamp, oldest first, and then by key, so that the order is deterministic.
    package var sortedByTimestamp: [Change] {
        map { (change: $0, name: Array($0.key.parts.joined(separator: [0]))) }.sorted {
            $0.change.timestamp == $1.change.timestamp
                ? $0.name.lexicographicallyPrecedes($1.name) : $0.change.timestamp < $1.change.timestamp
        }.map(\.change)
    }
}
