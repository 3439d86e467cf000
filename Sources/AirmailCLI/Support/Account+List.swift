import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension AccountList: PaginatedResponse {
    static var items: WritableKeyPath<Self, [AccountSummary]> { \.accounts }
}

extension Command {
    static let accountList = Command(
        "list", "List accounts, newest first", example: "account list --state grace",
        takes: Option("state", "STATE", "Only accounts in these states, comma-separated").choices(of: StateFilter.self)
            .optional,
        Option("source", "SOURCE", "Only accounts currently covered by this source, such as trial, promo or stripe")
            .optional,
        Flag("frozen", "Only frozen accounts"), Flag("held", "Only accounts on hold"),
        Flag("erasing", "Only accounts with a pending erasure"),
        Flag("overdue", "Only accounts whose renewal is more than a day overdue"),
        Flag("disputed", "Only accounts with an open dispute"), ListOptions.input
    ) { console, states, source, frozen, held, erasing, overdue, disputed, listing in
        let admin = try console.makeAdminClient()
        let query: AdminClient.Query = [
            "state": states?.map(\.rawValue).joined(separator: ","),
            "source": source?.lowercased().replacing("-", with: "_"), "frozen": frozen,
            "held": held, "erasing": erasing, "overdue": overdue, "disputed": disputed,
        ]
        let list = try await listing.fetchPages(Admin.listAccounts, query: query, from: admin)
        return try listing.printList(list, on: console, emptyMessage: "No account matches.", csv: AccountSummary.csv) {
            console.renderTable($0, AccountSummary.makeColumns(at: admin.now))
        }
    }
}

/// The subscription states accepted by `account list --state`.
enum StateFilter: String, CaseIterable {
    case active, grace, expired, removed
}

extension AccountSummary {
    static func makeColumns(at now: Instant) -> [Column<Self>] {
        [
            Column("ACCOUNT", .fixed) { "\($0.accountId.short)" },
            Column("STATE", .fixed) { $0.frozen ? StyledText("frozen", .red) : $0.state.styledText },
            Column("DEVICES", .number) { "\($0.deviceCount)" },
            Column("CREATED (UTC)", .fixed) { $0.createdAt.formatDate(at: now) },
            Column("EXPIRES (UTC)", .wrapping) { $0.expiresAt?.formatDate(at: now) ?? "never" },
        ]
    }

    fileprivate static var csv: [CSVField<Self>] {
        [
            CSVField("account_id") { $0.accountId }, CSVField("state") { $0.state }, CSVField("frozen") { $0.frozen },
            CSVField("device_count") { $0.deviceCount }, CSVField("created_at") { $0.createdAt.iso8601String },
            CSVField("expires_at") { $0.expiresAt?.iso8601String },
        ]
    }
}
