import AirmailWire
import StrictJSON
import TextLimits

/// Decodes a `Decodable` from a parsed `JSONNode`. `JSONDecoder` would parse the body again, and cannot report which
/// field contains an out-of-range number.
struct JSONTreeDecoder: Decoder, SingleValueDecodingContainer {
    let node: JSONNode
    var codingPath: [any CodingKey] = []
    /// Whether keys are dictionary keys, which are used verbatim. Property names are converted to snake_case.
    private(set) var isDictionary = false
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func decodeNil() -> Bool { node.scalar == "null" }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        let value: Any?
        switch type {
        case is String.Type:
            if let text = node.string { try checkCombiningMarks(in: text) }
            value = node.string
        // Tokens skip `checkCombiningMarks`, so that one malformed token cannot fail a whole batch. Skipping is safe
        // because tokens are hashed only as bytes.
        case is DeviceToken.Type: value = node.string.map { DeviceToken($0) }
        case is Bool.Type: value = node.scalar.flatMap { Bool($0) }
        case is Double.Type: value = node.scalar.flatMap { Double($0) }
        case let integerType as any BinaryInteger.Type: value = node.integer.flatMap { integerType.init(exactly: $0) }
        default:
            return try Value(
                from: Self(node: node, codingPath: codingPath, isDictionary: type is any DictionaryMarker.Type))
        }
        guard let value = value as? Value else { throw makeTypeMismatchError(type) }
        return value
    }

    func singleValueContainer() -> any SingleValueDecodingContainer { self }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
        guard let items = node.items else { throw makeTypeMismatchError([Any].self) }
        return JSONUnkeyedContainer(items: items, codingPath: codingPath)
    }

    func container<Key>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
        guard let members = node.members else { throw makeTypeMismatchError([String: Any].self) }
        for member in members { try checkCombiningMarks(in: member.name) }
        let values = Dictionary(members.lazy.map { ($0.name, $0.value) }) { first, _ in first }
        return KeyedDecodingContainer(
            JSONKeyedContainer(values: values, isDictionary: isDictionary, codingPath: codingPath))
    }

    private func checkCombiningMarks(in text: String) throws {
        guard CombiningMarkLimit.isExceeded(by: text) else { return }
        throw DecodingError.unmetRequirement(CombiningMarkLimit.requirement, at: codingPath)
    }

    private func makeTypeMismatchError(_ type: Any.Type) -> DecodingError {
        .typeMismatch(type, .init(codingPath: codingPath, debugDescription: ""))
    }
}

private protocol DictionaryMarker {}
extension Dictionary: DictionaryMarker {}

private struct JSONKeyedContainer<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let values: [String: JSONNode]
    let isDictionary: Bool
    let codingPath: [any CodingKey]
    var allKeys: [Key] { values.keys.compactMap(Key.init(stringValue:)) }

    private func findNode(_ key: any CodingKey) -> JSONNode? {
        values[isDictionary ? key.stringValue : key.stringValue.inSnakeCase]
    }

    private func makeDecoder(_ key: Key) throws -> JSONTreeDecoder {
        guard let node = findNode(key) else {
            throw DecodingError.keyNotFound(key, .init(codingPath: codingPath, debugDescription: ""))
        }
        return JSONTreeDecoder(node: node, codingPath: codingPath + [key])
    }

    func contains(_ key: Key) -> Bool { findNode(key) != nil }
    func decodeNil(forKey key: Key) throws -> Bool { try makeDecoder(key).decodeNil() }
    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
        try makeDecoder(key).decode(type)
    }
    func superDecoder(forKey key: Key) throws -> any Decoder { try makeDecoder(key) }
    func superDecoder() -> any Decoder {
        JSONTreeDecoder(node: values["super"] ?? .scalar("null"), codingPath: codingPath)
    }
    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
        try makeDecoder(key).unkeyedContainer()
    }
    func nestedContainer<Inner>(keyedBy type: Inner.Type, forKey key: Key) throws -> KeyedDecodingContainer<Inner> {
        try makeDecoder(key).container(keyedBy: type)
    }
}

private struct JSONUnkeyedContainer: UnkeyedDecodingContainer {
    private struct Index: CodingKey {
        let intValue: Int?
        var stringValue: String { intValue?.description ?? "" }

        init(intValue: Int) { self.intValue = intValue }
        init?(stringValue: String) { nil }
    }

    let items: [JSONNode]
    let codingPath: [any CodingKey]
    private(set) var currentIndex = 0
    var count: Int? { items.count }
    var isAtEnd: Bool { currentIndex == items.count }

    private mutating func makeNextDecoder() throws -> JSONTreeDecoder {
        guard !isAtEnd else { throw DecodingError.unmetRequirement("must be longer", at: codingPath) }
        defer { currentIndex += 1 }
        return JSONTreeDecoder(node: items[currentIndex], codingPath: codingPath + [Index(intValue: currentIndex)])
    }

    mutating func decodeNil() throws -> Bool {
        try !isAtEnd && items[currentIndex].scalar == "null" && makeNextDecoder().decodeNil()
    }
    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try makeNextDecoder().decode(type) }
    mutating func superDecoder() throws -> any Decoder { try makeNextDecoder() }
    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
        try makeNextDecoder().unkeyedContainer()
    }
    mutating func nestedContainer<Inner>(keyedBy type: Inner.Type) throws -> KeyedDecodingContainer<Inner> {
        try makeNextDecoder().container(keyedBy: type)
    }
}

extension String {
    var inSnakeCase: String { map { $0.isUppercase ? "_\($0.lowercased())" : "\($0)" }.joined() }
}
