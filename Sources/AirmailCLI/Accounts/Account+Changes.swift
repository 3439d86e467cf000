import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let accountFreeze = Command(
        "freeze", "Block every device's access to the account's data",
        details: HelpText.freeze,
        example: "account freeze 3f2a9c1e --reason 'Ticket 4411: phone stolen'", takes: Argument.account,
        ReasonOptions.input
    ) { console, id, options in
        let account = try await console.makeAdminClient().send(Admin.freezeAccount, id, reason: options.reason)
        let shortId = account.accountId.short
        let text: StyledText = """
            Account \(shortId, .bold) is frozen: no device can access its data.
            To undo it: airmail account unfreeze \(shortId) --reason TEXT
            """
        return Report(json: account, text: text)
    }

    static let accountUnfreeze = Command(
        "unfreeze", "Unfreeze an account", example: "account unfreeze 3f2a9c1e --reason 'Ticket 4411: recovered'",
        takes: Argument.account, ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        let account = try await admin.send(Admin.unfreezeAccount, id, reason: options.reason)
        let access = account.subscription.access.displayText
        var lines: [StyledText] = ["Account \(account.accountId.short, .bold) is unfrozen and has \(access)."]
        if let warning = account.formatRemovalWarning(at: admin.now) { lines.append(warning) }
        return Report(json: account, text: StyledText(lines: lines))
    }

    static let accountNote = Command(
        "note", "Add an internal note to an account",
        details: """
            Pass the note as TEXT, as --reason, or both. A note that contains a key, token or code is rejected. Never \
            put a customer's recovery answers in a note.
            """,
        example: "account note 3f2a9c1e 'Will call back on Monday' --reason 'Ticket 4411'",
        takes: Argument.account,
        InputPair(Argument("TEXT", "The note").optional, ReasonOptions.reason.optional).map { text, reason in
            guard let auditReason = reason ?? text else { throw CommandError.usage("Pass TEXT, --reason, or both.") }
            return (note: NewNote(text: text), reason: auditReason)
        }, Flag.yes
    ) { console, id, noteInput, _ in
        let account: AccountDetail = try await console.makeAdminClient()
            .send(Admin.addNote, id, body: noteInput.note, reason: noteInput.reason)
        return Report(json: account, text: "Note added to account \(account.accountId.short, .bold).")
    }

    static let accountRedact = Command(
        "redact", "Remove the text of a note or reason (admins only)",
        details: HelpText.redact,
        example: "account redact 3f2a9c1e 5120 --reason 'Ticket 4411: answers in a note'",
        takes: Argument.account, Argument("NOTE", "The note's number, which `account history` shows").positiveInteger,
        ReasonOptions.input
    ) { console, id, noteId, options in
        let admin = try console.makeAdminClient()
        let history = try await admin.send(Admin.showHistory, id, query: ["note_id": noteId])
        // The prompt omits the note's text, which may contain a secret, because the prompt may be logged.
        for note in history.events {
            try console.confirm(
                "This permanently redacts note \(String(noteId)), by \(note.actor), \(note.at.formatTimestamp(at: admin.now)).",
                yes: options.yes)
        }
        let account = try await admin.send(
            Admin.redactNote, id, body: NoteRedaction(noteId: noteId), reason: options.reason)
        return Report(
            json: account, text: "Note \(String(noteId)) of account \(account.accountId.short, .bold) is redacted.")
    }
}
