import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension FormAction {
    static let approveCase = FormAction(
        "/recoveries/{id}/approve", "Approve the case", Admin.approveCase.action, rejectsStaleForm: true
    ) { context in
        let page = try await CasePage.loadCaseForDecision(context)
        let recovery = page.recovery
        var fields: [Field] = [
            Field(
                "keep_devices", "Leave the existing devices signed in instead", .checkbox,
                hint: "Never if a device was stolen, or an intruder may be inside."),
            // Submit the displayed reasons for requiring an admin. The approval compares them with the current reasons
            // under the account lock, which detects a device's concurrent objection to the recovery.
            .hidden("seen_reasons", recovery.adminReasonCodes.joined(separator: " ")),
        ]
        if context.currentOperator.role == .admin, !recovery.revokeOthers {
            let hint = "Signs out every other member in the table. Use it if a thief may have invited themselves."
            fields.append(Field("revoke_others", "Evict all other members", .checkbox, hint: hint))
        }
        if page.canWaive {
            let hint = "Urgency is not a reason. The wait is the owner’s only chance to stop a thief who has the key."
            fields.append(Field("waive_wait", "Give the devices no more time to object", .checkbox, hint: hint))
        }
        if recovery.needsCaseCode { fields.insert(.caseCode, at: 0) }
        return page.makeForm(
            "\(page.progressIndicator)\(page.decisionDetails)\(page.membersSection)\(HTML.renderConsequence(recovery.formatApprovalWarning(for: ApprovalRequest())))",
            fields: fields, isIrreversible: true)
    } perform: { context in
        let page = try await CasePage(for: context)
        if page.recovery.needsCaseCode { _ = try await page.validateCaseCode() }
        var request = ApprovalRequest(
            waiveWait: context.form.isChecked("waive_wait"), keepDevices: context.form.isChecked("keep_devices"),
            revokeOthers: context.form.isChecked("revoke_others") ? true : nil)
        request.seenReasons = context.form["seen_reasons"].split(separator: " ").map(String.init)
        return FlashMessage(try await context.execute(Admin.approveCase, context.id, body: request), at: context.now)
    }

    static let reissueCase = FormAction(
        "/recoveries/{id}/reissue", "Reissue the code", Admin.reissueCase.action, rejectsStaleForm: true
    ) { context in
        let page = try await CasePage.loadCaseForDecision(context)
        return page.makeForm(
            "\(page.decisionDetails)\(HTML.renderConsequence(StyledText(HelpText.newCodeWarning), HelpText.reissue))",
            isIrreversible: true)
    } perform: { context in
        FlashMessage(try await context.execute(Admin.reissueCase, context.id), at: context.now)
    }

    static let denyCase = FormAction(
        "/recoveries/{id}/deny", "Deny the case", Admin.denyCase.action, rejectsStaleForm: true
    ) {
        context in
        let page = try await CasePage.loadCaseForDecision(context)
        return page.makeForm(
            "\(page.decisionDetails)\(HTML.renderConsequence(page.recovery.denialWarning, HelpText.deny))",
            isIrreversible: true)
    } perform: { context in
        FlashMessage(
            at: .recovery(try await context.execute(Admin.denyCase, context.id).caseId), message: "The case is denied.")
    }

    static let undoCase = FormAction(
        "/recoveries/{id}/undo", "Undo the recovery", Admin.undoCase.action, rejectsStaleForm: true
    ) { context in
        let page = try await CasePage.loadCaseForDecision(context)
        return page.makeForm(
            "\(page.decisionDetails)\(HTML.renderConsequence(page.recovery.undoWarning, HelpText.undo))",
            isIrreversible: true)
    } perform: { context in
        FlashMessage(
            at: .recovery(try await context.execute(Admin.undoCase, context.id).caseId),
            message: "The recovery is undone.")
    }

    static let retireKey = FormAction("/members/{id}/retire-key", "Retire the recovery key", Admin.retireKey.action) {
        context in
        let member = try await context.execute(Admin.showMember, context.id)
        return Form(
            on: member.accountId, .renderConsequence(member.keyRetirementWarning, HelpText.retireKey),
            isIrreversible: true)
    } perform: { context in
        FlashMessage(
            at: .account(try await context.execute(Admin.retireKey, context.id).accountId),
            message: "The member’s recovery key is retired.")
    }
}

extension FlashMessage {
    fileprivate init(_ approval: Approval, at now: Instant) {
        let customerMessageHTML =
            "<p><strong>Suggested reply</strong></p>\(HTML.copyableText(approval.wordsForCustomer))" as HTML
        self.init(
            at: .recovery(approval.caseId), .good,
            "\(HTML.paragraphs(approval.formatResult(at: now)))\(customerMessageHTML)")
    }
}
