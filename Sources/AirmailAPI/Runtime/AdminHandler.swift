import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire

/// The unvalidated arguments of an admin operation, from an HTTP request or from the web console.
struct AdminInput<Body>: QuerySource, Sendable {
    let api: API
    /// The value of the operation's `{id}` path parameter.
    let id: String?
    let queryItems: [String: String]
    /// `readReason` and `readBody` are closures so that an HTTP body is parsed only after authentication, and parse
    /// errors are audited.
    let readReason: @Sendable () -> Result<String?, RequestError>
    let readBody: @Sendable () -> Result<Body, RequestError>
}

/// An operator's request whose key, role and reason have been validated.
struct AdminRequest<Body> {
    let request: AdminInput<Body>
    let call: OperatorCall

    var service: Service { request.api.service }

    /// The raw `{id}` path parameter, for resources that belong to no account and therefore have no `TargetKind`.
    var idText: String { request.id ?? "" }

    func decodeBody() throws(RequestError) -> Body { try request.readBody().get() }
}

/// The typed implementation of an admin operation, shared by its HTTP route and the web console.
struct AdminHandler<Body, Output>: Sendable {
    let action: OperatorAction
    let target: TargetKind?
    let handle: @Sendable (AdminRequest<Body>) async throws -> Output

    /// Checks `credential`, the role and the reason, calls `handle`, and records the outcome in the audit trail.
    func run(_ input: AdminInput<Body>, by credential: OperatorCredential) async throws -> (
        output: Output, now: Instant
    ) {
        try await input.api.service.performOperatorRequest(makeOperatorRequest(input, by: credential)) { call in
            (try await handle(AdminRequest(request: input, call: call)), call.now)
        }
    }

    func makeOperatorRequest(_ input: AdminInput<Body>, by credential: OperatorCredential) -> OperatorRequest {
        let targetText = input.id ?? input.queryValue("account")
        return OperatorRequest(
            credential: credential, action: action, target: target.flatMap { kind in targetText.map { (kind, $0) } },
            reason: input.readReason())
    }
}
