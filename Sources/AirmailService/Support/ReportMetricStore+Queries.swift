import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

extension ReportMetricStore {
    /// The sum of one metric for one interval of `ReportPeriod.stepStarts`. Intervals are numbered from 1, and 0 covers
    /// all time before the period.
    private struct MetricSum {
        let step: Int
        let metric: String
        let count: Int
        var group = GroupKey(plan: nil, source: nil)
    }

    private struct GroupKey: Hashable {
        let plan: String?
        let source: Subscription.Source?
    }

    func fetchReport(of period: ReportPeriod) throws -> PeriodReport {
        let accounts = try fetchAccountSums(of: period)
        let recoveries = try fetchRecoverySums(of: period)
        let stepEnds = Array(period.stepStarts.dropFirst()) + [period.end]
        func makeReportBucket(_ steps: ClosedRange<Int>) -> PeriodReport.Bucket {
            var caseCounts = Dictionary(
                uniqueKeysWithValues: PeriodReport.RecoveryMetric.allCases.map { ($0.rawValue, 0) })
            for sum in recoveries where steps.contains(sum.step) { caseCounts[sum.metric, default: 0] += sum.count }
            return PeriodReport.Bucket(
                since: period.stepStarts[steps.lowerBound - 1],
                until: stepEnds[steps.upperBound - 1] - TimeSpan(seconds: 1),
                groups: makeGroups(of: accounts, in: steps), recoveries: caseCounts)
        }
        let allSteps = 1...period.stepStarts.count
        return PeriodReport(
            total: makeReportBucket(allSteps), step: period.step, steps: allSteps.map { makeReportBucket($0...$0) })
    }

    private func makeGroups(of sums: [MetricSum], in steps: ClosedRange<Int>) -> [PeriodReport.Group] {
        let zeroCounts = Dictionary(uniqueKeysWithValues: PeriodReport.Metric.allCases.map { ($0.rawValue, 0) })
        var metricsByGroup: [GroupKey: [String: Int]] = [:]
        for sum in sums where sum.step <= steps.upperBound {
            guard sum.step >= steps.lowerBound || sum.metric == PeriodReport.Metric.paying.rawValue else { continue }
            metricsByGroup[sum.group, default: zeroCounts][sum.metric, default: 0] += sum.count
        }
        return metricsByGroup.filter { $0.value != zeroCounts }
            .map { PeriodReport.Group(plan: $0.key.plan, source: $0.key.source, figures: $0.value) }
            .sorted { ($0.plan ?? "", $0.source?.rawValue ?? "") < ($1.plan ?? "", $1.source?.rawValue ?? "") }
    }

    /// Reads whole days from `daily_figures`, and the partial first and last days of `period` from `milestones`.
    ///
    /// The subquery is aliased `ledger_entries`, because `PlanStore.entryPlanExpression` derives the plan from that
    /// table's columns.
    private func fetchAccountSums(of period: ReportPeriod) throws -> [MetricSum] {
        let firstDay = period.since.startOfDay
        let lastDay = period.end.startOfDay
        let firstDayEnd = period.since == firstDay ? firstDay : min(firstDay + .days(1), lastDay)
        return try tx.query(
            """
            SELECT step, figure, count, \(PlanStore.entryPlanExpression) AS plan, nullif(source, '') AS source
            FROM (
                SELECT width_bucket(at, \(period.stepStarts)) AS step, figure, source, plan, products, sum(change)::bigint AS count
                FROM (
                    SELECT day AS at, figure, source, plan, products, change FROM daily_figures
                    WHERE day < \(firstDay) AND figure = 'paying' OR day >= \(firstDayEnd) AND day < \(lastDay)
                    UNION ALL
                    SELECT at, figure, source, plan, products, change FROM milestones
                    WHERE at >= \(firstDay) AND at < \(firstDayEnd) OR at >= \(lastDay) AND at < \(period.end)
                ) AS changes GROUP BY 1, 2, 3, 4, 5
            ) AS ledger_entries
            """
        ).map { row in
            MetricSum(
                step: try row["step"], metric: try row["figure"], count: try row["count"],
                group: GroupKey(plan: try row["plan"], source: try row["source"]))
        }
    }

    private func fetchRecoverySums(of period: ReportPeriod) throws -> [MetricSum] {
        try tx.query(
            """
            SELECT width_bucket(at, \(period.stepStarts)) AS step, figure, count(*)
            FROM case_outcomes,
                 LATERAL (VALUES ('opened', opened_at), (outcome, ended_at), ('undone', undone_at)) AS steps (figure, at)
            WHERE at >= \(period.since) AND at < \(period.end) GROUP BY 1, 2
            """
        ).map { MetricSum(step: try $0["step"], metric: try $0["figure"], count: try $0["count"]) }
    }
}
