import Foundation

/// The API's JSON coding: snake_case keys, sorted so that equal values encode to equal bytes.
///
/// Name properties like `accountId`, because `accountID` does not round-trip through snake_case.
package enum WireJSON {
    package static func encode(_ value: some Encodable) throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.keyEncodingStrategy = .convertToSnakeCase
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return Array(try encoder.encode(value))
    }

    package static func decode<Value: Decodable>(_ type: Value.Type = Value.self, from bytes: [UInt8]) throws -> Value {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .custom { PropertyKey(field: $0.last?.stringValue ?? "") }
        return try decoder.decode(type, from: Data(bytes))
    }
}

/// Maps a snake_case field to its property name. Foundation's strategy would also accept `deviceName` or `DEVICE_NAME`
/// for `device_name`.
private struct PropertyKey: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }

    init(field: String) {
        let words = field.split(separator: "_", omittingEmptySubsequences: false)
        let isSnakeCase = !field.contains(where: \.isUppercase) && !words.contains(where: \.isEmpty)
        // A leading space makes a field that is not snake_case match no property.
        stringValue =
            isSnakeCase
            ? (words.prefix(1).map(String.init) + words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst() })
                .joined() : " \(field)"
    }
}

/// An empty request or response body.
package struct NoContent: Codable, Sendable {
    package init() {}
}
