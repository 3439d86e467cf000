import CCBOR

/// A value in the subset of CBOR that authenticators emit: definite lengths, and no tags or floats.
///
/// The parser uses libcbor's streaming decoder, because `cbor_load` allocates as much memory as the input declares.
enum CBOR: Hashable {
    case integer(Int)
    case bytes([UInt8])
    /// UTF-8 bytes, which avoid the cost and the equivalences of Unicode comparison.
    case text([UInt8])
    case array([CBOR])
    case map([CBOR: CBOR])
    case bool(Bool)
    case null

    private static let maxDepth = 8

    var integer: Int? { if case .integer(let value) = self { value } else { nil } }
    var bytes: [UInt8]? { if case .bytes(let value) = self { value } else { nil } }
    var map: [CBOR: CBOR]? { if case .map(let value) = self { value } else { nil } }

    subscript(label: Int) -> CBOR? { map?[.integer(label)] }
    subscript(name: String) -> CBOR? { map?[CBOR(name)] }

    init(_ text: String) { self = .text(Array(text.utf8)) }

    /// Returns nil unless `bytes` is exactly one value.
    static func parseValue(_ bytes: [UInt8]) -> CBOR? {
        var input = bytes[...]
        let value = parsePrefix(of: &input)
        return input.isEmpty ? value : nil
    }

    /// Removes one value from the start of `input`. Returns nil if the value is malformed or has a duplicate map key.
    static func parsePrefix(of input: inout ArraySlice<UInt8>, depth: Int = 0) -> CBOR? {
        var token: Token?
        let result = withUnsafeMutablePointer(to: &token) { context in
            input.withUnsafeBufferPointer { buffer in
                withUnsafePointer(to: Token.callbacks) {
                    cbor_stream_decode(buffer.baseAddress, buffer.count, $0, context)
                }
            }
        }
        guard result.status == CBOR_DECODER_FINISHED, let token, depth <= maxDepth else { return nil }
        let encoding = input.prefix(result.read)
        input = input.dropFirst(result.read)
        switch token {
        case .scalar(let value): return value
        case .bytes(let count): return .bytes(Array(encoding.suffix(count)))
        case .text(let count): return .text(Array(encoding.suffix(count)))
        case .array(let count):
            var items: [CBOR] = []
            for _ in 0..<count {
                guard let item = parsePrefix(of: &input, depth: depth + 1) else { return nil }
                items.append(item)
            }
            return .array(items)
        case .map(let count):
            var entries: [CBOR: CBOR] = [:]
            for _ in 0..<count {
                guard let key = parsePrefix(of: &input, depth: depth + 1),
                    let value = parsePrefix(of: &input, depth: depth + 1),
                    entries.updateValue(value, forKey: key) == nil
                else { return nil }
            }
            return .map(entries)
        }
    }
}

/// The result of one `cbor_stream_decode` call.
private enum Token {
    case scalar(CBOR)
    case bytes(count: Int)
    case text(count: Int)
    case array(count: Int)
    case map(count: Int)

    /// Callbacks whose context points to a `Token?`. An unsupported item leaves the token nil.
    static let callbacks: cbor_callbacks = {
        var callbacks = cbor_empty_callbacks
        callbacks.uint8 = { Token.storeInteger($1, in: $0) }
        callbacks.uint16 = { Token.storeInteger($1, in: $0) }
        callbacks.uint32 = { Token.storeInteger($1, in: $0) }
        callbacks.uint64 = { Token.storeInteger($1, in: $0) }
        callbacks.negint8 = { Token.storeInteger($1, isNegative: true, in: $0) }
        callbacks.negint16 = { Token.storeInteger($1, isNegative: true, in: $0) }
        callbacks.negint32 = { Token.storeInteger($1, isNegative: true, in: $0) }
        callbacks.negint64 = { Token.storeInteger($1, isNegative: true, in: $0) }
        callbacks.boolean = { Token.storeToken(.scalar(.bool($1)), in: $0) }
        callbacks.null = { Token.storeToken(.scalar(.null), in: $0) }
        callbacks.byte_string = { Token.storeToken(Token.parseCount($2).map(Token.bytes), in: $0) }
        callbacks.string = { Token.storeToken(Token.parseCount($2).map(Token.text), in: $0) }
        callbacks.array_start = { Token.storeToken(Token.parseCount($1).map(Token.array), in: $0) }
        callbacks.map_start = { Token.storeToken(Token.parseCount($1).map(Token.map), in: $0) }
        return callbacks
    }()

    private static func storeToken(_ token: Token?, in context: UnsafeMutableRawPointer?) {
        context?.assumingMemoryBound(to: Token?.self).pointee = token
    }

    /// CBOR encodes the negative integer `-1 - n` as `n`.
    private static func storeInteger(
        _ argument: some UnsignedInteger, isNegative: Bool = false, in context: UnsafeMutableRawPointer?
    ) {
        storeToken(Int(exactly: argument).map { .scalar(.integer(isNegative ? -1 - $0 : $0)) }, in: context)
    }

    /// Swift imports `size_t` as `Int`, so a huge declared count can be negative.
    private static func parseCount(_ count: some BinaryInteger) -> Int? { count < 0 ? nil : Int(exactly: count) }
}
