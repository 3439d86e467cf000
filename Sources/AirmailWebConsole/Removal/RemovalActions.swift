import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailService
import AirmailWire
import HTML
import HTTPServer
import TextOutput

extension MountedRoute {
    static let removal = makeRoutes(
        FormAction.hold, FormAction.release, FormAction.erase, FormAction.cancelErasure, ReadOnlyForm.export)
}

extension FormAction {
    static let hold = makeAccountAction(
        "hold", "Put it on hold", Admin.holdAccount,
        helpText: "This prevents removal and erasure of the account until the hold is released. \(HelpText.hold)",
        successMessage: "The account is on hold.")

    static let release = makeRemoveProtectionAction(
        .accountHeld, "release", "Release the hold", Admin.releaseAccount,
        helpText: "The account can then be removed or erased when that is due.", successMessage: "Hold released."
    ) { $0.held = false }

    static let cancelErasure = makeAccountAction(
        "cancel-erasure", "Cancel the erasure", Admin.cancelErasure,
        helpText: "The account and its data stay as they are.",
        successMessage: "The account has no erasure pending.")

    static let erase = FormAction(
        "/accounts/{id}/erase", "Erase the account", Admin.eraseAccount.action, rejectsStaleForm: true
    ) { context in
        let account = try await context.fetchAccount()
        return Form(
            on: account.accountId, .renderConsequence(account.erasureWarning, HelpText.erase), isIrreversible: true,
            stateFingerprint: account.erasureWarning.plain)
    } perform: { context in
        let account = try await context.fetchAccount()
        let erasure = try await context.execute(Admin.eraseAccount, account.accountId)
        return FlashMessage(
            at: .account(account.accountId), .good, .paragraphs(account.formatResult(of: erasure, at: context.now)))
    }
}

extension ReadOnlyForm {
    static let export = ReadOnlyForm("/accounts/{id}/export", "Export its records", Admin.exportAccount.action) {
        context in
        Form(
            on: try await context.fetchAccount().accountId,
            "<p>A JSON file of the account’s records, excluding secrets. \(HelpText.export)</p>",
            fields: [
                Field(
                    "include_staff_records", "Include staff records", .checkbox,
                    hint: "Do not send these to a customer unreviewed.")
            ],
            submitLabel: "Download")
    } respond: { context in
        let includesStaffRecords = context.form.isChecked("include_staff_records")
        let export = try await context.request.runOperation(
            Admin.exportAccount, as: context.signInToken, id: context.id, query: [:],
            body: ExportOptions(includeStaffRecords: includesStaffRecords), reason: nil, returning: ExportDocument.self)
        return HTTPResponse.makeExportResponse(export)
            .asAttachment(
                filename: "account-\(export.accountId.short)\(includesStaffRecords ? "-with-staff-records" : "").json")
    }
}
