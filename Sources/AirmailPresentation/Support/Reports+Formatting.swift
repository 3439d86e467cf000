import AirmailAdminAPI
import AirmailWire
import TextOutput

extension PeriodReport.Metric {
    package var title: String { "\(rawValue.prefix(1).uppercased())\(rawValue.underscoresAsSpaces.dropFirst())" }

    /// The abbreviated title for a table column.
    package var shortTitle: String { self == .newAccounts ? "New" : self == .trialsConverted ? "Converted" : title }
}

extension PeriodReport.Granularity {
    /// Formats the start of `bucket` as "2027-03-04", "2027-03" or "2027", depending on the step.
    package func formatLabel(for bucket: PeriodReport.Bucket) -> String {
        String(bucket.since.dayInUTC.prefix(self == .day ? 10 : self == .month ? 7 : 4))
    }
}

extension PeriodReport.Bucket {
    package var dateRangeText: String { "\(since.dayInUTC) to \(until.dayInUTC)" }
}

extension PeriodReport.Group {
    /// The plan and source, such as "family, app store".
    package var title: String {
        [plan, source?.rawValue.underscoresAsSpaces ?? "no source"].compactMap(\.self).joined(separator: ", ")
    }
}

extension PeriodReport {
    /// The report as CSV, with one row per step, plan and source, and one row for each step's recoveries. There are no
    /// subtotal rows, so a spreadsheet can sum the columns.
    package var csv: StyledText {
        typealias Line = (span: Bucket, group: Group?)
        var lines: [Line] = []
        for span in steps {
            for group in span.groups { lines.append((span, group)) }
            lines.append((span, nil))
        }
        let labelFields: [CSVField<Line>] = [
            CSVField("since") { $0.span.since.dayInUTC }, CSVField("until") { $0.span.until.dayInUTC },
            CSVField("plan") { $0.group?.plan }, CSVField("source") { $0.group?.source },
        ]
        let metricFields = Metric.allCases.map { metric in CSVField<Line>(metric.rawValue) { $0.group?[metric] ?? 0 } }
        let recoveryFields = RecoveryMetric.allCases.map { metric in
            CSVField<Line>("recoveries_\(metric.rawValue)") { $0.group == nil ? $0.span[recoveries: metric] : 0 }
        }
        return StyledText(csv: lines, labelFields + metricFields + recoveryFields)
    }
}
