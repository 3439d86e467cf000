import Foundation
import Testing

/// Any JSON value, written and compared as literals: `#expect(response["devices"][0]["name"] == "Adam")`.
///
/// Tests decode responses with this type instead of the server's types, so that they verify the wire format.
package enum JSON: Hashable, Sendable {
    /// The result of subscripting an absent key or index. Distinct from `null`, so that a misspelled key never matches.
    case missing
    case null
    case bool(Bool)
    case int(Int)
    case double(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    /// Parses `data`, or yields `missing` if it is not a single JSON document.
    package init(parsing data: some Sequence<UInt8>) {
        self = (try? JSONDecoder().decode(JSON.self, from: Data(data))) ?? .missing
    }

    package subscript(name: String) -> JSON {
        guard case .object(let fields) = self else { return .missing }
        return fields[name] ?? .missing
    }

    package subscript(index: Int) -> JSON {
        guard case .array(let items) = self, items.indices.contains(index) else { return .missing }
        return items[index]
    }

    /// Fails the current test unless this value is an array.
    package var items: [JSON] {
        if case .array(let items) = self { return items }
        Issue.record("Expected an array, found \(self).")
        return []
    }

    /// Fails the current test unless this value is an object.
    package var fields: [String: JSON] {
        if case .object(let fields) = self { return fields }
        Issue.record("Expected an object, found \(self).")
        return [:]
    }

    /// The elements of an array, or this value as the only element. JSON Schema's `type` has both forms.
    package var asArray: [JSON] { if case .array(let items) = self { items } else { [self] } }

    package var string: String {
        get throws {
            guard case .string(let value) = self else { throw TestSupportError("Expected a string, found \(self).") }
            return value
        }
    }

    package var int: Int {
        get throws {
            guard case .int(let value) = self else { throw TestSupportError("Expected an integer, found \(self).") }
            return value
        }
    }
}

extension JSON: Codable, CustomStringConvertible {
    package init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        self =
            try (value.decodeNil() ? .null : nil)
            ?? (try? value.decode(String.self)).map(JSON.string)
            ?? Self.decodeNumberOrCollection(value)
    }

    private static func decodeNumberOrCollection(_ container: any SingleValueDecodingContainer) throws -> JSON {
        if let bool = try? container.decode(Bool.self) { return .bool(bool) }
        if let int = try? container.decode(Int.self) { return .int(int) }
        if let double = try? container.decode(Double.self) { return .double(double) }
        if let array = try? container.decode([JSON].self) { return .array(array) }
        return .object(try container.decode([String: JSON].self))
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .missing, .null: try container.encodeNil()
        case .bool(let value): try container.encode(value)
        case .int(let value): try container.encode(value)
        case .double(let value): try container.encode(value)
        case .string(let value): try container.encode(value)
        case .array(let value): try container.encode(value)
        case .object(let value): try container.encode(value.filter { $0.value != .missing })
        }
    }

    /// The JSON text with sorted keys, so that equal values encode identically. Empty for `missing`.
    package var text: String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return self == .missing ? "" : String(decoding: (try? encoder.encode(self)) ?? Data(), as: UTF8.self)
    }

    package var description: String { self == .missing ? "nothing" : text }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
    ExpressibleByBooleanLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    package init(stringLiteral value: String) { self = .string(value) }
    package init(integerLiteral value: Int) { self = .int(value) }
    package init(floatLiteral value: Double) { self = .double(value) }
    package init(booleanLiteral value: Bool) { self = .bool(value) }
    package init(arrayLiteral items: JSON...) { self = .array(items) }
    package init(dictionaryLiteral fields: (String, JSON)...) { self = .object(Dictionary(fields) { $1 }) }
}
