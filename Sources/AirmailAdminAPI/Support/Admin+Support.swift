import AirmailWire

extension Admin {
    package static let showOperator = AdminOperation<NoContent, Operator>(
        "GET", "/me", .read("operator.show"))
    package static let listAccounts = AdminOperation<NoContent, AccountList>(
        "GET", "/accounts", .read("account.list"))
    /// Uses POST because the search text may be a secret code, which must not appear in a URL.
    package static let findAccounts = AdminOperation<AccountSearch, AccountList>(
        "POST", "/account-searches", .read("account.find"))
    package static let showAccount = AdminOperation<NoContent, AccountDetail>(
        "GET", "/accounts/{id}", .read("account.show"), on: .account)
    /// Reveals the recovery answers that a front end hides by default, so that the audit trail records who viewed them.
    package static let showAnswers = AdminOperation<NoContent, AccountDetail>(
        "GET", "/accounts/{id}/answers", .read("account.answers"), on: .account)
    package static let showHistory = AdminOperation<NoContent, History>(
        "GET", "/accounts/{id}/history", .read("account.history"), on: .account)
    package static let addNote = AdminOperation<NewNote, AccountDetail>(
        "POST", "/accounts/{id}/notes", .change("account.note", role: .support), on: .account)
    package static let redactNote = AdminOperation<NoteRedaction, AccountDetail>(
        "POST", "/accounts/{id}/redactions", .change("account.redact", role: .admin), on: .account)
    package static let listAudit = AdminOperation<NoContent, AuditList>(
        "GET", "/audit", .read("audit.list"), on: .account)
    package static let showStats = AdminOperation<NoContent, Stats>(
        "GET", "/stats", .read("stats.show"))
    package static let showReport = AdminOperation<NoContent, PeriodReport>(
        "GET", "/report", .read("report.show"))
    package static let showToday = AdminOperation<NoContent, Today>(
        "GET", "/today", .read("today.show"))
    package static let listOperators = AdminOperation<NoContent, OperatorList>(
        "GET", "/operators", .read("operator.list"))
    package static let unbindOperator = AdminOperation<OperatorBindingReset, OperatorEntry>(
        "POST", "/operators/unbind", .change("operator.unbind", role: .admin))
    package static let revokeOperator = AdminOperation<OperatorRevocation, OperatorEntry>(
        "POST", "/operators/revoke", .change("operator.revoke", role: .admin))
}
