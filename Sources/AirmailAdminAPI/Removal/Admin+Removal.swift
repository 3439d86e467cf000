import AirmailWire

extension Admin {
    package static let eraseAccount = AdminOperation<NoContent, PendingErasure>(
        "POST", "/accounts/{id}/erase", .change("account.erase", role: .admin), on: .account, status: 202)
    package static let cancelErasure = AdminOperation<NoContent, AccountDetail>(
        "POST", "/accounts/{id}/cancel-erasure", .change("account.cancel_erasure", role: .admin), on: .account)
    /// Exports an account. The method is POST so that the request body can contain a reason.
    package static let exportAccount = AdminOperation<ExportOptions, AccountExport>(
        "POST", "/accounts/{id}/export", .read("account.export", role: .admin), on: .account)
}
