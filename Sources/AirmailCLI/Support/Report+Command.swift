import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import CommandLineKit

extension Command {
    static let report = Command(
        "report", "Count new, paying and lapsed accounts by plan and source, and recoveries",
        details: """
            Dates are in UTC unless they include a time zone. A date without a time includes the whole day. Paying \
            accounts are counted at the end of the period, and the other metrics within it. docs/reports.md defines each.
            """,
        example: "report --since 2027-03-01 --until 2027-03-31 --csv",
        takes: Option("since", "DATE", "Start date (default: a 30-day period)").date(.startOfDay).optional,
        Option("until", "DATE", "End date (default: now)").date().optional,
        Flag("csv", "Print CSV, with a row for each day or month, plan and source")
    ) { console, since, until, isCSVRequested in
        guard !(isCSVRequested && console.isJSONOutput) else {
            throw CommandError.usage("--csv and --json cannot be combined.")
        }
        if let since, let until, until < since { throw CommandError.usage("--until is before --since. Swap them.") }
        let report = try await console.makeAdminClient().send(
            Admin.showReport, query: ["since": since, "until": until])
        return Report(json: report, text: isCSVRequested ? report.csv : report.render(on: console))
    }
}

extension PeriodReport {
    fileprivate func render(on console: Console) -> StyledText {
        let groups =
            total.groups.map { (title: $0.title, figures: $0.figures) } + [(title: "All", figures: total.figures)]
        let rows = steps.map { (title: step.formatLabel(for: $0), figures: $0.figures) }
        let recoveries = RecoveryMetric.allCases.map { "\(total[recoveries: $0]) \($0.rawValue)" }
        return StyledText(blocks: [
            [StyledText(total.dateRangeText, .bold)], [renderTable(groups, title: "PLAN AND SOURCE", on: console)],
            [renderTable(rows, title: step.rawValue.uppercased(), on: console)],
            [console.wrapParagraph("Recoveries: \(recoveries.joined(separator: ", "))")],
        ])
    }

    private func renderTable(_ rows: [(title: String, figures: [String: Int])], title: String, on console: Console)
        -> StyledText
    {
        typealias MetricRow = (title: String, figures: [String: Int])
        let metricColumns = Metric.allCases.map { metric in
            Column<MetricRow>(metric.shortTitle.uppercased(), .number) {
                StyledText(String($0.figures[metric.rawValue] ?? 0))
            }
        }
        return console.renderTable(rows, [Column<MetricRow>(title, .fixed) { StyledText($0.title) }] + metricColumns)
    }
}
