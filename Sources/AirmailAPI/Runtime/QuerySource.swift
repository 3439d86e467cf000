import AirmailDomain
import AirmailService
import AirmailWire

/// Parses and validates query parameters, for an HTTP request or an in-process call of an admin operation.
protocol QuerySource {
    var api: API { get }
    var queryItems: [String: String] { get }
}

extension QuerySource {
    func parseFlag(_ name: String) throws(RequestError) -> Bool {
        try parseQueryValue(name, "must be true or false") { Bool($0.lowercased()) } ?? false
    }

    func parseInteger(_ name: String) throws(RequestError) -> Int? {
        try parseQueryValue(name, "must be a whole number") { Int($0) }
    }

    func parsePage() throws(RequestError) -> PageRequest {
        try PageRequest(after: queryValue("after"), limit: parseInteger("limit"))
    }

    /// Returns the query parameter `name`, or nil if it is missing or empty.
    func queryValue(_ name: String) -> String? {
        queryItems[name].flatMap { $0.isEmpty ? nil : $0 }
    }

    func parseQueryValue<Value>(_ name: String, _ requirement: String, parse: (String) -> Value?)
        throws(RequestError) -> Value?
    {
        guard let text = queryValue(name) else { return nil }
        guard let value = parse(text) else { throw .invalidField(name, requirement) }
        return value
    }
}
