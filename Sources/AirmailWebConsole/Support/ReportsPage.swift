import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import Foundation
import HTML
import HTTPServer

extension MountedRoute {
    static let reports: [MountedRoute] = [
        makePageRoute("/reports") { context in
            let fields = [Field("since", "From", .date), Field("until", "To", .date)]
            let report: PeriodReport
            do {
                report = try await context.fetchReport()
            } catch {
                let problem = context.request.reportProblem(for: error)
                let form: HTML = "\(context.renderFilterForm(fields, problem: problem))\(context.presetPeriodLinks)"
                return WebPage("Reports", tab: .reports, status: problem.status, form)
            }
            var resolvedContext = context
            resolvedContext.form = FormData([
                "since": report.total.since.dayInUTC, "until": report.total.until.dayInUTC,
            ])
            let csvLink = Tab.reports.link.appending("csv").withQuery([
                "since": context.form["since"], "until": context.form["until"],
            ])
            return WebPage(
                "Reports", tab: .reports, titleAccessory: .buttonGroup([.button("Download CSV", to: csvLink)]),
                HTML(joining: [
                    resolvedContext.renderFilterForm(fields), context.presetPeriodLinks, report.chartsSection,
                    report.groupsSection, report.recoveriesSection,
                ]))
        },
        makeAuthenticatedRoute("GET", "/reports/csv") { context in
            let report = try await context.fetchReport()
            let name = "airmail-\(report.total.since.dayInUTC)-to-\(report.total.until.dayInUTC).csv"
            let headers = [
                ("Content-Type", "text/csv; charset=utf-8"),
                ("Content-Disposition", "attachment; filename=\"\(name)\""),
            ]
            return HTTPResponse(status: 200, headers: headers, body: Array((report.csv.plain + "\n").utf8))
        },
    ]
}

extension RequestContext {
    fileprivate func fetchReport() async throws -> PeriodReport {
        let since = try form.parseDate("since", .startOfDay)
        let until = try form.parseDate("until")
        if let since, let until, until < since {
            throw RequestError.fieldError(in: "until", "This is before the start.")
        }
        return try await execute(Admin.showReport, query: ["since": since, "until": until])
    }

    fileprivate var presetPeriodLinks: HTML {
        func startOfMonth(of instant: Instant) -> Instant { Month(instant.dayInUTC)?.start ?? instant }
        let lastMonthEnd = startOfMonth(of: now) - .days(1)
        let periods: [(name: String, since: Instant, until: Instant?)] = [
            ("This month", startOfMonth(of: now), nil), ("Last month", startOfMonth(of: lastMonthEnd), lastMonthEnd),
            ("The last 12 months", startOfMonth(of: startOfMonth(of: now) - .days(320)), nil),
        ]
        let links = periods.map { period -> HTML in
            let link = Tab.reports.link.withQuery(["since": period.since.dayInUTC, "until": period.until?.dayInUTC])
            return .link(HTML(period.name), to: link)
        }
        return #"<p class="periods">\#(links)</p>"#
    }
}

extension PeriodReport {
    fileprivate var chartsSection: HTML {
        let charts = Metric.allCases.map { metric -> HTML in
            let bars = steps.map { (label: step.formatLabel(for: $0), count: $0[metric]) }
            return """
                <figure><figcaption><h3>\(metric.title)</h3><p class="total">\(total[metric].withThousandsSeparators)</p>\
                <p class="hint">\(metric.helpText)</p></figcaption>\
                \(HTML.renderColumnChart(bars, title: "\(metric.title) by \(step.rawValue)"))</figure>
                """
        }
        let name = TableColumn<Bucket>(step.rawValue.capitalized) { "<time>\(step.formatLabel(for: $0))</time>" }
        let metricColumns = Metric.allCases.map { metric in
            TableColumn<Bucket>(metric.shortTitle, isNumber: true) { HTML($0[metric].withThousandsSeparators) }
        }
        let table = HTML.table(steps, [name] + metricColumns, empty: "")
        return .section(
            "Accounts", aside: .mutedText(HTML(total.dateRangeText)),
            #"<div class="charts">\#(charts)</div><details><summary>The charts as a table</summary>\#(table)</details>"#
        )
    }

    fileprivate var groupsSection: HTML {
        var columns = [TableColumn<Group>("Source") { HTML($0.source?.rawValue.underscoresAsSpaces ?? "none") }]
        if total.groups.contains(where: { $0.plan != nil }) {
            columns.insert(TableColumn<Group>("Plan") { HTML($0.plan ?? "") }, at: 0)
        }
        columns += Metric.allCases.map { metric in
            TableColumn<Group>(metric.shortTitle, isNumber: true) { HTML($0[metric].withThousandsSeparators) }
        }
        let empty: HTML = "Accounts that were made, paid or left in this period appear here."
        return .section("By plan and source", .table(total.groups, columns, empty: empty))
    }

    fileprivate var recoveriesSection: HTML {
        let maxCount = RecoveryMetric.allCases.map { total[recoveries: $0] }.max() ?? 0
        let columns: [TableColumn<RecoveryMetric>] = [
            TableColumn("Cases") { HTML($0.rawValue.capitalized) },
            TableColumn("Number") { metric in
                let count = total[recoveries: metric]
                return
                    #"<div class="measure"><span class="number">\#(count.withThousandsSeparators)</span>\#(HTML.renderBar(count, of: maxCount))</div>"#
            },
        ]
        let empty: HTML = "Cases that were opened or ended in this period appear here."
        return .section("Recoveries", .table(maxCount > 0 ? RecoveryMetric.allCases : [], columns, empty: empty))
    }
}

extension PeriodReport.Metric {
    fileprivate var helpText: String {
        switch self {
        case .newAccounts: "Made in the period"
        case .trialsConverted: "First paid, after a trial"
        case .paying: "At the end of the period"
        case .lapsed: "Stopped paying"
        case .returned: "Paid again, after a lapse"
        case .refunded: "Refunds and chargebacks"
        case .removed: "Removed by the sweep or erased"
        }
    }
}
