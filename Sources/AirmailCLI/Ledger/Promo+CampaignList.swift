import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension CampaignList: PaginatedResponse {
    static var items: WritableKeyPath<Self, [CampaignSummary]> { \.campaigns }
}

extension Command {
    static let promoCampaignList = Command(
        "campaign-list", "List campaigns, newest first", example: "promo campaign-list", takes: ListOptions.input
    ) { console, listing in
        let admin = try console.makeAdminClient()
        let list = try await listing.fetchPages(Admin.listCampaigns, from: admin)
        return try listing.printList(
            list, on: console, emptyMessage: "There are no campaigns.", csv: CampaignSummary.csv
        ) {
            console.renderTable($0, CampaignSummary.makeColumns(at: admin.now))
        }
    }
}

extension CampaignSummary {
    fileprivate static func makeColumns(at now: Instant) -> [Column<Self>] {
        [
            Column("NAME", .fixed) { "\($0.name)" },
            Column("GIVES", .wrapping) { "\(TimeSpan(seconds: $0.length))\($0.plan.planSuffix)" },
            Column("GRANTED", .number) { "\($0.granted)" },
            Column("STARTED (UTC)", .fixed) { $0.createdAt.formatDate(at: now) },
            Column("REVOKED (UTC)", .fixed) { $0.revokedAt?.formatDate(at: now) ?? "" },
        ]
    }

    fileprivate static var csv: [CSVField<Self>] {
        [
            CSVField("name") { $0.name }, CSVField("length") { $0.length }, CSVField("granted") { $0.granted },
            CSVField("created_at") { $0.createdAt.iso8601String },
            CSVField("revoked_at") { $0.revokedAt?.iso8601String },
            CSVField("plan") { $0.plan },
        ]
    }
}
