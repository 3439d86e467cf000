import AirmailAdminAPI
import AirmailDomain
import AirmailHTTP
import AirmailService
import AirmailWire
import HTTPServer

/// A route of a front end that shares the internal listener. The route has the same logging and metrics as API routes,
/// but builds its own responses and is not in the OpenAPI document.
package struct MountedRoute: Sendable {
    var route: Route

    package init(
        _ method: String, _ path: String, respond: @escaping @Sendable (MountedRequest) async -> HTTPResponse
    ) {
        route = Route(method: method, path: path) { request, responder in
            Task { responder.send(await respond(MountedRequest(request: request, id: responder.requestId))) }
        }
    }

    /// - Parameter authorize: Throws to reject a request based on its headers, before a large body is read.
    package func withBodyLimit(
        _ maxBytes: Int, authorizeHeaders authorize: @escaping @Sendable (HTTPRequest, Service) async throws -> Void
    ) -> MountedRoute {
        var mounted = self
        mounted.route.bodyLimit = maxBytes
        mounted.route.authorizeHeaders = { try await authorize($0.http, $0.service) }
        return mounted
    }
}

package struct MountedRequest: Sendable {
    private static let operations = Dictionary(Route.admin.map { ($0.name, $0) }) { first, _ in first }

    let request: Request
    let id: String

    package var http: HTTPRequest { request.http }
    package var service: Service { request.service }
    /// The path parameters, keyed by placeholder name.
    package var parameters: [String: String] { request.parameters }

    /// Calls the typed handler of `operation`, with the same role check, validation and audit record as its HTTP route.
    ///
    /// - Parameter body: The operation's input. Its strings must satisfy `CombiningMarkLimit`, which is already
    ///   enforced for form fields, paths and queries.
    /// - Returns: The handler's result: `Response`, or an `ExportDocument` for `Admin.exportAccount`.
    package func runOperation<Body, Response, Output>(
        _ operation: AdminOperation<Body, Response>, as signInToken: SignInToken, id: String?, query: [String: String],
        body: Body, reason: String?, returning outputType: Output.Type
    ) async throws -> Output {
        let route = Self.operations["\(operation.method) \(operation.path)"]
        guard let handler = route?.adminHandler as? AdminHandler<Body, Output> else {
            throw RequestError.notFound("This server has no such operation.").withCause(.unknownRoute)
        }
        let input = AdminInput<Body>(
            api: request.api, id: id, queryItems: query, readReason: { .success(reason) }, readBody: { .success(body) })
        return try await handler.run(input, by: .signIn(signInToken)).output
    }

    /// Returns the problem that the API would send for `error`. Logs 5xx errors, because the problem omits their cause.
    package func reportProblem(for error: any Error) -> MountedProblem {
        let problem = HTTPError(error).makeProblem(requestId: id)
        if problem.status >= 500 {
            service.logger.error("request failed", ["request_id": id, "status": problem.status, "error": "\(error)"])
        }
        return MountedProblem(
            status: problem.status, detail: problem.detail, requestId: id, field: problem.field,
            requestError: error as? RequestError)
    }
}

/// The fields of a `Problem` that a page displays, with the typed error that caused it.
package struct MountedProblem: Sendable {
    package var status: Int
    package let detail: String
    package let requestId: String
    package var field: String?
    /// The underlying request error, or nil for an internal error.
    package let requestError: RequestError?
}
