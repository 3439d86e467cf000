import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit
import TabularFile

/// The result of validating every row of an import file. It keeps no rows, so that a large file needs little memory.
struct ImportFileReport {
    private static let maxRowCount = 5_000_000

    private(set) var statementCount = 0
    /// The number of the first line that contains each plan.
    private(set) var firstLineByPlan: [String: Int] = [:]
    /// A summary of how the file was parsed, so that the operator notices a misnamed column.
    private(set) var notes: [String] = []
    private(set) var warnings: [StyledText] = []

    /// Throws an error that names the first invalid line.
    /// - Parameter now: The server's time.
    init(validating text: TextReader, now: Instant) throws {
        var table = try ImportTable(text)
        var ignoredColumns = IgnoredColumns(of: table)
        var tokenOwners = TokenOwners()
        var apostropheLines = LineList()
        var rowCount = 0
        var sandboxCount = 0
        var noTimeCount = 0
        var lastRow: SourceRow?
        while let row = try table.readRow() {
            rowCount += 1
            lastRow = row
            guard rowCount <= Self.maxRowCount else {
                throw CommandError.unreadableFile(
                    "It has over \(Self.maxRowCount) rows. Split it, and import each part.")
            }
            let statements = try row.parseStatements(from: table.origin)
            for statement in statements { try validate(statement, now: now) }
            guard let statement = statements.first else {
                sandboxCount += 1
                continue
            }
            if statement.customer.utf8.first == UInt8(ascii: "'") { apostropheLines.append(row.line) }
            guard table.origin == .table else { continue }
            if table.columnIndexes[.token] != nil { tokenOwners.record(statement) }
            if statement.endsAt == nil, statement.isForever != true { noTimeCount += 1 }
            if noTimeCount == rowCount { ignoredColumns.sampleCells(of: row.row) }
        }
        guard let lastRow else { throw CommandError.unreadableFile("It has a header but no data rows.") }
        try lastRow.checkNotTotalsRow(in: table.origin.columns[0])
        guard apostropheLines.count == 0 || apostropheLines.count < rowCount - sandboxCount else {
            throw CommandError.unreadableFile(
                "Every id starts with an apostrophe, so no login would match. \(SourceRow.apostropheAdvice)")
        }
        if noTimeCount == rowCount { try ignoredColumns.checkNoDateColumn() }

        warnings = [
            try tokenOwners.validate().formatWarning(
                "Addresses that differ only in case are merged into one account, which all of their tokens can access. "
                    + "If they belong to different people, rename one in the source system."),
            apostropheLines.formatWarning("An id starts with an apostrophe, which is imported as part of the id."),
        ].compactMap(\.self)
        let missingColumns = table.origin.recommendedColumns.filter { table.columnIndexes[$0] == nil }
        let details = [
            ("Rows read from \(table.origin.displayText)", "\(rowCount)"),
            ("Columns ignored", table.origin == .table ? ignoredColumns.titles.joined(separator: ", ") : ""),
            ("Expected columns missing from the export", missingColumns.map(\.rawValue).joined(separator: ", ")),
            ("Sandbox rows skipped", sandboxCount > 0 ? "\(sandboxCount)" : ""),
            ("Rows with no subscription time", noTimeCount > 0 ? "\(noTimeCount)" : ""),
        ]
        notes = details.filter { !$1.isEmpty }.map { "\($0): \($1.prefix(300))" }
    }

    private mutating func validate(_ statement: ImportedRow, now: Instant) throws {
        do { try statement.validate() } catch { throw CommandError.unreadableFile(error.detail) }
        guard statement.createdAt ?? now <= now + .days(1) else {
            throw CommandError.unreadableFile(
                "On line \(statement.line), the customer's creation date is in the future.")
        }
        if let plan = statement.plan, firstLineByPlan[plan] == nil { firstLineByPlan[plan] = statement.line }
        statementCount += 1
    }
}

/// Counts the lines that a warning applies to, and keeps the first few line numbers.
struct LineList {
    private(set) var count = 0
    private(set) var firstLines: [Int] = []

    mutating func append(_ line: Int) {
        count += 1
        if firstLines.count < 10 { firstLines.append(line) }
    }

    /// Returns `text` followed by the line numbers, or nil if the list is empty.
    func formatWarning(_ text: String) -> StyledText? {
        guard count > 0 else { return nil }
        let suffix = count > firstLines.count ? " and \(count - firstLines.count) more" : ""
        return "\(text, .yellow) See line \(firstLines.map(String.init).joined(separator: ", "))\(suffix)."
    }
}
