import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailService
import HTML

/// A form page that other pages link to if the operator's role may submit it.
protocol FormEndpoint: Sendable {
    /// The path relative to `/console`, with an optional `{id}` parameter.
    var path: String { get }
    /// The page title, which is also the label of links to the page.
    var title: String { get }
    var action: OperatorAction { get }
    var routes: [MountedRoute] { get }
}

extension FormEndpoint {
    func makeLink(_ id: (any CustomStringConvertible)? = nil) -> Link {
        Link(["console"] + path.split(separator: "/").map { $0 == "{id}" ? id?.description ?? "" : String($0) })
    }

    /// Rejects a submission if the operator lacks the required role. The rejection goes through
    /// `performOperatorRequest`, so that the audit trail records the attempt.
    func checkRole(of context: RequestContext) async throws {
        guard !context.isAllowed(action) else { return }
        let targetsByPathPrefix: [Substring: TargetKind] = [
            "accounts": .account, "devices": .device, "members": .member, "recoveries": .recoveryCase, "grants": .grant,
        ]
        let targetKind = context.id.isEmpty ? nil : targetsByPathPrefix[path.dropFirst().prefix { $0 != "/" }]
        let attempt = OperatorRequest(
            credential: .signIn(context.signInToken), action: action, target: targetKind.map { ($0, context.id) },
            reason: .success(context.form.nonEmptyValue(Field.reason.name)))
        try await context.request.service.performOperatorRequest(attempt) { _ in }
    }

    /// Renders a button that links to the form, or nothing if the operator's role lacks the permission.
    func renderButton(_ id: (any CustomStringConvertible)? = nil, for context: RequestContext, isMain: Bool = false)
        -> HTML
    {
        context.isAllowed(action) ? .button(title, to: makeLink(id), isPrimary: isMain) : ""
    }
}

extension MountedRoute {
    static func makeRoutes(_ endpoints: any FormEndpoint...) -> [MountedRoute] { endpoints.flatMap { $0.routes } }
}
