import AirmailWire
import Testing

@testable import AirmailAPI

struct OpenAPITests {
    let document: JSONValue
    let operations: [(route: String, fields: JSONValue)]

    init() throws {
        document = try WireJSON.decode(from: OpenAPI().fullDocument)
        operations = try #require(document["paths"]?.object).flatMap { path, methods in
            (methods.object ?? [:]).map { ("\($0.key.uppercased()) \(path)", $0.value) }
        }
    }

    @Test(arguments: ["public", "internal"])
    func documentAndRouterListSameRoutes(listener: String) {
        let routed = (listener == "public" ? Route.public : Route.internal).map { "\($0.method) \($0.path)" }
        let listed = operations.filter { $0.fields["tags"]?.array?.contains(.string(listener)) == true }.map(\.route)
        #expect(Set(routed).symmetricDifference(listed) == [])
        #expect(routed.count == listed.count)
    }

    @Test func documentedTimestampParametersMatchRouter() {
        let timestamp = JSONValue.object(["$ref": .string("#/components/parameters/ClientTimestamp")])
        let listed = operations.filter { $0.fields["parameters"]?.array?.contains(timestamp) == true }.map(\.route)
        let routed = Route.public.filter(\.checksClockSkew).map { "\($0.method) \($0.path)" }
        #expect(Set(routed).symmetricDifference(listed) == [])
    }

    @Test func operationIDsAreUnique() {
        #expect(Set(operations.compactMap { $0.fields["operationId"] }).count == operations.count)
    }

    @Test(arguments: ["public", "internal"])
    func listenerDocumentContainsOnlyItsRoutesAndComponents(listener: String) throws {
        let files = try OpenAPI()
        let file: JSONValue = try WireJSON.decode(from: listener == "public" ? files.publicOnly : files.internalOnly)
        let listed = try #require(file["paths"]?.object).flatMap { path, methods in
            (methods.object ?? [:]).keys.map { "\($0.uppercased()) \(path)" }
        }
        #expect(listed.sorted() == (listener == "public" ? Route.public : Route.internal).map(\.name).sorted())
        let components = try #require(file["components"]?.object).flatMap { kind, components in
            (components.object ?? [:]).keys.map { "#/components/\(kind)/\($0)" }
        }
        #expect(Set(OpenAPI.collectReferences(in: file)).symmetricDifference(components) == [])
        #expect((file["components"]?["securitySchemes"]?["operatorKey"] != nil) == (listener == "internal"))
        #expect((file["webhooks"] != nil) == (listener == "internal"))
    }

    @Test func allReferencesResolve() {
        #expect(
            OpenAPI.collectReferences(in: document).filter { OpenAPI.resolveReference($0, in: document) == nil } == [])
    }

    /// Response enums must be extensible, because a generated client throws on a value that a closed `enum` omits.
    @Test func responseEnumsAreExtensible() {
        let closed = responseNodes.filter { $0.value["enum"]?.array != nil }.keys.sorted()
        #expect(closed == [], "Write x-extensible-enum, beside a type.")
        let extensibleEnums = responseNodes.filter { $0.value["x-extensible-enum"] != nil }
        #expect(!extensibleEnums.isEmpty && extensibleEnums.filter { $0.value["type"] == nil }.isEmpty)
    }

    /// Response objects need named schemas, because a code generator gives an inline object a name such as
    /// `ListDevicesResponse200DevicesItem`.
    @Test func responseObjectsUseNamedSchemas() {
        let objects = responseNodes.filter { $0.value["properties"] != nil }.keys
        let unnamed = objects.filter { $0.wholeMatch(of: /#\/components\/schemas\/[A-Z][A-Za-z]+/) == nil }
        #expect(!objects.isEmpty && unnamed.sorted() == [], "Move it to components/schemas.")
    }

    /// The OpenAPI files are merged, so two schemas with the same name would be silently combined.
    @Test func schemaNamesAreUniqueAcrossFiles() throws {
        let parts = try embeddedFiles.map { try WireJSON.decode(JSONValue.self, from: Array($0.text.description.utf8)) }
        let names = parts.flatMap { ($0["components"]?["schemas"]?.object ?? [:]).keys }
        #expect(Dictionary(grouping: names, by: \.self).filter { $0.value.count > 1 }.keys.sorted() == [])
    }

    /// Every node reachable from a response definition, keyed by its path.
    private var responseNodes: [String: JSONValue] {
        var found: [String: JSONValue] = [:]
        func collectNodes(_ value: JSONValue?, at nodePath: String) {
            guard let value, found.updateValue(value, forKey: nodePath) == nil else { return }
            if let name = value["$ref"]?.string { collectNodes(OpenAPI.resolveReference(name, in: document), at: name) }
            for (key, child) in value.object ?? [:] { collectNodes(child, at: "\(nodePath)/\(key)") }
            for (index, child) in (value.array ?? []).enumerated() { collectNodes(child, at: "\(nodePath)/\(index)") }
        }
        for operation in operations { collectNodes(operation.fields["responses"], at: operation.route) }
        return found
    }
}
