import AirmailWire

/// Account and recovery metrics for a period. `docs/reports.md` defines each metric.
package struct PeriodReport: Codable, Sendable {
    package enum Metric: String, Sendable, CaseIterable {
        case newAccounts = "new_accounts"
        case trialsConverted = "trials_converted"
        /// The number of paying accounts at the end of an interval. All other metrics count events within the interval.
        case paying
        case lapsed, returned, refunded, removed
    }

    package enum RecoveryMetric: String, Sendable, CaseIterable {
        case opened, completed, denied, failed, cancelled, lapsed, undone
    }

    package enum Granularity: String, Codable, Sendable {
        case day, month, year
    }

    /// The metrics for one plan and source.
    package struct Group: Codable, Sendable {
        /// The plan's name, or nil while no plan is defined.
        @Nullable package var plan: String?
        /// The source, or nil for accounts that received no time.
        @Nullable package var source: Subscription.Source?
        package var figures: [String: Int]

        package init(plan: String?, source: Subscription.Source?, figures: [String: Int]) {
            self.plan = plan
            self.source = source
            self.figures = figures
        }

        package subscript(metric: Metric) -> Int { figures[metric.rawValue] ?? 0 }
    }

    /// The metrics from `since` to `until`, both inclusive.
    package struct Bucket: Codable, Sendable {
        package var since: Instant
        package var until: Instant
        /// The total of each metric over `groups`.
        package var figures: [String: Int]
        package var groups: [Group]
        package var recoveries: [String: Int]

        package init(since: Instant, until: Instant, groups: [Group], recoveries: [String: Int]) {
            self.since = since
            self.until = until
            self.groups = groups
            self.recoveries = recoveries
            figures = [:]
            for metric in Metric.allCases { figures[metric.rawValue] = groups.reduce(0) { $0 + $1[metric] } }
        }

        package subscript(metric: Metric) -> Int { figures[metric.rawValue] ?? 0 }
        package subscript(recoveries metric: RecoveryMetric) -> Int { recoveries[metric.rawValue] ?? 0 }
    }

    package var total: Bucket
    package var step: Granularity
    /// The period divided into UTC calendar units of size `step`, oldest first.
    package var steps: [Bucket]

    package init(total: Bucket, step: Granularity, steps: [Bucket]) {
        self.total = total
        self.step = step
        self.steps = steps
    }
}
