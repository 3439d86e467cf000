import AirmailService
import AirmailWire
import Foundation
import HTTPServer

/// The HTTP API. Provides one handler per listener.
package final class API: @unchecked Sendable {
    package static let version = "0.2.0"

    /// `requestsInFlight` equals `maxConnections` because every connection may hold an open long poll.
    package let internalLimits = HTTPLimits(maxConnections: 4096, maxRequestsInFlight: 4096).clampToFileLimit()
    /// The maximum number of concurrent long polls. A quarter of the connections is reserved for validation and other
    /// routes.
    var longPollLimit: Int { internalLimits.maxConnections * 3 / 4 }

    let service: Service
    let trustedProxies: [IPNetwork]
    let allowedOrigins: AllowedOrigins?
    let openAPI: OpenAPI
    let metrics: RequestMetrics
    private let internalRoutes: [Route]
    let startedAt = Instant.now
    private let lock = NSLock()
    private var stopping = false

    package init(
        service: Service, trustedProxies: [IPNetwork] = IPNetwork.loopback, allowedOrigins: AllowedOrigins? = nil,
        mountedRoutes: [MountedRoute] = []
    ) throws {
        internalRoutes = Route.internal + mountedRoutes.map(\.route)
        metrics = RequestMetrics(Route.public + internalRoutes)
        self.service = service
        self.trustedProxies = trustedProxies
        self.allowedOrigins = allowedOrigins
        openAPI = try OpenAPI()
    }

    /// The handler of the public listener, which serves devices and payment providers.
    package var publicHandler: any HTTPHandler {
        let router = Router(api: self, routes: Route.public)
        guard let allowedOrigins else { return router }
        return CrossOriginHandler(api: self, router: router, origins: allowedOrigins)
    }
    /// The handler of the internal listener, which serves sync servers and operators.
    package var internalHandler: any HTTPHandler { Router(api: self, routes: internalRoutes, validatesTokens: true) }

    /// Makes `/readyz` return 503, so that load balancers stop sending requests.
    package func beginShutdown() { lock.withLock { stopping = true } }

    var isStopping: Bool { lock.withLock { stopping } }
}
