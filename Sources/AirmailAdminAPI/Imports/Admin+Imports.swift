import AirmailWire

extension Admin {
    package static let runImport = AdminOperation<ImportBatch, ImportBatchResult>(
        "POST", "/imports/run", .change("import.run", role: .admin, needsReason: false))
    package static let dryRunImport = AdminOperation<ImportBatch, ImportBatchResult>(
        "POST", "/imports/dry-run", .read("import.dry_run", role: .admin))
    package static let decideImport = AdminOperation<ImportDecisionRequest, Subscription>(
        "POST", "/accounts/{id}/import-decisions", .change("import.decide", role: .admin), on: .account)
}
