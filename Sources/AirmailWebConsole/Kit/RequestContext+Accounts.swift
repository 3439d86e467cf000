import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import HTML

extension Form {
    /// Creates a form whose subject is `account`.
    init(
        on account: ID<Account>, _ preview: HTML, fields: [Field] = [], submitLabel: String? = nil,
        isIrreversible: Bool = false, stateFingerprint: String = ""
    ) {
        self.init(
            subject: ("Account \(HTML.id(account))", .account(account)), tab: .accounts, preview: preview,
            fields: fields, submitLabel: submitLabel,
            isIrreversible: isIrreversible, stateFingerprint: stateFingerprint)
    }
}

extension Field {
    static let account = Field("account", "Account", hint: "Its id, or the first 8 characters.", isRequired: true)
}

extension RequestContext {
    /// Fetches the account identified by the `{id}` path parameter.
    func fetchAccount() async throws -> AccountDetail { try await execute(Admin.showAccount, id) }

    /// Fetches the account whose ID was entered in `Field.account`.
    func fetchEnteredAccount() async throws -> AccountDetail {
        try await withFieldErrors(Field.account.name) { try await execute(Admin.showAccount, form[Field.account.name]) }
    }

    /// Returns the accounts that match `text`, or an empty array if none does.
    func searchAccounts(matching text: String) async throws -> [AccountSummary] {
        do {
            return try await execute(Admin.findAccounts, body: AccountSearch(text: text)).accounts
        } catch let requestError as RequestError where requestError.kind == .missing {
            return []
        }
    }

    /// Runs `operation` and attributes its request error to `field`, unless the error already names a field or concerns
    /// the operator.
    func withFieldErrors<Value>(_ field: String, _ operation: () async throws -> Value) async throws -> Value {
        do {
            return try await operation()
        } catch let requestError as RequestError {
            switch requestError.kind {
            case .missing, .gone, .conflict, .invalid(field: nil): throw requestError.withField(field)
            default: throw requestError
            }
        }
    }
}
