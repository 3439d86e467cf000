import AirmailDomain
import AirmailHTTP
import AirmailService
import AirmailWire
import HTTPServer

/// Dispatches each request on one listener to the matching route.
struct Router: HTTPHandler {
    private let api: API
    private let table: RouteTable
    private let validatesTokens: Bool
    /// The I/O thread's validator. Set by `makeThreadHandler` if `validatesTokens` is true.
    private var validator: TokenValidator?

    init(api: API, routes: [Route], validatesTokens: Bool = false) {
        self.api = api
        self.validatesTokens = validatesTokens
        table = RouteTable(
            routes.map { route in
                var route = route
                route.counters = api.metrics[route]
                return route
            })
    }

    func maxBodySize(method: String, path: String) -> Int {
        table.match(path)?.findRoute(for: method)?.bodyLimit ?? Route.defaultBodyLimit
    }

    func authorizeHeaders(_ request: HTTPRequest, response: PendingResponse) {
        guard let match = table.match(request.path), let route = match.findRoute(for: request.method),
            let screen = route.authorizeHeaders
        else { return response.send(.proceed) }
        let responder = Responder(
            response, route: route, metrics: route.counters ?? api.metrics.unrouted, logger: api.service.logger)
        Task {
            do {
                try await screen(Request(http: request, parameters: match.parameters, api: api))
                response.send(.proceed)
            } catch {
                responder.sendError(error)
            }
        }
    }

    func handle(_ httpRequest: HTTPRequest, response: PendingResponse) {
        let match = table.match(httpRequest.path)
        let route = match?.findRoute(for: httpRequest.method)
        let responder = Responder(
            response, route: route, metrics: route?.counters ?? api.metrics.unrouted, logger: api.service.logger)
        do {
            guard let match else {
                throw RequestError.notFound("This listener has no such route. /openapi.json lists them all.").withCause(
                    .unknownRoute)
            }
            guard let route else { throw HTTPError.methodNotAllowed(match.routes.map(\.method)) }
            let request = Request(http: httpRequest, parameters: match.parameters, api: api, validator: validator)
            if route.checksClockSkew { try httpRequest.checkClientTimestamp() }
            try route.start(request, responder)
        } catch {
            responder.sendError(error)
        }
    }

    func makeThreadHandler(wake: @escaping @Sendable () -> Void) -> any HTTPHandler {
        var router = self
        if validatesTokens { router.validator = api.service.makeTokenValidator(wake: wake) }
        return router
    }

    func processEvents(isIdle: Bool) -> EventInterest? {
        validator?.processEvents(isIdle: isIdle).map {
            EventInterest(descriptor: $0.socket, waitsForWrite: $0.waitsForWrite, timeout: $0.timeout)
        }
    }

    func stopThread() { validator?.close() }

    func makeResponse(for rejection: HTTPRejection) -> HTTPResponse {
        let id = RequestID.generate()
        let httpError = HTTPError(rejection)
        let log = httpError.status >= 500 ? api.service.logger.error : api.service.logger.info
        log("request rejected", ["request_id": id, "status": httpError.status, "code": httpError.code])
        api.metrics.unrouted.recordResponse(status: httpError.status, duration: .zero)
        return httpError.makeResponse(requestId: id).withStandardHeaders(requestId: id)
    }
}
