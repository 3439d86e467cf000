import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let today = Command(
        "today", "List the items that need attention",
        details: """
            Lists recovery cases, unmatched payments and refunds, disputes, overdue renewals, frozen and held \
            accounts, pending erasures, a halted sweep and failing webhooks, each with the command to run next.
            """, example: "today"
    ) { console in
        let admin = try console.makeAdminClient()
        let today = try await admin.send(Admin.showToday)
        let sections = today.sections.filter { $0.count > 0 || $0.more }.map { $0.render(on: console, at: admin.now) }
        return Report(
            json: today,
            text: sections.isEmpty ? "Nothing needs attention." : StyledText(joining: sections, with: "\n\n"))
    }
}

/// The heading, column titles and follow-up commands for one kind of `today` section.
private struct TodaySectionLayout {
    let title: String
    let nextStep: String
    var idColumnTitle: String?
    var sinceColumnTitle = "SINCE"
    var dueColumnTitle: String?
    /// The command that lists every item in the section, or nil if `nextStep` already does or no such command exists.
    var listCommand: String?

    static let all: [Today.Kind: TodaySectionLayout] = [
        .haltedSweep: TodaySectionLayout(
            title: "Removals have halted", nextStep: "on the server: airmail sweep --dry-run",
            sinceColumnTitle: "LAST GOOD SWEEP"),
        .casesToEscalate: makeCaseLayout("Cases for an admin", "show"),
        .casesToApprove: makeCaseLayout("Cases to approve", "show"),
        .casesToVerify: makeCaseLayout("Cases to verify", "verify"),
        .unmatchedPayments: TodaySectionLayout(
            title: "Unmatched payments", nextStep: "airmail billing unmatched", idColumnTitle: "PURCHASE",
            sinceColumnTitle: "PAID"),
        .unmatchedRefunds: TodaySectionLayout(
            title: "Unmatched refunds",
            nextStep: "if the charge paid for the current period, cancel the subscription in Stripe",
            idColumnTitle: "CHARGE", sinceColumnTitle: "REFUNDED"),
        .disputes: TodaySectionLayout(
            title: "Open disputes", nextStep: "answer them at the provider", idColumnTitle: "PURCHASE",
            listCommand: "account list --disputed"),
        .overdueRenewals: TodaySectionLayout(
            title: "Overdue renewals", nextStep: "airmail account show ID", sinceColumnTitle: "WAS DUE",
            dueColumnTitle: "GRACE ENDS",
            listCommand: "account list --overdue"),
        .failingWebhooks: TodaySectionLayout(
            title: "Failing webhooks", nextStep: "airmail webhook list", idColumnTitle: "WEBHOOK",
            sinceColumnTitle: "LAST FAILED"),
        .importsToReview: TodaySectionLayout(
            title: "Imports to review",
            nextStep: "airmail import confirm ID, import end ID --product PRODUCT, or billing link --transfer",
            idColumnTitle: "PURCHASE"),
        .frozenAccounts: TodaySectionLayout(title: "Frozen accounts", nextStep: "airmail account list --frozen"),
        .heldAccounts: TodaySectionLayout(title: "Held accounts", nextStep: "airmail account list --held"),
        .erasingAccounts: TodaySectionLayout(
            title: "Accounts being erased", nextStep: "airmail account list --erasing", sinceColumnTitle: "ASKED",
            dueColumnTitle: "ERASED"),
    ]

    private static func makeCaseLayout(_ title: String, _ verb: String) -> TodaySectionLayout {
        TodaySectionLayout(
            title: title, nextStep: "airmail recovery \(verb) CASE", idColumnTitle: "CASE", sinceColumnTitle: "OPENED",
            dueColumnTitle: "LAPSES",
            listCommand: "recovery list")
    }
}

extension Today.Section {
    fileprivate func render(on console: Console, at now: Instant) -> StyledText {
        let layout =
            TodaySectionLayout.all[kind]
            ?? TodaySectionLayout(title: kind.rawValue, nextStep: "airmail today --json", idColumnTitle: "ID")
        var columns: [Column<Today.Item>] = []
        if let title = layout.idColumnTitle {
            // A provider's id is shown in full, because only Airmail's ids can be looked up by prefix.
            columns.append(
                Column(title, .fixed) { StyledText($0.source == nil ? String($0.id?.prefix(8) ?? "") : $0.id ?? "") })
        }
        if items.contains(where: { $0.accountId != nil }) {
            columns.append(Column("ACCOUNT", .fixed) { StyledText($0.accountId?.short ?? "") })
        }
        columns.append(
            Column(layout.sinceColumnTitle, .fixed) { StyledText($0.since?.formatRelativeTime(to: now) ?? "") })
        if let title = layout.dueColumnTitle {
            columns.append(Column(title, .fixed) { StyledText($0.dueAt?.formatRelativeTime(to: now) ?? "") })
        }
        let table = console.renderTable(items, columns) { item in
            let remarks = item.codes.map { AdminReason(rawValue: $0)?.explanation ?? $0.replacing("_", with: " ") }
            let all = remarks + [item.detail].compactMap(\.self)
            return all.isEmpty
                ? nil : StyledText(all.joined(separator: all.contains { $0.hasSuffix(".") } ? " " : ", "))
        }
        let all = layout.listCommand.map { "All: airmail \($0). " } ?? ""
        guard !items.isEmpty else {
            return "\(layout.title, .bold): none found, but too many cases are open to check them all. \(all)"
        }
        let countText = more ? "\(count) or more" : "\(count)"
        let heading: StyledText =
            kind == .haltedSweep ? "\(layout.title, .red)" : "\(layout.title, .bold): \(countText)"
        let truncationNote = more || count > items.count ? "The first \(items.count) are shown. \(all)" : ""
        return StyledText(lines: [heading, table, StyledText("\(truncationNote)Next: \(layout.nextStep)", .dim)])
    }
}
