import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import HTML
import HTTPServer

/// A form that modifies nothing and requires no reason, such as the step before a `FormAction` or a download.
///
/// The form uses POST, because its fields may contain a code or a recovery answer.
struct ReadOnlyForm: FormEndpoint {
    let path: String
    let title: String
    let action: OperatorAction
    let makeForm: @Sendable (RequestContext) async throws -> Form
    let respond: @Sendable (RequestContext) async throws -> HTTPResponse

    init(
        _ path: String, _ title: String, _ action: OperatorAction,
        makeForm: @escaping @Sendable (RequestContext) async throws -> Form,
        respond: @escaping @Sendable (RequestContext) async throws -> HTTPResponse
    ) {
        self.path = path
        self.title = title
        self.action = action
        self.makeForm = makeForm
        self.respond = respond
    }

    var routes: [MountedRoute] {
        [
            .makePageRoute(path) { try await renderPage(for: $0) },
            .makeAuthenticatedRoute("POST", path) { context in
                try await checkRole(of: context)
                do {
                    return try await respond(context)
                } catch let requestError as RequestError {
                    return try await renderPage(for: context, problem: context.request.reportProblem(for: requestError))
                        .makeResponse(for: context)
                }
            },
        ]
    }

    func renderPage(for context: RequestContext, problem: MountedProblem? = nil) async throws -> WebPage {
        try action.checkRole(context.currentOperator)
        return try await makeForm(context).renderPage(
            title, postingTo: makeLink(context.id), for: context, problem: problem)
    }
}

extension FormAction {
    /// Renders this action's form as the response to a `ReadOnlyForm`.
    func makeFormResponse(for context: RequestContext) async throws -> HTTPResponse {
        try await renderPage(for: context).makeResponse(for: context)
    }
}
