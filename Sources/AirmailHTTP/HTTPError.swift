import AirmailDomain
import AirmailWire
import HTTPServer

/// An error with the status, code and headers of its HTTP response.
package struct HTTPError: Error {
    package let status: Int
    package let code: String
    let detail: String
    var field: String?
    var requestError: RequestError?
    var serverTime: Instant?
    var headers: [(name: String, value: String)]

    package init(
        status: Int, code: String, detail: String, serverTime: Instant? = nil,
        headers: [(name: String, value: String)] = []
    ) {
        self.status = status
        self.code = code
        self.detail = detail
        self.serverTime = serverTime
        self.headers = headers
    }

    package func makeProblem(requestId: String) -> Problem {
        var problem = Problem(
            status: status, code: code, detail: detail, requestId: requestId, field: field, serverTime: serverTime)
        problem.cause = requestError?.cause?.rawValue
        problem.subject = requestError?.subject
        problem.members = requestError?.members
        return problem
    }

    package func makeResponse(requestId: String) -> HTTPResponse {
        HTTPResponse(
            status: status, headers: headers + [("Content-Type", "application/problem+json")],
            body: (try? WireJSON.encode(makeProblem(requestId: requestId))) ?? [])
    }
}

extension HTTPError {
    /// Converts any error. An unrecognized error becomes a 500, so that clients never mistake it for a rejected
    /// request.
    package init(general error: any Error) {
        switch error {
        case let httpError as HTTPError: self = httpError
        case let requestError as RequestError: self.init(requestError: requestError)
        case let rejection as HTTPRejection: self.init(rejection: rejection)
        default:
            self.init(
                status: 500, code: "internal_error",
                detail: "Something went wrong. The log has it under this request_id.")
        }
    }

    private init(requestError: RequestError) {
        let status =
            switch requestError.kind {
            case .malformed: 400
            case .unauthenticated: 401
            case .unpaid: 402
            case .forbidden: 403
            case .missing: 404
            case .conflict: 409
            case .gone: 410
            case .tooLarge: 413
            case .invalid: 422
            case .rateLimited: 429
            }
        self.init(status: status, code: requestError.code, detail: requestError.detail)
        self.requestError = requestError
        if case .invalid(let field) = requestError.kind { self.field = field }
        if case .rateLimited(let wait) = requestError.kind { headers = [("Retry-After", String(wait.seconds))] }
        if requestError.kind == .unauthenticated { headers = [("WWW-Authenticate", "Bearer")] }
    }

    package init(rejection: HTTPRejection) {
        switch rejection {
        case .malformed(let cause): self.init(requestError: .malformed(cause))
        case .bodyTooLarge(let limit):
            self.init(status: 413, code: "too_large", detail: "The body is over \(limit / 1024) KiB. Send less.")
        case .headersTooLarge(let limit):
            self.init(status: 431, code: "too_large", detail: "The headers are over \(limit / 1024) KiB. Send less.")
        case .overloaded: self = .unavailable("The server is busy.")
        }
    }

    package static func unavailable(_ cause: String) -> HTTPError {
        HTTPError(
            status: 503, code: "unavailable", detail: "\(cause) Try again shortly.", headers: [("Retry-After", "2")])
    }

    package static func methodNotAllowed(_ methods: [String]) -> HTTPError {
        let allowed = methods.sorted().joined(separator: ", ")
        return HTTPError(
            status: 405, code: "method_not_allowed", detail: "This route takes \(allowed).",
            headers: [("Allow", allowed)])
    }

    static func clockSkew(_ message: String, serverTime: Instant) -> HTTPError {
        HTTPError(
            status: 418, code: "clock_skew",
            detail: "\(message) Correct it by server_time, and send the request again with that header.",
            serverTime: serverTime)
    }
}
