import AirmailAPI
import AirmailDomain
import AirmailWire
import Cryptography
import HTML
import HTTPServer

extension FormAction {
    private static let stalePageError = RequestError(
        .conflict, "page_stale",
        "The data has changed since you opened this page, so nothing was done. Review it and submit again.")

    var routes: [MountedRoute] { [.makePageRoute(path) { try await renderPage(for: $0) }, submitRoute] }

    /// Makes the routes of an action whose form is reachable only from a `ReadOnlyForm`. A GET redirects to
    /// `makeRedirectLink` and preserves any flash message.
    func makeRoutes(redirectingTo makeRedirectLink: @escaping @Sendable (RequestContext) -> Link) -> [MountedRoute] {
        let redirectRoute = MountedRoute.makeAuthenticatedRoute("GET", path) { context in
            .redirect(
                to: makeRedirectLink(context).withQuery([
                    FlashMessage.queryParameter: context.form.nonEmptyValue(FlashMessage.queryParameter)
                ]))
        }
        return [redirectRoute, submitRoute]
    }

    private var submitRoute: MountedRoute {
        .makeAuthenticatedRoute("POST", path) { context in
            try await checkRole(of: context)
            do {
                return try await context.performOperationOnce {
                    if rejectsStaleForm, try await hashState(of: makeForm(context)) != context.form["basis"] {
                        throw Self.stalePageError
                    }
                    return try await perform(context)
                }
            } catch let requestError as RequestError {
                return try await renderPage(for: context, problem: context.request.reportProblem(for: requestError))
                    .makeResponse(for: context)
            }
        }
    }

    /// - Parameter problem: The error from the previous submission. If set, the form keeps the submitted values.
    func renderPage(for context: RequestContext, problem: MountedProblem? = nil) async throws -> WebPage {
        try action.checkRole(context.currentOperator)
        let form = try await makeForm(context)
        let extraFields: [Field] =
            (action.needsReason ? [.reason] : []) + (rejectsStaleForm ? [.hidden("basis", hashState(of: form))] : [])
        return form.renderPage(
            title, postingTo: makeLink(context.id), adding: extraFields, for: context, problem: problem)
    }

    private func hashState(of form: Form) -> String { Digest.sha256(form.stateFingerprint).hex }
}

extension Form {
    func renderPage(
        _ title: String, postingTo link: Link, adding extraFields: [Field] = [], for context: RequestContext,
        problem: MountedProblem? = nil
    ) -> WebPage {
        let submit: HTML = """
            <button class="\(isIrreversible ? "danger" : "main")">\(submitLabel ?? title)</button>\
            \(HTML.link("Go back", to: subject.link))
            """
        let content: HTML = """
            \(problem?.renderAlert(unlessShownIn: fields + extraFields))\(preview)\
            \(context.renderPostForm(to: link, fields + extraFields, problem: problem, submit))
            """
        return WebPage(
            title, tab: tab, breadcrumb: .link(subject.words, to: subject.link), status: problem?.status ?? 200,
            isNarrow: true, content)
    }
}

extension RequestContext {
    /// Renders a POST form with a CSRF token and a nonce, which `performOperationOnce` uses to distinguish renderings
    /// of the form.
    func renderPostForm(to link: Link, _ fields: [Field] = [], problem: MountedProblem? = nil, _ buttons: HTML) -> HTML
    {
        let hasFile = fields.contains { if case .file = $0.kind { true } else { false } }
        let submittedForm = problem == nil ? nil : form
        let controls = fields.map { $0.render(submitted: submittedForm, error: problem?.errorMessage(for: $0)) }
        return """
            <form method="post" action="\(link)" autocomplete="off"\
            \(if: hasFile, #" enctype="multipart/form-data""#)>\(csrfToken)\(controls)\(HTML.buttonGroup([buttons]))</form>
            """
    }

    /// The hidden fields that contain the CSRF token and a random nonce for this rendering.
    var csrfToken: HTML {
        "\(Field.hidden("token", expectedCSRFToken).render())\(Field.hidden("showing", Random.generateBytes(12).hex).render())"
    }
}

extension MountedProblem {
    /// Returns the error message for `field`, if any. Replaces the API's leading field name, which users do not see,
    /// with "This".
    func errorMessage(for field: Field) -> String? {
        guard self.field == field.name, field.isVisible else { return nil }
        if requestError == .ambiguousTerm { return "Say how much time, in one way only." }
        guard let requestError, requestError.kind == .invalid(field: field.name), let predicate = requestError.predicate
        else {
            return detail
        }
        return "This \(predicate)"
    }

    func renderAlert(unlessShownIn fields: [Field]) -> HTML? {
        fields.contains { errorMessage(for: $0) != nil }
            ? nil : #"<div class="notice bad" role="alert"><p>\#(HTML.userText(detail))</p></div>"#
    }
}

extension RequestError {
    /// Returns a copy of the error that is attributed to `field`.
    func withField(_ field: String) -> RequestError { RequestError(.invalid(field: field), code, detail) }

    static func fieldError(in field: String, _ detail: String) -> RequestError {
        RequestError(.invalid(field: field), "invalid_field", detail)
    }
}
