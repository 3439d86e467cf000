import AirmailDomain
import AirmailHTTP
import AirmailWire
import StrictJSON

/// A lazily parsed JSON request body. Error messages never quote the body, because it may contain a secret.
///
/// No lock is needed, because the steps that handle one request run sequentially.
final class JSONBody: @unchecked Sendable {
    private static let nestingLimit = 32
    private static let defaultRequirement = "has a value that is not allowed"
    /// The maximum number of JSON values: more than twice the number of IDs that fit in the largest allowed body.
    static let valueLimit = 1_000_000

    private let bytes: [UInt8]
    private lazy var tree = Result { () throws(RequestError) in try Self.parseTree(bytes) }

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    func decode<Body: Decodable>(_ type: Body.Type) throws(RequestError) -> Body {
        let decoder = JSONTreeDecoder(node: try tree.get())
        do {
            return try decoder.decode(type)
        } catch {
            throw Self.makeRequestError(for: error)
        }
    }

    /// Returns a canonical encoding of the body that is independent of field order, whitespace and escaping.
    ///
    /// Stored idempotent responses contain a hash of this encoding and must still match after an upgrade, so the format
    /// must not change, including the comma before each closing bracket.
    func makeFingerprint() throws(RequestError) -> [UInt8] { try tree.get().serializeCanonical(terminator: ",") }

    private static func parseTree(_ body: [UInt8]) throws(RequestError) -> JSONNode {
        let text = body.starts(with: "\u{FEFF}".utf8) ? Array(body.dropFirst(3)) : body
        if text.allSatisfy(" \t\r\n".utf8.contains) { return .object([]) }
        do {
            return try JSONNode(
                parsing: text, maxDepth: nestingLimit, maxValueCount: valueLimit, duplicateKeys: .keepFirst)
        } catch {
            throw text.contains(0) ? .malformed("The body has a NUL byte. Send JSON in UTF-8.") : .invalidJSON(error)
        }
    }

    private static func makeRequestError(for error: any Error) -> RequestError {
        switch error as? DecodingError {
        case .keyNotFound(let key, let context):
            .invalidField(formatFieldPath(context.codingPath + [key]), "is required")
        case .typeMismatch(let type, let context), .valueNotFound(let type, let context):
            context.codingPath.isEmpty
                ? .malformed("The body must be a JSON object.")
                : .invalidField(formatFieldPath(context.codingPath), "must be \(describeType( type))")
        case .dataCorrupted(let context):
            makeRequestError(
                at: context.codingPath,
                requirement: (context.underlyingError as? UnmetRequirement)?.requirement ?? defaultRequirement)
        default:
            makeRequestError(at: [], requirement: defaultRequirement)
        }
    }

    private static func makeRequestError(at path: [any CodingKey], requirement: String) -> RequestError {
        path.isEmpty ? .malformed("The body \(requirement).") : .invalidField(formatFieldPath(path), requirement)
    }

    private static func formatFieldPath(_ path: [any CodingKey]) -> String {
        path.reduce("") { field, key in
            if let index = key.intValue { return "\(field)[\(index)]" }
            let name = String(key.stringValue.prefix(64)).inSnakeCase
            return field.isEmpty ? name : "\(field).\(name)"
        }
    }

    private static func describeType(_ type: Any.Type) -> String {
        switch type {
        case is String.Type, is DeviceToken.Type: "a string"
        case is Bool.Type: "true or false"
        case is any BinaryInteger.Type: "a whole number"
        default: "\(type)".hasPrefix("Array") ? "an array" : "an object"
        }
    }
}
