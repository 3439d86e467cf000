import AirmailAdminAPI
import AirmailDomain
import AirmailHTTP
import AirmailService
import AirmailWire
import HTTPServer

extension Route {
    /// Makes an audited admin route. `handle` runs only if the operator is authorized for `operation`.
    static func admin<Body, Response>(
        _ operation: AdminOperation<Body, Response>,
        handle: @escaping @Sendable (AdminRequest<Body>) async throws -> Response
    ) -> Route {
        admin(operation, handle: handle, respond: { try HTTPResponse($0, status: operation.status) })
    }

    /// Makes an audited admin route whose HTTP response is built by `respond`.
    static func admin<Body, Response, Output>(
        _ operation: AdminOperation<Body, Response>,
        handle: @escaping @Sendable (AdminRequest<Body>) async throws -> Output,
        respond: @escaping @Sendable (Output) throws -> HTTPResponse
    ) -> Route {
        let handler = AdminHandler(action: operation.action, target: operation.target, handle: handle)
        var route = Route(
            operation.method, operation.path,
            respond: { request in
                let credential = try request.parseOperatorKey()
                // If the body is large, the operator key was verified before the body was read. Parse the body now,
                // because parsing it in `handler` would hold a database connection.
                if request.http.body.count > HTTPLimits.maxUnauthorizedBodyBytes { _ = request.reason }
                let (output, now) = try await handler.run(request.makeAdminInput(), by: credential)
                var response = try respond(output)
                // Clients compute relative times ("3 days ago") from the service clock, which a test clock can shift.
                response.headers.append(("X-Airmail-Clock", now.description))
                return response
            })
        route.adminHandler = handler
        route.bodyLimit = 16 * 1024 * 1024
        route.authorizeHeaders = { request in
            try await request.service.checkCredential(
                of: handler.makeOperatorRequest(request.makeAdminInput(), by: request.parseOperatorKey()))
        }
        return route
    }
}

extension Request {
    fileprivate var reason: Result<String?, RequestError> {
        Result { () throws(RequestError) in try decodeBody(as: ReasonField.self).reason }
    }

    fileprivate func parseOperatorKey() throws(RequestError) -> OperatorCredential {
        .key(try http.parseBearerToken("an operator key"))
    }

    fileprivate func makeAdminInput<Body: Decodable & Sendable>() -> AdminInput<Body> {
        AdminInput(
            api: api, id: parameters["id"], queryItems: queryItems, readReason: { reason },
            readBody: { Result { () throws(RequestError) in try decodeBody(as: Body.self) } })
    }
}
