import CommandLineKit

/// The result of one `airmail doctor` check.
struct Check: Encodable {
    enum Status: String, Encodable {
        case ok, warning, failed
    }

    let name: String
    let status: Status
    let detail: String
    /// Instructions for fixing the problem.
    let advice: String?

    static func ok(_ name: String, _ detail: String) -> Check {
        Check(name: name, status: .ok, detail: detail, advice: nil)
    }

    static func warning(_ name: String, _ detail: String, _ advice: String) -> Check {
        Check(name: name, status: .warning, detail: detail, advice: advice)
    }

    static func failed(_ name: String, _ detail: String, _ advice: String? = nil) -> Check {
        Check(name: name, status: .failed, detail: detail, advice: advice)
    }

    func renderLines(width: Int) -> [StyledText] {
        let label = StyledText(status.rawValue, status == .ok ? .green : status == .warning ? .yellow : .red)
        let prefix = StyledText(joining: [label.padded(to: 7), StyledText(name, .bold).padded(to: 11)], with: " ")
        let indent = StyledText("").padded(to: prefix.width)
        let availableWidth = max(30, width - prefix.width - 1)
        let lines = [detail, advice].compactMap(\.self).flatMap {
            StyledText($0).wrapped(to: availableWidth).plain.split(separator: "\n")
        }
        return lines.enumerated().map { StyledText(joining: [$0 == 0 ? prefix : indent, StyledText($1)], with: " ") }
    }
}
