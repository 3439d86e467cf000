import HTML

/// Charts use percentage coordinates, so that they scale to any width while the text size stays constant.
extension HTML {
    /// Renders `bars` from left to right, with a horizontal line at the maximum.
    static func renderColumnChart(_ bars: [(label: String, count: Int)], title: String) -> HTML {
        let maxCount = bars.map(\.count).max() ?? 0
        let top = 18
        let bottom = 82
        let columns = bars.enumerated().filter { $0.element.count > 0 }.map { index, bar -> HTML in
            let height = max(1, (bottom - top) * bar.count / maxCount)
            return """
                <rect x="\(formatPercent(10 * index + 1, of: 10 * bars.count))" width="\(formatPercent(8, of: 10 * bars.count))" \
                y="\(bottom - height)%" height="\(height)%"><title>\(bar.label): \(bar.count.withThousandsSeparators)</title></rect>
                """
        }
        let peak: HTML = """
            <text x="0" y="12%">\(maxCount.withThousandsSeparators)</text><line class="peak" x1="0" x2="100%" y1="\(top)%" y2="\(top)%"></line>
            """
        let lastLabel: HTML = #"<text x="100%" y="97%" text-anchor="end">\#(bars.last?.label ?? "")</text>"#
        return """
            <svg class="chart" role="img" aria-label="\(title), at most \(maxCount.withThousandsSeparators)">\(if: maxCount > 0, peak)\(columns)\
            <line x1="0" x2="100%" y1="\(bottom)%" y2="\(bottom)%"></line>\
            <text x="0" y="97%">\(bars.first?.label ?? "")</text>\(if: bars.count > 1, lastLabel)</svg>
            """
    }

    /// Renders a horizontal bar. The bar is hidden from screen readers, because its value is shown next to it.
    static func renderBar(_ count: Int, of maxCount: Int) -> HTML {
        #"<svg class="chart" aria-hidden="true"><rect width="\#(formatPercent(count, of: maxCount))" height="100%"></rect></svg>"#
    }

    private static func formatPercent(_ part: Int, of total: Int) -> String {
        "\(Double(10_000 * part / max(total, 1)) / 100)%"
    }
}

extension Int {
    /// The number with thousands separators, such as "1,234,567".
    var withThousandsSeparators: String {
        self < 1000
            ? String(self) : "\((self / 1000).withThousandsSeparators),\(String(1000 + self % 1000).dropFirst())"
    }
}
