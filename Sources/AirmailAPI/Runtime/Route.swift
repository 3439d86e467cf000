import AirmailDomain
import AirmailService
import AirmailWire
import HTTPServer

struct Route: Sendable {
    static let defaultBodyLimit = 128 * 1024

    let method: String
    /// The path pattern in OpenAPI syntax: a segment in braces matches any non-empty segment.
    let path: String
    var bodyLimit = defaultBodyLimit
    var checksClockSkew = false
    /// Whether to copy error bodies into the `X-Airmail-Problem` header, because nginx discards them.
    var repeatsProblemInHeader = false
    /// Throws to reject a request based on its headers, before a large body is read.
    var authorizeHeaders: (@Sendable (Request) async throws -> Void)?

    /// An admin route's `AdminHandler`, with its generic parameters erased. `MountedRequest.runOperation` calls it
    /// directly.
    var adminHandler: (any Sendable)?
    /// The route's metrics. The router sets them once, to avoid a lookup per request.
    var counters: RouteMetrics?
    /// Handles a request on the server's I/O thread. Must either respond through the `Responder` or throw.
    let start: @Sendable (Request, Responder) throws -> Void

    var name: String { "\(method) \(path)" }

    var withClockSkewCheck: Route {
        var route = self
        route.checksClockSkew = true
        return route
    }
}

extension Route {
    /// Creates a route that runs `handle` in a task and responds with JSON, or with 204 for `NoContent`.
    init<ResponseBody: Encodable & Sendable>(
        _ method: String, _ path: String, status: Int = 200,
        handle: @escaping @Sendable (Request) async throws -> ResponseBody
    ) {
        self.init(method, path) { request async throws -> HTTPResponse in
            try HTTPResponse(await handle(request), status: status)
        }
    }

    /// Creates a route that runs `respond` in a task and sends the response that it returns.
    init(_ method: String, _ path: String, respond: @escaping @Sendable (Request) async throws -> HTTPResponse) {
        self.init(method: method, path: path) { request, responder in
            Task {
                do {
                    responder.send(try await respond(request))
                } catch {
                    responder.sendError(error)
                }
            }
        }
    }
}

extension HTTPResponse {
    init(_ response: some Encodable, status: Int) throws {
        self = response is NoContent ? HTTPResponse(status: 204) : .json(try WireJSON.encode(response), status: status)
    }

    private static let jsonHeaders = [(name: "Content-Type", value: "application/json")]

    static func json(_ body: [UInt8], status: Int = 200) -> HTTPResponse {
        HTTPResponse(status: status, headers: jsonHeaders, body: body)
    }
}
