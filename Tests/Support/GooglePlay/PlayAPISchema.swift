import Foundation
import HTTPServer

/// The subset of Google's API that the mock server implements. `test_google_play.py` validates it against Google's
/// discovery document.
struct PlayAPISchema {
    /// The method schemas, keyed by HTTP method and path, such as `GET orders/{orderId}`.
    private let methods: [String: JSON]

    init() throws {
        let file = URL(filePath: TestPaths.repositoryRoot + "/Tests/Interop/google_play_surface.json")
        methods = JSON(parsing: try Data(contentsOf: file)).fields
    }

    /// Returns the path parameters and response schema for `request`. Throws if `request` does not match the API
    /// schema.
    func matchRequest(_ request: HTTPRequest, at path: String) throws -> (values: [String: String], reply: JSON) {
        let segments = "\(request.method) \(path)".split(whereSeparator: " /:".contains).map(String.init)
        for (name, method) in methods {
            let pattern = name.split(whereSeparator: " /:".contains).map(String.init)
            let pairs = Array(zip(pattern, segments))
            guard pattern.count == segments.count, pairs.allSatisfy({ $0 == $1 || $0.hasPrefix("{") }) else { continue }
            for key in request.query.keys where !method["query"].asArray.contains(.string(key)) {
                throw TestSupportError("\(name) has no parameter \(key).")
            }
            if !request.body.isEmpty {
                try Self.validateValue(JSON(parsing: request.body), against: method["body"], at: name)
            }
            return (Dictionary(pairs.filter { $0 != $1 }) { $1 }, method["reply"])
        }
        throw TestSupportError("The Play API schema has no method \(request.method) \(path).")
    }

    static func validateValue(_ value: JSON, against schema: JSON, at fieldPath: String) throws {
        switch (value, schema) {
        case (.missing, _), (.string, .string("string")), (.int, .string("integer")), (.bool, .string("boolean")): break
        case (.string(let text), .string(let choices)) where choices.split(separator: "|").contains(text[...]): break
        case (.array(let items), .array):
            for item in items { try validateValue(item, against: schema[0], at: fieldPath) }
        case (.object(let fields), .object):
            for (name, field) in fields { try validateValue(field, against: schema[name], at: "\(fieldPath).\(name)") }
        default: throw TestSupportError("The value \(value) at \(fieldPath) does not match the Play API schema.")
        }
    }
}
