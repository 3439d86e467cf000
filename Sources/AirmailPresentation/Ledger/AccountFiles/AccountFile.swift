import AirmailWire
import TabularFile
import TextLimits
import TextOutput

/// The account IDs parsed from a file with one ID per line, or from a CSV or TSV column.
///
/// Only the IDs are stored, so a million rows use about 25 MB regardless of row width.
package struct AccountFile {
    package struct AccountRow {
        package let id: ID<Account>
        let line: Int
    }

    /// The unique entries sorted by ID, each with the number of the first line that contains the ID.
    package private(set) var entries: [AccountRow] = []
    package private(set) var duplicateCount = 0
    /// The number of the last line that was parsed as a title or header.
    package private(set) var headerLine: Int?

    package var summary: String {
        let header = headerLine.map { " below line \($0)" } ?? ""
        return
            "Ids read\(header)\(duplicateCount > 0 ? ", leaving out repeats (\(duplicateCount))" : ""): \(entries.count)"
    }

    /// - Parameter columnOptionName: The name of the option or form field that selects the column, for error messages.
    package init(_ text: TextReader, column requestedColumn: String?, columnOptionName: String = "--column") throws {
        // An ID followed by a tab and an empty cell parses with any separator, so the separator count breaks ties.
        var rows = try RowReader(text) { sample in
            sample.reduce(0) { $0 + $1.cells.count { $0.accountID != nil } << 20 + $1.cells.count - 1 }
        }
        var precedingRows: [RowReader.Row] = []
        var column: AccountColumn?
        while precedingRows.count < RowReader.maxPreambleRows, let row = try rows.readRow() {
            guard !row.cells.contains(where: { CombiningMarkLimit.isExceeded(byUTF8: $0) }) else {
                throw CommandError.unreadableFile("Line \(row.line) \(CombiningMarkLimit.requirement).")
            }
            guard row.cells.contains(where: { !$0.trimmed.isEmpty }) else { continue }
            if column == nil, row.cells.contains(where: { $0.accountID != nil }) {
                column = try AccountColumn(
                    precedingRows: precedingRows, firstIDRow: row, requestedColumn: requestedColumn,
                    columnOptionName: columnOptionName)
            }
            guard let column else {
                precedingRows.append(row)
                continue
            }
            // Concatenated files repeat the header row.
            if row.cells != column.header?.cells {
                entries.append(AccountRow(id: try column.parseID(in: row), line: row.line))
            }
        }
        guard let column else {
            let lines = precedingRows.last.map { " up to line \($0.line)" } ?? ""
            throw CommandError.unreadableFile(
                "It has no whole account id\(lines). Give one a line, or a column of them.")
        }
        headerLine = column.header?.line
        removeDuplicates()
    }

    private mutating func removeDuplicates() {
        entries.sort { ($0.id, $0.line) < ($1.id, $1.line) }
        var uniqueCount = 0
        for index in entries.indices where uniqueCount == 0 || entries[uniqueCount - 1].id != entries[index].id {
            entries[uniqueCount] = entries[index]
            uniqueCount += 1
        }
        duplicateCount = entries.count - uniqueCount
        entries.removeLast(duplicateCount)
    }
}
