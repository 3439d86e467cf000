import AirmailAdminAPI
import AirmailDomain
import HTML

/// An operator action, presented as a form that describes the effect and asks for a reason.
struct FormAction: FormEndpoint {
    let path: String
    let title: String
    let action: OperatorAction
    /// Whether a submission is rejected if `Form.stateFingerprint` has changed since the form was rendered.
    let rejectsStaleForm: Bool
    let makeForm: @Sendable (RequestContext) async throws -> Form
    let perform: @Sendable (RequestContext) async throws -> FlashMessage

    init(
        _ path: String, _ title: String, _ action: OperatorAction, rejectsStaleForm: Bool = false,
        makeForm: @escaping @Sendable (RequestContext) async throws -> Form,
        perform: @escaping @Sendable (RequestContext) async throws -> FlashMessage
    ) {
        self.path = path
        self.title = title
        self.action = action
        self.rejectsStaleForm = rejectsStaleForm
        self.makeForm = makeForm
        self.perform = perform
    }
}

/// The content of the form that is shown before an action runs.
struct Form: Sendable {
    /// The label of the form's subject, and the target of the “Go back” link.
    let subject: (words: HTML, link: Link)
    var tab: Tab?
    /// A description of the action's effect, with any information to review first.
    let preview: HTML
    var fields: [Field] = []
    /// The submit button's label. Defaults to the page title.
    var submitLabel: String?
    var isIrreversible = false
    /// A serialization of the state that the operator's decision depends on. The value must not depend on the current
    /// time.
    var stateFingerprint = ""
}

extension Field {
    static let reason = Field(
        "reason", "Reason", hint: "For the audit trail, such as a ticket number. Never a key, code or answer.",
        isRequired: true)
}
