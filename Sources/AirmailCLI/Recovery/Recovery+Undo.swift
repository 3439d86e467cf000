import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let recoveryUndo = Command(
        "undo", "Revoke the access gained through a case (admins only)",
        details: HelpText.undo,
        example: "recovery undo 5d0e77b2 --reason 'Ticket 4411: it was the ex'", takes: Argument.recoveryCase,
        ReasonOptions.input
    ) { console, id, options in
        let workflow = try RecoveryWorkflow(console)
        if !options.yes {
            let recovery = try await workflow.fetchCase(id)
            let screen = workflow.makeScreen(recovery)
            if console.isInteractive {
                try OperatorAction.change("Undoing a case", role: Admin.undoCase.action.role)
                    .checkRole(await workflow.admin.send(Admin.showOperator))
                console.printMessage(StyledText(lines: [screen.renderSummary()] + screen.evidence + [""]))
            }
            try console.confirm(recovery.undoWarning, yes: false)
        }
        let undoneCase = try await workflow.admin.send(Admin.undoCase, id, reason: options.reason)
        return Report(
            json: undoneCase,
            text: "Case \(undoneCase.caseId.short, .bold) is undone.\n\n\(workflow.makeScreen(undoneCase).statusText)")
    }
}
