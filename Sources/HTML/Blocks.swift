/// A column of a table whose rows are `Row`s.
package struct TableColumn<Row> {
    let title: String
    let isNumber: Bool
    let cell: (Row) -> HTML

    package init(_ title: String, isNumber: Bool = false, cell: @escaping (Row) -> HTML) {
        self.title = title
        self.isNumber = isNumber
        self.cell = cell
    }
}

/// The color of a status. The text must also state the status, so that color is never the only indicator.
package enum StatusStyle: String, Sendable, Codable {
    case plain, good, warning, bad
}

extension HTML {
    /// Renders a table. Each cell has its column title in `data-title`, so that rows can be stacked on narrow screens.
    ///
    /// - Parameter empty: The placeholder that is shown if `rows` is empty.
    package static func table<Row>(_ rows: [Row], _ columns: [TableColumn<Row>], empty: HTML) -> HTML {
        guard !rows.isEmpty else { return .emptyState(empty) }
        let titles = columns.map {
            #"<th scope="col"\#(if: $0.isNumber, #" class="number""#)>\#($0.title)</th>"# as HTML
        }
        let lines = rows.map { row -> HTML in
            let cells = columns.map { column -> HTML in
                let content = column.cell(row)
                return """
                    <td data-title="\(column.title)"\(if: column.isNumber, #" class="number""#)>\
                    \(if: !content.isEmpty, "<div>\(content)</div>")</td>
                    """
            }
            return "<tr>\(cells)</tr>"
        }
        return "<table><thead><tr>\(titles)</tr></thead><tbody>\(lines)</tbody></table>"
    }

    package static func emptyState(_ content: HTML) -> HTML { #"<p class="empty">\#(content)</p>"# }

    /// - Parameter aside: Links that are displayed next to the title.
    package static func section(_ title: String, aside: HTML = "", _ content: HTML) -> HTML {
        #"<section><header><h2>\#(title)</h2>\#(if: !aside.isEmpty, "<div>\(aside)</div>")</header>\#(content)</section>"#
    }

    /// Renders name-value pairs as a `<dl>`, omitting pairs whose value is nil.
    package static func definitionList(_ definitions: [(String, HTML?)]) -> HTML {
        let rows = definitions.compactMap { name, value in value.map { "<dt>\(name)</dt><dd>\($0)</dd>" as HTML } }
        return "<dl>\(rows)</dl>"
    }

    package static func list(_ items: [HTML]) -> HTML { "<ul>\(items.map { "<li>\($0)</li>" as HTML })</ul>" }

    package static func paragraph(_ content: HTML) -> HTML { "<p>\(content)</p>" }

    package static func notice(_ style: StatusStyle, _ content: HTML) -> HTML {
        #"<div class="notice \#(style.rawValue)">\#(content)</div>"#
    }

    package static func badge(_ label: String, _ style: StatusStyle) -> HTML {
        #"<span class="badge \#(style.rawValue)">\#(label)</span>"#
    }

    package static func mutedText(_ content: HTML) -> HTML { #"<span class="quiet">\#(content)</span>"# }

    package static func link(_ content: HTML, to link: Link) -> HTML { #"<a href="\#(link)">\#(content)</a>"# }

    package static func button(_ content: String, to link: Link, isPrimary: Bool = false) -> HTML {
        #"<a class="button\#(if: isPrimary, " main")" href="\#(link)">\#(content)</a>"#
    }

    package static func buttonGroup(_ buttons: [HTML]) -> HTML {
        buttons.allSatisfy(\.isEmpty) ? "" : #"<div class="buttons">\#(buttons)</div>"#
    }

    /// Renders `text` in a block that one click selects entirely, without JavaScript.
    package static func copyableText(_ text: String, isCode: Bool = false) -> HTML {
        #"<div class="copy\#(if: isCode, " code")" translate="no">\#(text)</div>"#
    }
}
