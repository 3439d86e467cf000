import AirmailAdminAPI
import CommandLineKit
import TabularFile

/// Reads the data rows of an import file, after detecting the file's format from its header.
struct ImportTable {
    let origin: ImportedRow.Origin
    let header: RowReader.Row
    let columnIndexes: [ImportColumn: Int]
    /// The number of columns up to the last one that has a title.
    private let width: Int
    private var rows: RowReader
    private var firstRow: RowReader.Row?

    init(_ text: TextReader) throws {
        rows = try RowReader(text) { sample in
            guard let header = sample.first(where: { Self.detectOrigin(of: $0) != nil }) else { return 0 }
            return header.cells.compactMap(ImportColumn.init).count << 20 + header.cells.count
        }
        (header, origin) = try Self.readHeader(from: &rows)
        width = (header.cells.lastIndex { String(cell: $0) != nil } ?? 0) + 1
        var columnIndexes: [ImportColumn: Int] = [:]
        for (index, title) in header.cells.enumerated() {
            guard let column = ImportColumn(title: title), origin.columns.contains(column) else { continue }
            guard columnIndexes.updateValue(index, forKey: column) == nil else {
                throw CommandError.unreadableFile(
                    "Line \(header.line) has the column \(column.rawValue) twice. Delete one.")
            }
        }
        self.columnIndexes = columnIndexes
        if let requiredColumn = origin.endColumns.first, origin.endColumns.allSatisfy({ columnIndexes[$0] == nil }) {
            throw CommandError.unreadableFile(
                "It looks like \(origin.displayText), but line \(header.line) has no column \(requiredColumn.rawValue). "
                    + "In a file of your own, call the customer's column external_id.")
        }
    }

    private static func readHeader(from rows: inout RowReader) throws -> (RowReader.Row, ImportedRow.Origin) {
        for _ in 0..<RowReader.maxPreambleRows {
            guard let row = try rows.readRow() else { break }
            if let origin = detectOrigin(of: row) { return (row, origin) }
        }
        throw CommandError.unreadableFile(
            "It has no header with a column external_id, or RevenueCat's rc_original_app_user_id or app_user_id, "
                + "between commas, semicolons or tabs.")
    }

    /// Returns the format that has the most columns in `header`, among those whose customer ID column it has.
    private static func detectOrigin(of header: RowReader.Row) -> ImportedRow.Origin? {
        let titles = header.cells.compactMap(ImportColumn.init)
        return ImportedRow.Origin.allCases.filter { titles.contains($0.columns[0]) }
            .max { titles.count(where: $0.columns.contains) < titles.count(where: $1.columns.contains) }
    }

    mutating func readRow() throws -> SourceRow? {
        while let row = try rows.readRow() {
            guard let lastIndex = row.cells.lastIndex(where: { String(cell: $0) != nil }), try !isRepeatedHeader(row)
            else { continue }
            try validateWidth(of: row, lastIndex: lastIndex)
            for index in columnIndexes.values where index <= lastIndex {
                guard String(validating: row.cells[index], as: UTF8.self) == nil else { continue }
                throw CommandError.unreadableFile(
                    "Line \(row.line) is not UTF-8 text. Specify the file's encoding, as in --encoding windows-1252.")
            }
            return SourceRow(row: row, columnIndexes: columnIndexes)
        }
        return nil
    }

    /// Returns whether `row` repeats the header, as in concatenated files.
    private func isRepeatedHeader(_ row: RowReader.Row) throws -> Bool {
        guard let index = columnIndexes[origin.columns[0]], index < row.cells.count,
            row.cells[index].contains(header.cells[index]), ImportColumn(title: row.cells[index]) == origin.columns[0]
        else { return false }
        guard row.cells.map(ImportColumn.init) == header.cells.map(ImportColumn.init) else {
            throw CommandError.unreadableFile(
                "Line \(row.line) is a header with different columns. Import that section separately.")
        }
        return true
    }

    /// Requires the same number of cells in every row, because an unquoted line break splits a row into short rows.
    /// A custom table may omit its last columns from all rows, but a single cell is a comment or a total.
    /// - Parameter lastIndex: The index of the row's last non-empty cell.
    private mutating func validateWidth(of row: RowReader.Row, lastIndex: Int) throws {
        let firstRow = firstRow ?? row
        self.firstRow = firstRow
        let minCount = origin == .table ? min(2, width) : (columnIndexes.values.max() ?? 0) + 1
        let isMalformed = lastIndex >= header.cells.count || row.cells.count < minCount
        guard isMalformed || min(row.cells.count, width) != min(firstRow.cells.count, width) else { return }
        let invalidRow = isMalformed || row.cells.count < firstRow.cells.count ? row : firstRow
        throw CommandError.unreadableFile(
            "On line \(invalidRow.line), the row has \(invalidRow.cells.count.formatCount("cell")), but the header has "
                + "\(width). Check for a comment, a truncated row, or an unquoted line break or separator.")
    }
}
