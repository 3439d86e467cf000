import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let accountHold = Command(
        "hold", "Protect an account from removal and erasure",
        details: HelpText.hold,
        example: "account hold 3f2a9c1e --reason 'Ticket 4411: in hospital'", takes: Argument.account,
        ReasonOptions.input
    ) { console, id, options in
        let account = try await console.makeAdminClient().send(Admin.holdAccount, id, reason: options.reason)
        let shortId = account.accountId.short
        let text: StyledText = """
            Account \(shortId, .bold) is on hold: it will not be removed or erased.
            To undo it: airmail account release \(shortId) --reason TEXT
            """
        return Report(json: account, text: text)
    }

    static let accountRelease = Command(
        "release", "Release an account's hold",
        details: "If the account is due for removal, the next sweep removes it.",
        example: "account release 3f2a9c1e --reason 'Ticket 4411: resolved'", takes: Argument.account,
        ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        let account = try await admin.send(Admin.releaseAccount, id, reason: options.reason)
        var lines: [StyledText] = ["Hold released on account \(account.accountId.short, .bold)."]
        if let warning = account.formatRemovalWarning(at: admin.now) {
            lines.append(warning)
        } else if let date = account.earliestRemoval {
            lines.append("It can be removed from \(date.formatTimestamp(at: admin.now)).")
        }
        return Report(json: account, text: StyledText(lines: lines))
    }

    static let accountErase = Command(
        "erase", "Permanently erase an account after 14 days (admins only)",
        details: HelpText.erase,
        example: "account erase 3f2a9c1e --reason 'Ticket 4411: erasure request'", takes: Argument.account,
        ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        let accountBeforeErasure = try await admin.send(Admin.showAccount, id)
        let id = accountBeforeErasure.accountId
        let shortId = accountBeforeErasure.accountId.short
        try console.confirm(accountBeforeErasure.erasureWarning, yes: options.yes)
        let erasure = try await admin.send(Admin.eraseAccount, id, reason: options.reason)
        var lines = accountBeforeErasure.formatResult(of: erasure, at: admin.now)
        lines.append("To cancel before then: airmail account cancel-erasure \(shortId) --reason TEXT")
        return Report(json: erasure, text: StyledText(lines: lines))
    }

    static let accountCancelErasure = Command(
        "cancel-erasure", "Cancel a pending erasure (admins only)",
        example: "account cancel-erasure 3f2a9c1e --reason 'Ticket 4411: wrong account'", takes: Argument.account,
        ReasonOptions.input
    ) { console, id, options in
        let account: AccountDetail = try await console.makeAdminClient()
            .send(Admin.cancelErasure, id, reason: options.reason)
        return Report(json: account, text: "Account \(account.accountId.short, .bold) has no erasure pending.")
    }

    static let accountExport = Command(
        "export", "Export the customer-visible records as JSON (admins only)",
        details: HelpText.export,
        example: "account export 3f2a9c1e > account.json", takes: Argument.account,
        Flag("include-staff-records", "Include support's notes, reasons and actions"),
        InputPair(ReasonOptions.reason.optional, Flag.yes).map { reason, _ in reason }
    ) { console, id, includeStaffRecords, reason in
        let admin = try console.makeAdminClient()
        admin.timeout = .minutes(5)
        admin.maxResponseBytes = 1 << 30
        let export = try await admin.send(
            Admin.exportAccount, id, body: ExportOptions(includeStaffRecords: includeStaffRecords), reason: reason)
        return Report(document: export)
    }
}

extension AccountDetail {
    /// Returns the warning shown after a hold or freeze ends, or nil if the account is neither due for removal nor
    /// being erased.
    func formatRemovalWarning(at now: Instant) -> StyledText? {
        guard let warning = isOverdue ? Self.overdueWarning : formatPendingErasureWarning(at: now) else { return nil }
        return "\(warning)\nTo keep it: airmail account hold \(accountId.short) --reason TEXT"
    }
}
