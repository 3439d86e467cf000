import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let recovery = Command(
        "recovery", "Restore account access for a customer with no devices",
        details: """
            Recovery requires the recovery key and two facts about the account. No role or flag bypasses the key. \
            At a terminal, `open` and `verify` guide you through the whole case.
            """,
        subcommands: [
            recoveryOpen, recoveryVerify, recoveryApprove, recoveryReissue, recoveryDeny, recoveryUndo,
            recoveryRetireKey, recoveryList,
            recoveryShow,
        ])

    private static let recoveryOpen = Command(
        "open", "Open a case with the customer's recovery key",
        details: """
            At a terminal, prompts for the key, then continues with the questions and the next step. Otherwise, or with \
            --json, reads the key from standard input and only opens the case. The account's devices are all notified.
            """,
        example: "recovery open --reason 'Ticket 4411: lost every phone'", takes: ReasonOptions.input
    ) { console, options in
        let workflow = try RecoveryWorkflow(console)
        if workflow.isGuided {
            return try await GuidedRecoveryFlow(workflow, reason: options.reason).openCase(reason: options.reason)
        }
        let recovery = try await workflow.openCase(reason: options.reason)
        return Report(json: recovery, text: workflow.makeScreen(recovery).text)
    }

    private static let recoveryVerify = Command(
        "verify", "Check the customer's answers",
        details: """
            At a terminal, resumes the case and asks the questions. Otherwise, or with --json, reads up to 4 lines \
            of kind=answer from standard input; `airmail recovery show` lists the kinds. Two correct answers pass. \
            A failed attempt exits 1, and the third failed attempt closes the case.
            """,
        example: "recovery verify 5d0e77b2", takes: Argument.recoveryCase,
        Option("case-code", "CODE", "The code shown in the app, for a case opened there").map { CaseCode($0) }.optional,
        ReasonOptions.reason.optional, Flag.yes
    ) { console, id, caseCode, reason, _ in
        let workflow = try RecoveryWorkflow(console)
        if workflow.isGuided {
            return try await GuidedRecoveryFlow(workflow, reason: reason).resumeCase(
                workflow.fetchCase(id), caseCode: caseCode)
        }
        let result = try await workflow.verifyAnswers(
            id, CaseAnswers(caseCode: caseCode, answers: workflow.readAnswers()), reason: reason)
        // JSON output omits the case's reason and the account's notes, so `--json` skips the audited request that
        // fetches them.
        let remarks = console.isJSONOutput ? [] : workflow.makeScreen(try await workflow.fetchCase(id)).remarks
        let text = StyledText(blocks: [
            ["\(result.displayText)\n`airmail recovery show \(id.prefix(8))` has the next step."], remarks,
        ])
        return Report(json: result, text: text, status: result.passed ? .success : .failed)
    }

    private static let recoveryApprove = Command(
        "approve", "Approve a verified case",
        details: """
            Issues a single-use code that is valid for 72 hours. A case opened in the app needs no code: the app \
            continues automatically. When the recovery completes, the devices and recovery key of the case's member are \
            replaced. The other members stay, unless an admin passes --revoke-others. That is the default if another \
            member removed the case's member; --keep-devices overrides the default.
            """,
        example: "recovery approve 5d0e77b2 --reason 'Ticket 4411: verified by phone'", takes: Argument.recoveryCase,
        Flag("waive-wait", "Skip the waiting period in which devices can object (admins only)"),
        Flag("keep-devices", "Leave the existing devices signed in"),
        Flag("revoke-others", "Evict all other members (admins only)"), ReasonOptions.input
    ) { console, id, waiveWait, keepDevices, revokeOthers, options in
        let workflow = try RecoveryWorkflow(console)
        let request = ApprovalRequest(
            waiveWait: waiveWait, keepDevices: keepDevices, revokeOthers: revokeOthers ? true : nil)
        let recovery = try await workflow.fetchCase(id)
        guard !options.yes else { return try await workflow.approveCase(recovery, request, reason: options.reason) }
        if console.isInteractive {
            console.printMessage(workflow.makeScreen(recovery).renderSummary(includingRemarks: false))
            try await workflow.checkApprovalPermission(recovery)
        }
        guard let confirmedCase = try await workflow.confirmApproval(recovery, request) else {
            throw CommandError.cancelled
        }
        return try await workflow.approveCase(confirmedCase, request, reason: options.reason)
    }

    private static let recoveryReissue = Command(
        "reissue", "Replace an approved case's code",
        details: HelpText.reissue + " At a terminal, asks for confirmation.",
        example: "recovery reissue 5d0e77b2 --reason 'Ticket 4411: code expired'", takes: Argument.recoveryCase,
        ReasonOptions.input
    ) { console, id, options in
        let workflow = try RecoveryWorkflow(console)
        if console.isInteractive {
            console.printMessage(workflow.makeScreen(try await workflow.fetchCase(id)).renderSummary())
            try console.confirm(StyledText(HelpText.newCodeWarning), yes: options.yes)
        }
        return workflow.makeReport(try await workflow.admin.send(Admin.reissueCase, id, reason: options.reason))
    }

    private static let recoveryDeny = Command(
        "deny", "Close a case, and cancel its code", details: HelpText.deny,
        example: "recovery deny 5d0e77b2 --reason 'Ticket 4411: the owner did not open it'",
        takes: Argument.recoveryCase, ReasonOptions.input
    ) { console, id, options in
        let workflow = try RecoveryWorkflow(console)
        if !options.yes {
            let recovery = try await workflow.fetchCase(id)
            if console.isInteractive { console.printMessage(workflow.makeScreen(recovery).renderSummary()) }
            try console.confirm(recovery.denialWarning, yes: false)
        }
        let deniedCase = try await workflow.admin.send(Admin.denyCase, id, reason: options.reason)
        let text: StyledText =
            "Case \(deniedCase.caseId.short, .bold) is denied.\n\n\(workflow.makeScreen(deniedCase).statusText)"
        return Report(json: deniedCase, text: text)
    }
}

extension Argument {
    static let recoveryCase = makeIDArgument("CASE", of: "case")
}
