import AirmailHTTP
import AirmailWire

extension Route {
    /// Health check and OpenAPI routes. Both listeners serve them without authentication.
    static let status = [
        Route(method: "GET", path: "/healthz") { _, responder in responder.sendUnloggedResponse(.json(okBody)) },
        Route(method: "GET", path: "/readyz") { request, responder in
            if request.api.isStopping { throw HTTPError.unavailable("This instance is stopping.") }
            Task {
                do {
                    try await request.service.checkValidation()
                    responder.sendUnloggedResponse(.json(okBody))
                } catch {
                    responder.sendError(error)
                }
            }
        },
        Route(method: "GET", path: "/openapi.json") { $1.send(.json($0.api.openAPI.fullDocument)) },
    ]

    static let publicOpenAPI = Route(method: "GET", path: "/openapi/public.json") {
        $1.send(.json($0.api.openAPI.publicOnly))
    }
    static let internalOpenAPI = Route(method: "GET", path: "/openapi/internal.json") {
        $1.send(.json($0.api.openAPI.internalOnly))
    }

    static let time = [Route("GET", "/v1/time") { _ in ServerTime(now: .now) }]

    private static let okBody = Array(#"{"status":"ok"}"#.utf8)
}
