import Foundation

extension Contract {
    /// Validates `value` against `schema` strictly: unlisted properties and unlisted `x-extensible-enum` values are
    /// violations. The published schema permits both, because clients must tolerate additions in later releases.
    func findViolations(in value: JSON, at path: String, schema: JSON) -> [String] {
        guard case .object(let rules) = schema else { return ["\(path) is not listed"] }
        return rules.flatMap { keyword, rule -> [String] in
            func checkCondition(_ isSatisfied: Bool) -> [String] {
                isSatisfied ? [] : ["\(path) is \(value.description.prefix(200)), against \(keyword) \(rule)"]
            }
            switch (keyword, rule) {
            case ("description", _), ("default", _): return []
            // These keywords constrain only arrays, or only objects.
            case ("items", _) where !value.schemaTypes.contains("array"),
                ("maxItems", _) where !value.schemaTypes.contains("array"),
                ("properties", _) where !value.schemaTypes.contains("object"),
                ("additionalProperties", _) where !value.schemaTypes.contains("object"):
                return []
            case ("$ref", _): return findViolations(in: value, at: path, schema: resolveReference(schema))
            case ("type", _): return checkCondition(value.schemaTypes.contains(where: rule.asArray.contains))
            case ("const", _): return checkCondition(value == rule)
            case ("enum", _), ("x-extensible-enum", _): return checkCondition(rule.items.contains(value))
            case ("format", "uuid"):
                return checkCondition((try? value.string).map { UUID(uuidString: $0) != nil } ?? true)
            case ("minimum", .int(let minimum)): return checkCondition((try? value.int) ?? minimum >= minimum)
            case ("maximum", .int(let maximum)): return checkCondition((try? value.int) ?? maximum <= maximum)
            case ("maxItems", .int(let maximum)): return checkCondition(value.items.count <= maximum)
            case ("maxLength", .int(let maximum)):
                return checkCondition((try? value.string.unicodeScalars.count) ?? 0 <= maximum)
            case ("required", _):
                guard case .object(let fields) = value else { return [] }
                return rule.items.compactMap { try? $0.string }.filter { fields[$0] == nil }
                    .map { "\(path).\($0) is missing" }
            case ("properties", _):
                return value.fields.filter { rule[$0.key] != .missing || rules["additionalProperties"] == nil }
                    .flatMap { findViolations(in: $1, at: "\(path).\($0)", schema: rule[$0]) }
            case ("additionalProperties", _):
                return value.fields.filter { schema["properties"][$0.key] == .missing }
                    .flatMap { findViolations(in: $1, at: "\(path).\($0)", schema: rule) }
            case ("items", _): return value.items.flatMap { findViolations(in: $0, at: "\(path)[]", schema: rule) }
            case ("oneOf", _):
                let violationsPerSchema = rule.items.map { findViolations(in: value, at: path, schema: $0) }
                let matchCount = violationsPerSchema.count(where: \.isEmpty)
                return matchCount == 0 ? violationsPerSchema.flatMap(\.self) : checkCondition(matchCount == 1)
            default: return ["\(path) has the keyword \(keyword), which Contract does not check yet"]
            }
        }
    }
}

extension JSON {
    /// The JSON Schema type names that match this value.
    fileprivate var schemaTypes: [JSON] {
        switch self {
        case .missing: []
        case .null: ["null"]
        case .bool: ["boolean"]
        case .int: ["integer", "number"]
        case .double: ["number"]
        case .string: ["string"]
        case .array: ["array"]
        case .object: ["object"]
        }
    }
}
