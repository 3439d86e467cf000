/// Matches request paths to routes. Literal paths take precedence over patterns and need one dictionary lookup.
struct RouteTable: Sendable {
    struct Match {
        /// The routes of the matched path, one per HTTP method.
        let routes: [Route]
        let parameters: [String: String]

        func findRoute(for method: String) -> Route? {
            let method = method == "HEAD" ? "GET" : method
            return routes.first { $0.method == method }
        }
    }

    private let literalRoutes: [String: [Route]]
    private let patterns: [(segments: [String], routes: [Route])]

    init(_ routes: [Route]) {
        let byPath = Dictionary(grouping: routes, by: \.path)
        literalRoutes = byPath.filter { !$0.key.contains("{") }
        // "{" sorts after letters, so the more literal pattern is tried first.
        patterns = byPath.filter { $0.key.contains("{") }.sorted { $0.key < $1.key }.map {
            (Self.splitPath($0.key), $0.value)
        }
    }

    func match(_ path: String) -> Match? {
        if let routes = literalRoutes[path] { return Match(routes: routes, parameters: [:]) }
        let segments = Self.splitPath(path)
        for pattern in patterns where pattern.segments.count == segments.count {
            let pairs = zip(pattern.segments, segments)
            guard pairs.allSatisfy({ $0 == $1 || ($0.hasPrefix("{") && !$1.isEmpty) }) else { continue }
            let parameters = pairs.filter { $0.0.hasPrefix("{") }.map { (String($0.dropFirst().dropLast()), $1) }
            return Match(routes: pattern.routes, parameters: Dictionary(parameters) { first, _ in first })
        }
        return nil
    }

    private static func splitPath(_ path: String) -> [String] {
        path.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).map {
            String(decoding: $0, as: UTF8.self)
        }
    }
}
