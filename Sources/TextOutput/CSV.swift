/// A column of a CSV file whose rows are `Row`s. A nil value is an empty cell.
package struct CSVField<Row> {
    let title: String
    let value: (Row) -> (any CustomStringConvertible)?

    package init(_ title: String, value: @escaping (Row) -> (any CustomStringConvertible)?) {
        self.title = title
        self.value = value
    }
}

extension StyledText {
    /// Renders `rows` as CSV with RFC 4180 quoting. Control characters and spreadsheet formulas are escaped.
    package init<Row>(csv rows: [Row], _ fields: [CSVField<Row>]) {
        let records = [fields.map(\.title)] + rows.map { row in fields.map { $0.value(row)?.description ?? "" } }
        self.init(lines: records.map { StyledText(joining: $0.map(Self.escapeCell), with: ",") })
    }

    /// Escapes one cell. Iterates over Unicode scalars, because a quote or equals sign followed by a combining mark is
    /// a different `Character`.
    private static func escapeCell(_ text: String) -> StyledText {
        let separators = ",;\n".unicodeScalars
        var cell = String.UnicodeScalarView()
        var isAtStart = true
        for scalar in text.unicodeScalars {
            // A spreadsheet that splits on semicolons ignores the quotes, so a formula can also start after a semicolon
            // or a newline.
            if isAtStart, "=+-@＝＋－＠".unicodeScalars.contains(scalar) { cell.append("'") }
            cell.append(contentsOf: scalar == "\"" ? [scalar, scalar] : [scalar])
            let isBlank = scalar.properties.isWhitespace || scalar == "\""
            isAtStart = scalar == ";" || scalar == "\n" || (isAtStart && isBlank)
        }
        let lines = StyledText(
            lines: cell.split(separator: "\n", omittingEmptySubsequences: false).map { StyledText(String($0)) })
        return cell.contains { $0 == "\"" || separators.contains($0) } ? "\"\(lines)\"" : lines
    }
}
