import AirmailWire

/// The OpenAPI document, merged from the per-feature files in `OpenAPI/` that the build embeds.
struct OpenAPI {
    /// The routes of the public and internal listeners.
    let fullDocument: [UInt8]
    let publicOnly: [UInt8]
    let internalOnly: [UInt8]

    init() throws {
        let parts = try embeddedFiles.map { try WireJSON.decode(JSONValue.self, from: Array($0.text.description.utf8)) }
        let version = JSONValue.object(["info": .object(["version": .string(API.version)])])
        let document = parts.reduce(version, Self.mergeDocuments)
        fullDocument = try WireJSON.encode(document)
        publicOnly = try WireJSON.encode(Self.filterDocument(document, byTag: .string("public")))
        internalOnly = try WireJSON.encode(Self.filterDocument(document, byTag: .string("internal")))
    }

    private static func mergeDocuments(_ firstDocument: JSONValue, _ secondDocument: JSONValue) -> JSONValue {
        guard let firstDocument = firstDocument.object, let secondDocument = secondDocument.object else {
            return secondDocument
        }
        return .object(firstDocument.merging(secondDocument, uniquingKeysWith: mergeDocuments))
    }

    /// Returns `document` with only the operations that have `tag` and the components that they reference.
    private static func filterDocument(_ document: JSONValue, byTag tag: JSONValue) -> JSONValue {
        var file = document.object ?? [:]
        file["tags"] = .array((document["tags"]?.array ?? []).filter { $0["name"] == tag })
        for section in ["paths", "webhooks"] {
            file[section] = document[section]?.compactMapFields { _, methods in
                methods.compactMapFields { _, operation in
                    guard operation["tags"]?.array?.contains(tag) == true else { return nil }
                    return mergeDocuments(operation, .object(["tags": .array([tag])]))
                }
            }
        }
        file["components"] = nil
        var usedReferences = Set<String>()
        var pendingReferences = collectReferences(in: .object(file))
        while let reference = pendingReferences.popLast() {
            guard usedReferences.insert(reference).inserted, let component = resolveReference(reference, in: document)
            else {
                continue
            }
            pendingReferences += collectReferences(in: component)
        }
        file["components"] = document["components"]?.compactMapFields { kind, components in
            components.compactMapFields { usedReferences.contains("#/components/\(kind)/\($0)") ? $1 : nil }
        }
        return .object(file)
    }

    /// Collects every `$ref` in `value`, plus the security schemes, which operations reference by name.
    static func collectReferences(in value: JSONValue) -> [String] {
        let schemes = (value["security"]?.array ?? []).flatMap { ($0.object ?? [:]).keys }
        let nestedReferences = (value.array ?? Array((value.object ?? [:]).values)).flatMap(collectReferences)
        return schemes.map { "#/components/securitySchemes/\($0)" } + [value["$ref"]?.string].compactMap(\.self)
            + nestedReferences
    }

    static func resolveReference(_ reference: String, in document: JSONValue) -> JSONValue? {
        reference.split(separator: "/").dropFirst().reduce(Optional(document)) { $0?[String($1)] }
    }
}

extension JSONValue {
    /// Maps each field with `transform` and drops nil results. Returns nil if no field remains.
    fileprivate func compactMapFields(_ transform: (String, JSONValue) -> JSONValue?) -> JSONValue? {
        let fields = (object ?? [:]).reduce(into: [String: JSONValue]()) { $0[$1.key] = transform($1.key, $1.value) }
        return fields.isEmpty ? nil : .object(fields)
    }
}
