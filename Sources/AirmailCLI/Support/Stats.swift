import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let stats = Command(
        "stats", "Count accounts, and chart upcoming lapses and removals",
        details: """
            The weekly forecast assumes no new payments. It excludes subscriptions that will renew, and removals \
            blocked by a hold or a freeze.
            """,
        example: "stats --weeks 12",
        takes: Option("weeks", "N", "Number of weeks to forecast (default: 8)").positiveInteger.optional
    ) { console, weeks in
        let stats = try await console.makeAdminClient().send(Admin.showStats, query: ["weeks": weeks])
        let states = ["active", "grace", "expired", "removed"].map { ($0, stats.byState[$0] ?? 0) }
        let sources = stats.bySource.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map { ($0.key, $0.value) }
        let weekLabels = stats.weeks.map { String($0.startsAt.formattedUTC.prefix { $0 != " " }) }
        let plans = stats.byPlan?.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map { ($0.key, $0.value) }
        let charts: [BarChart?] = [
            BarChart("Accounts by state (\(stats.accounts) in all)", states, .cyan),
            BarChart("Active accounts by source", sources, .green),
            plans.map { BarChart("Active accounts by plan", $0, .green) },
            BarChart("Lapsing in the week from", Array(zip(weekLabels, stats.weeks.map(\.lapsing))), .yellow),
            BarChart("Removed in the week from", Array(zip(weekLabels, stats.weeks.map(\.removals))), .red),
        ]
        return Report(
            json: stats, text: StyledText(joining: charts.compactMap { $0?.render(width: console.width) }, with: "\n\n")
        )
    }
}

private struct BarChart {
    let title: StyledText
    let bars: [(label: String, count: Int)]
    let style: StyledText.Style

    init(_ title: StyledText, _ bars: [(String, Int)], _ style: StyledText.Style) {
        self.title = title
        self.bars = bars
        self.style = style
    }

    func render(width: Int) -> StyledText {
        let heading = title.styled(.bold)
        guard let maxCount = bars.map(\.count).max(), maxCount > 0 else { return "\(heading)\n  none" }
        let maxBarWidth = max(1, min(50, width - 26))
        let lines = bars.map { label, count -> StyledText in
            let rowPrefix: StyledText =
                "  \(StyledText(label).padded(to: 10))  \(StyledText("\(count)").padded(to: 9, onLeft: true))"
            guard count > 0 else { return rowPrefix }
            let barWidth = Int((Double(count) / Double(maxCount) * Double(maxBarWidth)).rounded(.up))
            return "\(rowPrefix)  \(String(repeating: "█", count: barWidth), style)"
        }
        return StyledText(lines: [heading] + lines)
    }
}
