import AirmailDomain
import HTTPServer

/// CORS middleware for the public listener's router. Never allows credentials, because that listener uses no cookies.
struct CrossOriginHandler: HTTPHandler {
    private static let exposedHeaders = "Allow, Retry-After, WWW-Authenticate, X-Airmail-Server-Timestamp, X-Request-Id"
    private static let preflightHeaders = [
        ("Access-Control-Allow-Methods", Set(Route.public.map(\.method)).sorted().joined(separator: ", ")),
        ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, X-Airmail-Client-Timestamp"),
        // Chromium caches a preflight response for at most 7200 s.
        ("Access-Control-Max-Age", "7200"),
    ]

    let api: API
    let router: Router
    let origins: AllowedOrigins

    var headersForOrigin: HeadersForOrigin? {
        { [origins] origin in
            guard let allowedOrigin = origin.flatMap(origins.allowOriginHeader) else { return [("Vary", "Origin")] }
            return [
                ("Vary", "Origin"), ("Access-Control-Allow-Origin", allowedOrigin),
                ("Access-Control-Expose-Headers", Self.exposedHeaders),
            ]
        }
    }

    /// Accepts a preflight request for any path, so that the page can read the 404 or 405 of the actual request.
    func handle(_ request: HTTPRequest, response: PendingResponse) {
        guard request.method == "OPTIONS", request.header("access-control-request-method") != nil,
            let origin = request.header("origin")
        else { return router.handle(request, response: response) }
        let responder = Responder(response, route: nil, metrics: api.metrics.unrouted, logger: api.service.logger)
        guard origins.allowOriginHeader(for: origin) != nil else {
            return responder.sendError(RequestError.originNotAllowed)
        }
        responder.sendUnloggedResponse(HTTPResponse(status: 204, headers: Self.preflightHeaders))
    }

    func maxBodySize(method: String, path: String) -> Int { router.maxBodySize(method: method, path: path) }
    func authorizeHeaders(_ request: HTTPRequest, response: PendingResponse) {
        router.authorizeHeaders(request, response: response)
    }
    func makeResponse(for rejection: HTTPRejection) -> HTTPResponse { router.makeResponse(for: rejection) }
}

extension RequestError {
    fileprivate static let originNotAllowed = RequestError(
        .forbidden, "origin_not_allowed", "This page's origin is not in AIRMAIL_ALLOWED_ORIGINS.")
}
