import Foundation

/// A same-origin URL. Each path segment and query item is percent-encoded, so untrusted text cannot change the origin.
package struct Link: Sendable, Equatable, Codable, CustomStringConvertible {
    private var path: String
    private var query: [String: String] = [:]

    package init(_ segments: [String]) {
        path = "/" + segments.filter { !$0.isEmpty }.map(Self.percentEncode).joined(separator: "/")
    }

    /// Creates a link from the slash-separated segments of `path`.
    package init(path: String) { self.init(path.split(separator: "/").map(String.init)) }

    package func appending(_ segments: any CustomStringConvertible...) -> Link {
        var link = self
        for segment in segments { link.path += (link.path == "/" ? "" : "/") + Self.percentEncode(segment.description) }
        return link
    }

    /// Returns a copy with the query `parameters` set. A nil or empty value removes the parameter.
    package func withQuery(_ parameters: [String: String?]) -> Link {
        var link = self
        for (name, value) in parameters { link.query[name] = value?.isEmpty == false ? value : nil }
        return link
    }

    package var description: String {
        let parameters = query.map { "\(Self.percentEncode($0))=\(Self.percentEncode($1))" }.sorted()
        return parameters.isEmpty ? path : "\(path)?\(parameters.joined(separator: "&"))"
    }

    private static func percentEncode(_ text: String) -> String {
        text.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["-", "_", "."])) ?? ""
    }
}
