import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension AccountPage {
    var notesSection: HTML {
        let notes = HTML(
            joining: account.notes.map {
                "\(HTML.renderNote($0, formatTime: redactor.renderDateTime))\(makeRedactionLink(for: $0))"
            })
        return .section(
            "Latest notes", aside: renderActionLink(FormAction.note, account.accountId),
            notes.isEmpty ? .emptyState("What colleagues write about this account appears here.") : notes)
    }

    var historySection: HTML {
        .section(
            "Recent history", aside: .link("All history", to: Link.account(account.accountId).appending("history")),
            renderHistoryTable(account.history.filter { $0.type != .accountNoted }))
    }

    func renderHistoryPage() async throws -> WebPage {
        let history = try await context.execute(
            Admin.showHistory, account.accountId, query: ["after": context.request.http.query["after"]])
        return WebPage(
            "History", tab: .accounts,
            breadcrumb: .link("Account \(HTML.id(account.accountId))", to: .account(account.accountId)),
            "\(redactor.toggleBanner)\(HTML.section("Newest first", "\(renderHistoryTable( history.events))\(context.renderNextPageLink(history.cursor))"))"
        )
    }

    /// Returns the “Redact” link, or nothing if `entry` has no `noteId` or the operator's role cannot redact.
    private func makeRedactionLink(for entry: HistoryEntry) -> HTML {
        guard let noteId = entry.noteId, context.isAllowed(FormAction.redactNote.action) else { return "" }
        let link = FormAction.redactNote.makeLink(account.accountId).withQuery(["note_id": String(noteId)])
        return .paragraph(.link("Redact", to: link))
    }

    private func renderHistoryTable(_ events: [HistoryEntry]) -> HTML {
        .table(
            events.map(redactor.redactEvent),
            [
                TableColumn("When") { redactor.renderDateTime($0.at) }, TableColumn("By") { HTML($0.actor) },
                TableColumn("What") { event in
                    let details = [event.explanation.map(redactor.renderText), event.text.map(HTML.userText)]
                        .compactMap(\.self)
                    return
                        "\(event.displayText)\(details.map { HTML.paragraph(.mutedText($0)) })\(makeRedactionLink(for: event))"
                },
            ], empty: "What happens to this account appears here.")
    }
}
