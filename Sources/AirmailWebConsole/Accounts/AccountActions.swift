import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension FormAction {
    /// Makes a reversible account action whose only input is a reason.
    static func makeAccountAction(
        _ pathComponent: String, _ title: String, _ operation: AdminOperation<NoContent, AccountDetail>,
        helpText: String,
        successMessage: StyledText
    ) -> FormAction {
        FormAction("/accounts/{id}/\(pathComponent)", title, operation.action) { context in
            Form(on: try await context.fetchAccount().accountId, "<p>\(helpText)</p>")
        } perform: { context in
            FlashMessage(
                at: .account(try await context.execute(operation, context.id).accountId), message: successMessage)
        }
    }

    /// Makes an action that removes a protection (a freeze, flag or hold). The form shows who set the protection and
    /// why, and becomes stale after any account event whose `isRoutine` is false.
    ///
    /// - Parameter removeProtection: Removes the protection from a copy of the account. If the sweep would then remove
    ///   the account, the form shows a warning.
    static func makeRemoveProtectionAction(
        _ eventKind: Event.Kind, _ pathComponent: String, _ title: String,
        _ operation: AdminOperation<NoContent, AccountDetail>,
        helpText: String, successMessage: StyledText,
        _ removeProtection: @escaping @Sendable (inout AccountDetail) -> Void
    ) -> FormAction {
        FormAction("/accounts/{id}/\(pathComponent)", title, operation.action, rejectsStaleForm: true) { context in
            var account = try await context.fetchAccount()
            removeProtection(&account)
            let isOverdue = account.isOverdue
            let warning: HTML =
                "<p>After this, nothing prevents the account’s removal. \(HTML(AccountDetail.overdueWarning))</p>"
            // The warning omits the erasure date, because unfreezing changes that date.
            let erasureWarning: HTML =
                "<p>An erasure is pending. After this it goes ahead, unless an admin cancels it.</p>"
            let isErasing = account.formatPendingErasureWarning(at: context.now) != nil
            let notice: HTML =
                isOverdue ? .notice(.bad, warning) : "\(if: isErasing, .notice(.warning, erasureWarning))"
            let events = try await context.execute(Admin.showHistory, account.accountId).events
            let originIndex = events.firstIndex { $0.type == eventKind }
            let redactor = AnswerRedactor(hiding: account, for: context)
            let reasonSection = originIndex.map {
                HTML.section("Why it was set", .renderNote(events[$0], formatTime: redactor.renderDateTime))
            }
            let laterEvents = events.prefix(originIndex ?? events.count).filter { !$0.isRoutine }
            let laterEventsSection = HTML.section(
                "What has happened since", laterEvents.renderTable(redactor: redactor))
            let eventFingerprints = (laterEvents + events.dropFirst(originIndex ?? events.count).prefix(1)).map {
                "\($0.at.seconds) \($0.displayText) \($0.text ?? "")"
            }
            return Form(
                on: account.accountId, "<p>\(helpText)</p>\(notice)\(reasonSection)\(laterEventsSection)",
                isIrreversible: isOverdue,
                stateFingerprint:
                    "\(isOverdue) \(account.devices.map(\.deviceId)) \(eventFingerprints.joined(separator: "\0"))")
        } perform: { context in
            let account = try await context.execute(operation, context.id)
            let destination = Link.account(account.accountId)
            let warning =
                account.isOverdue ? AccountDetail.overdueWarning : account.formatPendingErasureWarning(at: context.now)
            guard let warning else { return FlashMessage(at: destination, message: successMessage) }
            let holdButton = HTML.buttonGroup([FormAction.hold.renderButton(account.accountId, for: context)])
            return FlashMessage(at: destination, .warning, "\(HTML.paragraphs([successMessage, warning]))\(holdButton)")
        }
    }

    static let freeze = makeAccountAction(
        "freeze", "Freeze the account", Admin.freezeAccount,
        helpText: "This blocks every device’s access to the data. \(HelpText.freeze)", successMessage: "Account frozen."
    )

    static let unfreeze = makeRemoveProtectionAction(
        .accountFrozen, "unfreeze", "Unfreeze the account", Admin.unfreezeAccount,
        helpText:
            "Every signed-in device will regain access to the data. Check first that none belongs to an intruder.",
        successMessage: "Account unfrozen."
    ) { $0.frozen = false }

    static let flag = makeAccountAction(
        "flag", "Flag the account", Admin.flagAccount,
        helpText: "Every recovery of the account will require the admin role. \(HelpText.flag)",
        successMessage: "Account flagged.")

    static let unflag = makeRemoveProtectionAction(
        .accountFlagged, "unflag", "Remove the flag", Admin.unflagAccount,
        helpText: "Support can then approve a recovery of this account, unless it needs an admin for another reason.",
        successMessage: "Flag removed."
    ) { $0.flagged = false }

    static let note = FormAction("/accounts/{id}/note", "Add a note", Admin.addNote.action) { context in
        Form(
            on: try await context.fetchAccount().accountId,
            .paragraph(
                "Whoever looks at the account or one of its cases sees it. It cannot be edited, and only an admin can redact it."
            ),
            fields: [Field("text", "Note", .textArea, hint: "Never a key or a customer’s answers.", isRequired: true)])
    } perform: { context in
        let account = try await context.execute(Admin.addNote, context.id, body: NewNote(text: context.form["text"]))
        return FlashMessage(at: .account(account.accountId), message: "Note added.")
    }

    static let redactNote = FormAction("/accounts/{id}/redact", "Redact the note", Admin.redactNote.action) { context in
        let account = try await context.fetchAccount()
        let history = try await context.execute(
            Admin.showHistory, account.accountId, query: ["note_id": context.form["note_id"]])
        let redactor = AnswerRedactor(hiding: account, for: context)
        let note = HTML(joining: history.events.map { .renderNote($0, formatTime: redactor.renderDateTime) })
        return Form(
            on: account.accountId, "\(note)<p>\(HelpText.redact)</p>",
            fields: [.hidden("note_id", context.form["note_id"])], isIrreversible: true)
    } perform: { context in
        guard let noteId = try context.form.parseInteger("note_id") else {
            throw RequestError.invalidField("note_id", "is required")
        }
        let account = try await context.execute(Admin.redactNote, context.id, body: NoteRedaction(noteId: noteId))
        return FlashMessage(at: .account(account.accountId), message: "The note is redacted.")
    }

    static let revokeDevice = FormAction(
        "/devices/{id}/revoke", "Revoke the device", Admin.revokeDevice.action, rejectsStaleForm: true
    ) { context in
        let device = try await context.execute(Admin.showDevice, context.id).withoutName
        let account = try await context.execute(Admin.showAccount, device.accountId)
        // The last-seen date of a rarely used first device can reveal the sign-up month, which is a recovery answer.
        let isHidden = AnswerRedactor(hiding: account, for: context).shouldRedact(device.lastSeenAt)
        let lastSeen = isHidden ? AnswerRedactor.placeholder : device.lastSeenAt.formatRelativeTime(to: context.now)
        return Form(
            on: account.accountId,
            .renderConsequence(account.formatRevocationWarning(for: device, lastSeen: lastSeen), HelpText.revokeDevice),
            isIrreversible: true, stateFingerprint: "\(account.devices.map(\.deviceId))")
    } perform: { context in
        let device = try await context.execute(Admin.revokeDevice, context.id)
        return FlashMessage(
            at: .account(device.accountId), message: "Device \(device.deviceId.short, .bold) is revoked.")
    }
}

extension HistoryEntry {
    /// Whether the event is irrelevant to who has access to the account.
    fileprivate var isRoutine: Bool {
        type.rawValue.hasPrefix("notice.") || type == .factsChanged || type == .subscriptionChanged
    }
}

extension [HistoryEntry] {
    fileprivate func renderTable(redactor: AnswerRedactor) -> HTML {
        let columns: [TableColumn<HistoryEntry>] = [
            TableColumn("When") { redactor.renderDateTime($0.at) }, TableColumn("By") { HTML($0.actor) },
            TableColumn("What") { event in
                let eventText = event.text.map { HTML.paragraph(.mutedText(.userText($0))) }
                return "\(event.displayText)\(eventText)"
            },
        ]
        return .table(self, columns, empty: "Devices that join, cases and notes appear here.")
    }
}
