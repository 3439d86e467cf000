extension StyledText {
    func render(usesColor: Bool) -> String {
        guard usesColor else { return plain }
        return segments.map { content, style in style.map { "\u{1B}[\($0.ansiCode)m\(content)\u{1B}[0m" } ?? content }
            .joined()
    }
}

extension StyledText.Style {
    /// The parameter of the ANSI Select Graphic Rendition sequence.
    fileprivate var ansiCode: Int {
        switch self {
        case .bold: 1
        case .dim: 2
        case .red: 31
        case .green: 32
        case .yellow: 33
        case .cyan: 36
        }
    }
}
