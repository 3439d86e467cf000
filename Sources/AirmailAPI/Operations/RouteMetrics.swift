import Foundation

/// Counts one route's responses. Labels come from the route table, never from a request, so label cardinality is
/// bounded.
final class RouteMetrics: @unchecked Sendable {
    struct Counts {
        var byStatus: [Int: Int] = [:]
        /// Histogram counts: one bucket per element of `bucketBounds`, plus an overflow bucket.
        var byDuration = [Int](repeating: 0, count: RouteMetrics.bucketBounds.count + 1)
        var totalSeconds = 0.0
    }

    static let bucketBounds = [0.001, 0.005, 0.025, 0.1, 0.5, 1, 5]

    let name: String
    private let lock = NSLock()
    private var counts = Counts()

    init(name: String) {
        self.name = name
    }

    func recordResponse(status: Int, duration: Duration) {
        let seconds = Double(duration.components.seconds) + Double(duration.components.attoseconds) / 1e18
        let bucket = Self.bucketBounds.firstIndex { seconds <= $0 } ?? Self.bucketBounds.count
        lock.withLock {
            counts.byStatus[status, default: 0] += 1
            counts.byDuration[bucket] += 1
            counts.totalSeconds += seconds
        }
    }

    var snapshot: Counts { lock.withLock { counts } }
}

/// The counters of every route on the public and internal listeners.
struct RequestMetrics: Sendable {
    /// Counts requests that matched no route or were rejected before routing.
    let unrouted = RouteMetrics(name: "none")
    private let byName: [String: RouteMetrics]

    init(_ routes: [Route]) {
        byName = Dictionary(routes.map { ($0.name, RouteMetrics(name: $0.name)) }) { first, _ in first }
    }

    var all: [RouteMetrics] { byName.values.sorted { $0.name < $1.name } + [unrouted] }

    subscript(route: Route) -> RouteMetrics { byName[route.name] ?? unrouted }
}
