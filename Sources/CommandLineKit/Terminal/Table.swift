/// A column of a table whose rows are `Row`s.
package struct Column<Row> {
    package enum Layout {
        /// Truncated if the terminal is too narrow.
        case truncating
        /// Word-wrapped if the terminal is too narrow. Use for sentences and for cells that contain a date.
        case wrapping
        /// Never truncated. Use for values that users copy, such as IDs.
        case fixed
        /// Right-aligned and never truncated.
        case number
    }

    let title: String
    let layout: Layout
    let cell: (Row) -> StyledText

    package init(_ title: String, _ layout: Layout = .truncating, cell: @escaping (Row) -> StyledText) {
        self.title = title
        self.layout = layout
        self.cell = cell
    }
}

extension Console {
    /// Renders `rows` as a table that fits the terminal width. Output to a file or pipe is never truncated.
    ///
    /// - Parameter footnote: Returns text that is too long for a cell, which is printed in full below the row.
    package func renderTable<Row>(
        _ rows: [Row], _ columns: [Column<Row>], footnote makeFootnote: (Row) -> StyledText? = { _ in nil }
    ) -> StyledText {
        StyledText(table: rows, columns, fitting: output.columnCount) {
            makeFootnote($0).map { wrapParagraph($0, indent: 4) }
        }
    }

    /// Wraps the lines of `text` that exceed the terminal width. Output to a file or pipe is not wrapped.
    package func wrapToTerminal(_ text: StyledText) -> StyledText { output.columnCount.map(text.wrapLongLines) ?? text }

    /// Wraps `text` to the terminal width, at most 100 columns. Output to a file or pipe is not wrapped.
    package func wrapParagraph(_ text: StyledText, indent: Int = 0) -> StyledText {
        text.wrapped(to: output.columnCount.map { min($0, 100) } ?? .max, indent: indent)
    }
}

extension StyledText {
    init<Row>(
        table rows: [Row], _ columns: [Column<Row>], fitting maxWidth: Int?,
        footnote makeFootnote: (Row) -> StyledText? = { _ in nil }
    ) {
        let gap: StyledText = "  "
        let minTruncatedWidth = 6
        let lines = [columns.map { StyledText($0.title, .bold) }] + rows.map { row in columns.map { $0.cell(row) } }
        var widths = columns.indices.map { index in lines.map { $0[index].width }.max() ?? 0 }
        let minWidths = columns.indices.map { index in
            switch columns[index].layout {
            case .truncating: minTruncatedWidth
            case .wrapping where maxWidth != nil:
                lines.flatMap { $0[index].wrapped(to: 0).lines }.map(\.width).max() ?? 0
            case .wrapping, .fixed, .number: widths[index]
            }
        }
        while let maxWidth, widths.reduce(0, +) + gap.width * (columns.count - 1) > maxWidth {
            guard
                let widest = columns.indices.filter({ widths[$0] > minWidths[$0] }).max(by: { widths[$0] < widths[$1] })
            else { break }
            widths[widest] -= 1
        }
        func renderLine(of cells: [StyledText]) -> StyledText {
            let lastNonEmptyIndex = cells.lastIndex { $0.width > 0 } ?? 0
            let padded = cells.prefix(lastNonEmptyIndex + 1).enumerated().map { index, cell in
                let isNumber = columns[index].layout == .number
                return index == lastNonEmptyIndex && !isNumber ? cell : cell.padded(to: widths[index], onLeft: isNumber)
            }
            return StyledText(joining: padded, with: gap)
        }
        let aligned = lines.map { cells in
            let parts = cells.enumerated().map { index, cell in
                columns[index].layout == .wrapping && cell.width > widths[index]
                    ? cell.wrapped(to: widths[index]).lines : [cell.truncated(to: widths[index])]
            }
            let height = parts.map(\.count).max() ?? 1
            return StyledText(
                lines: (0..<height).map { lineIndex in
                    renderLine(of: parts.map { lineIndex < $0.count ? $0[lineIndex] : "" })
                })
        }
        self.init(lines: zip(aligned, [nil] + rows.map(makeFootnote)).flatMap { [$0, $1].compactMap(\.self) })
    }
}
