import AirmailWire
import TabularFile
import TextOutput

/// The column that contains the account IDs, detected from the file's header and its first row with an ID.
struct AccountColumn {
    typealias Row = RowReader.Row

    let header: Row?
    private let index: Int
    private let columnOptionName: String
    /// Returns whether the IDs in a column are known not to be account IDs.
    private let isExcluded: (Int) -> Bool

    /// - Parameters:
    ///   - precedingRows: The rows before the first row that contains an ID.
    ///   - requestedColumn: The requested column's title or 1-based number.
    init(precedingRows: [Row], firstIDRow: Row, requestedColumn: String?, columnOptionName: String) throws {
        let idColumns = firstIDRow.cells.indices.filter { firstIDRow.cells[$0].accountID != nil }
        let requestedTitle = requestedColumn.map { RowReader.Cell($0.utf8).normalizedTitle }
        let header =
            precedingRows.last {
                $0.cells.contains {
                    !$0.isEmpty && $0.normalizedTitle == requestedTitle && Int($0.normalizedTitle) == nil
                }
            }
            ?? precedingRows.last { $0.cells.contains(where: \.isAccountTitle) }
            ?? precedingRows.last { $0.isHeader(forColumn: idColumns.first ?? 0) }
        let titles = header?.cells ?? []
        let accountColumns = titles.indices.filter { titles[$0].normalizedTitle.contains("account") }
        self.header = header
        self.columnOptionName = columnOptionName

        if let requestedColumn {
            let matches =
                Int(requestedColumn).map { $0 > 0 ? [$0 - 1] : [] }
                ?? titles.indices.filter { titles[$0].normalizedTitle == requestedTitle }
            guard let match = matches.first, matches.count == 1 else {
                throw CommandError.unreadableFile(
                    "No one column is called '\(requestedColumn)'. Give \(columnOptionName) its number, from 1.")
            }
            index = match
            isExcluded = { _ in true }
        } else {
            // The title takes precedence over cell contents, because this row's account ID may be malformed.
            let accountIDColumns = accountColumns.filter {
                titles[$0].normalizedTitle.hasSuffix("id") && titles[$0].isAccountTitle
            }
            let selectedIndex =
                accountIDColumns.first ?? accountColumns.first(where: idColumns.contains) ?? idColumns.first ?? 0
            index = selectedIndex
            isExcluded = { accountColumns.contains(selectedIndex) && !accountColumns.contains($0) }
        }
        // Validate the preceding rows, so that a data row with a malformed ID throws instead of being skipped as a
        // title.
        let advice =
            header == nil ? " If that line is the header, give the accounts' title with \(columnOptionName)." : ""
        for row in precedingRows where row.line > header?.line ?? 0 || cellBytes(in: row).resemblesID {
            _ = try parseID(in: row, hint: advice)
        }
    }

    func parseID(in row: Row, hint: String = "") throws -> ID<Account> {
        if let otherIndex = row.cells.indices.first(where: {
            $0 != index && !isExcluded($0) && row.cells[$0].accountID != nil
        }) {
            throw CommandError.unreadableFile(
                "On line \(row.line), columns \(formatColumnName(min(index, otherIndex))) and \(formatColumnName(max(index, otherIndex))) could both be "
                    + "the account. Choose one with \(columnOptionName).")
        }
        guard let id = cellBytes(in: row).accountID else {
            let columnSuffix = row.cells.count > 1 || index > 0 ? " in column \(formatColumnName(index))" : ""
            let cellValue = cellBytes(in: row).trimmed
            throw CommandError.unreadableFile(
                "On line \(row.line)\(columnSuffix), "
                    + (cellValue.isEmpty
                        ? "the account's id is missing." : "'\(cellValue.excerpt)' is not a whole account id.")
                    + hint)
        }
        return id
    }

    private func cellBytes(in row: Row) -> RowReader.Cell { row.cells.indices.contains(index) ? row.cells[index] : [] }

    private func formatColumnName(_ index: Int) -> String {
        guard let title = header?.cells.dropFirst(index).first?.trimmed, !title.isEmpty else { return "\(index + 1)" }
        return "\(index + 1) (\(title.excerpt))"
    }
}

extension RowReader.Cell {
    /// The bytes without surrounding whitespace, quotes, `=`, braces and non-ASCII bytes, such as Unicode spaces and
    /// curly quotes.
    var trimmed: Self {
        func isValueByte(_ byte: UInt8) -> Bool { (33..<127).contains(byte) && !"\"'={}".utf8.contains(byte) }
        guard let first = firstIndex(where: isValueByte), let last = lastIndex(where: isValueByte) else { return [] }
        return self[first...last]
    }

    var accountID: ID<Account>? {
        guard count >= 36, case let text = trimmed, text.count == 36 else { return nil }
        return ID(String(decoding: text, as: UTF8.self))
    }

    fileprivate var isAccountTitle: Bool {
        normalizedTitle.wholeMatch(of: /(airmail)?(account((uu|gu)?id)?|(uu|gu)?id)s?/) != nil
    }

    /// Whether the cell is mostly hex digits and dashes, like a truncated or mistyped ID. Dates are excluded.
    fileprivate var resemblesID: Bool {
        let text = String(decoding: trimmed, as: UTF8.self)
        let idCharacterCount = text.count { $0.isHexDigit || $0 == "-" }
        let isDate = text.prefixMatch(of: /[0-9]{1,4}[-.\/][0-9]{1,2}[-.\/]/) != nil
        return idCharacterCount >= 8 && idCharacterCount * 6 >= text.count * 5 && !isDate
    }

    fileprivate var excerpt: String { String(decoding: prefix(48), as: UTF8.self) + (count > 48 ? "…" : "") }
}
