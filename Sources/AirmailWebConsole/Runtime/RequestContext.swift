import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire
import Cryptography
import HTML
import HTTPServer

/// The context of a request from a signed-in browser. A POST request has already passed the CSRF check.
struct RequestContext: Sendable {
    typealias QueryParameters = [String: (any CustomStringConvertible)?]

    let request: MountedRequest
    let signInToken: SignInToken
    let currentOperator: Operator
    /// The service clock's current time, which tests can advance.
    let now: Instant
    /// The POST body's fields, or the query parameters of a GET request.
    var form: FormData

    /// The `{id}` path parameter.
    var id: String { request.parameters["id", default: ""] }

    /// The link to the current page, including its query.
    var link: Link { request.http.link }

    /// The CSRF token, derived from the sign-in token so that only this sign-in's pages contain it.
    var expectedCSRFToken: String { SymmetricKey(secret: Array(signInToken.text.utf8), purpose: "form").bytes.hex }

    /// Returns whether to show the controls for `action`. The operation itself enforces authorization.
    func isAllowed(_ action: OperatorAction) -> Bool { (try? action.checkRole(currentOperator)) != nil }

    func execute<Response>(
        _ operation: AdminOperation<NoContent, Response>, _ id: (any CustomStringConvertible)? = nil,
        query: QueryParameters = [:]
    ) async throws -> Response {
        try await execute(operation, id, body: NoContent(), query: query)
    }

    /// Runs an admin operation as the signed-in operator. A mutating operation receives the form's `reason` field.
    func execute<Body, Response>(
        _ operation: AdminOperation<Body, Response>, _ id: (any CustomStringConvertible)? = nil, body: Body,
        query: QueryParameters = [:]
    ) async throws -> Response {
        let reason = operation.action.isChange ? form[Field.reason.name] : nil
        return try await request.runOperation(
            operation, as: signInToken, id: id?.description, query: query.compactMapValues { $0?.description },
            body: body,
            reason: reason, returning: Response.self)
    }
}

extension HTTPRequest {
    /// The request's path and query without the flash message parameter, which applies to one page view only.
    var link: Link { Link(path: path).withQuery(query).withQuery([FlashMessage.queryParameter: nil]) }
}

extension Link {
    static let console = Link(["console"])
    static let signIn = console.appending("sign-in")

    static func account(_ id: some CustomStringConvertible) -> Link { console.appending("accounts", id) }

    static func recovery(_ id: some CustomStringConvertible) -> Link { console.appending("recoveries", id) }
}
