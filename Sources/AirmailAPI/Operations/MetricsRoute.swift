import AirmailDomain
import AirmailService
import AirmailWire
import HTTPServer

extension Route {
    /// Serves Prometheus metrics. The route still responds during a database outage, when the counters matter most.
    static let metrics = Route(method: "GET", path: "/metrics") { request, responder in
        Task {
            let api = request.api
            let healthMetrics = try? await request.service.health.fetchMetrics()
            let text = PrometheusExposition(
                requests: api.metrics, service: api.service, healthMetrics: healthMetrics,
                uptime: .now - api.startedAt
            ).text
            responder.sendUnloggedResponse(
                HTTPResponse(
                    status: 200, headers: [("Content-Type", "text/plain; version=0.0.4; charset=utf-8")],
                    body: Array(text.utf8)))
        }
    }
}
