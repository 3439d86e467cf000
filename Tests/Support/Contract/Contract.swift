import Foundation

/// A strict validator for the OpenAPI document. `RawConnection` applies it to every response automatically.
package struct Contract: Sendable {
    /// The merged OpenAPI files that the server embeds. `ContractTests` verifies that the server serves this document.
    package static let current = Result {
        let directory = "\(TestPaths.repositoryRoot)/Sources/AirmailAPI/OpenAPI"
        let parts = try FileManager.default.contentsOfDirectory(atPath: directory).filter { $0.hasSuffix(".json") }
            .sorted().map { JSON(parsing: try Data(contentsOf: URL(filePath: "\(directory)/\($0)"))) }
        return Contract(document: parts.reduce([:], mergeDocuments))
    }

    package let document: JSON

    /// Returns the ways in which a response violates the OpenAPI document. `target` is the request path and query.
    package func findViolations(method: String, target: String, status: Int, contentType: String?, body: [UInt8])
        -> [String]
    {
        // The OpenAPI document does not describe CORS preflight requests.
        if method == "OPTIONS", status == 204 { return [] }
        let responses = findOperation(method, path: target.prefix { $0 != "?" })["responses"]
        var response = responses["\(status)"]
        if response == .missing {
            guard status >= 400 else { return ["status \(status) is not listed"] }
            response = responses == .missing ? document["components"]["responses"]["Problem"] : responses["default"]
        }
        let content = resolveReference(response)["content"]
        guard content != .missing else { return body.isEmpty ? [] : ["a body is not listed"] }
        let contentType = String((contentType ?? "none").prefix { $0 != ";" })
        guard content[contentType] != .missing else { return ["the content type \(contentType) is not listed"] }
        guard method != "HEAD" else { return [] }
        let value = contentType.hasSuffix("json") ? JSON(parsing: body) : .string(String(decoding: body, as: UTF8.self))
        return findViolations(in: value, at: "body", schema: content[contentType]["schema"])
    }

    /// Returns the target of the `$ref` in `value`, or `value` if it has no `$ref`.
    func resolveReference(_ value: JSON) -> JSON {
        guard case .string(let reference) = value["$ref"] else { return value }
        return resolveReference(reference.split(separator: "/").dropFirst().reduce(document) { $0[String($1)] })
    }

    /// Returns the operation for `method` and `path`. A literal path segment takes precedence over a path parameter.
    private func findOperation(_ method: String, path: Substring) -> JSON {
        let segments = path.split(separator: "/")
        let matches = document["paths"].fields.filter { template, _ in
            template.split(separator: "/").elementsEqual(segments) { $0 == $1 || $0.hasPrefix("{") }
        }
        return matches.min { $0.key < $1.key }?.value[method == "HEAD" ? "get" : method.lowercased()] ?? .missing
    }

    private static func mergeDocuments(_ firstDocument: JSON, _ secondDocument: JSON) -> JSON {
        guard case .object(let firstDocument) = firstDocument, case .object(let secondDocument) = secondDocument else {
            return secondDocument
        }
        return .object(firstDocument.merging(secondDocument, uniquingKeysWith: mergeDocuments))
    }
}
