import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension History: PaginatedResponse {
    static var items: WritableKeyPath<Self, [HistoryEntry]> { \.events }
}

extension Command {
    static let accountFind = Command(
        "find", "Find the account that an id, code or payment belongs to",
        details: """
            A support code, which the app shows on request, proves that the caller has one of the account's \
            devices. An id, a payment reference or an e-mail address does not verify the caller.

            Stripe ids are also accepted: cus_, ch_, pi_ and dp_. If the server has a Stripe API key, it searches \
            Stripe for an e-mail address, and neither stores nor logs the address.
            """,
        example: "account find 7K2M-9XQ4-TB3D",
        takes: Argument(
            "TEXT", "An id of any kind, a support code, a case code, a payment reference or an e-mail address")
    ) { console, text in
        let admin = try console.makeAdminClient()
        let list = try await admin.send(Admin.findAccounts, body: AccountSearch(text: text))
        let table = console.renderTable(
            list.accounts, AccountSummary.makeColumns(at: admin.now), footnote: \.matchDescription)
        return Report(json: list, text: table)
    }

    static let accountShow = Command(
        "show", "Show an account's subscription, devices and recent activity",
        details:
            "The dates, device names and payments are answers to recovery questions. Never share them with a caller.",
        example: "account show 3f2a9c1e", takes: Argument.account
    ) { console, id in
        let admin = try console.makeAdminClient()
        let account = try await admin.send(Admin.showAccount, id)
        return Report(json: account, text: AccountScreen(account: account, now: admin.now, console: console).text)
    }

    static let accountHistory = Command(
        "history", "List an account's events, newest first",
        details: "`airmail audit list --account ID` shows who viewed the account, and which requests were refused.",
        example: "account history 3f2a9c1e --all", takes: Argument.account, ListOptions.input
    ) { console, id, listing in
        let admin = try console.makeAdminClient()
        let history = try await listing.fetchPages(Admin.showHistory, id, from: admin)
        return try listing.printList(
            history, on: console, emptyMessage: "The account has no events.", csv: HistoryEntry.csv
        ) {
            console.renderTable($0, HistoryEntry.makeColumns(at: admin.now)) { event in
                let noteNumber = event.noteId.map { StyledText("(note \($0))", .dim) }
                let text = event.text.map {
                    StyledText(joining: [StyledText(userText: $0), noteNumber].compactMap(\.self), with: " ")
                }
                let lines = [event.explanation, text].compactMap(\.self)
                return lines.isEmpty ? nil : StyledText(lines: lines)
            }
        }
    }
}

extension AccountSummary {
    /// A description of the identifier that the search text matched, or nil if it matched the account id.
    var matchDescription: StyledText? {
        let id = (matchedId ?? "").prefix(8)
        return switch matched {
        case nil, "account": nil
        case "support_code": "A support code from device \(id), which is a member."
        case "case_code": "The case code of case \(id). Next: airmail recovery verify \(id)"
        case "provider_id": "An id of purchase \(matchedId ?? "")."
        case "external_id": "Matched the account's imported id. This does not verify the caller."
        case "email_address":
            "The payer of purchase \(matchedId ?? "") has this address. This does not verify the caller."
        case let kind?: "Matched \(kind.underscoresAsSpaces) \(matchedId ?? "")"
        }
    }
}

extension HistoryEntry {
    fileprivate static var csv: [CSVField<Self>] {
        [
            CSVField("at") { $0.at.iso8601String }, CSVField("type") { $0.type }, CSVField("device_id") { $0.deviceId },
            CSVField("by_device") { $0.byDevice }, CSVField("by_operator") { $0.byOperator },
            CSVField("text") { $0.text },
            CSVField("data") { (try? WireJSON.encode($0.data)).map { String(decoding: $0, as: UTF8.self) } },
        ]
    }
}
