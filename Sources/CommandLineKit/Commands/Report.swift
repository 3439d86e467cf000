import Foundation

/// A command's result, as JSON and as human-readable text.
package struct Report {
    /// An empty report, for a command that has already printed its output with `Console.show`.
    package static var alreadyPrinted: Report { Report(json: nil, text: "", status: .success) }

    private let json: (any Encodable)?
    let text: StyledText
    let status: ExitStatus
    private(set) var isJSONOnly = false
    private var isPrettyPrinted = false

    /// Creates a report. Property names in `json` are encoded in snake_case.
    package init(json: (any Encodable)?, text: StyledText, status: ExitStatus = .success) {
        self.json = json
        self.text = text
        self.status = status
    }

    /// Creates a report that is always printed as pretty-printed JSON, even without `--json`.
    package init(document: any Encodable) {
        self.init(line: document)
        isPrettyPrinted = true
    }

    /// Creates a report that is always printed as one line of JSON, for commands that stream results.
    package init(line: any Encodable) {
        self.init(json: line, text: "")
        isJSONOnly = true
    }

    func encodeJSON() throws -> String? {
        guard let json else { return nil }
        let encoder = JSONEncoder()
        encoder.keyEncodingStrategy = .convertToSnakeCase
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        if isPrettyPrinted { encoder.outputFormatting.insert(.prettyPrinted) }
        // `JSONEncoder` leaves some control characters unescaped. Escaping them keeps the value and makes the output
        // safe for a terminal.
        return String(decoding: try encoder.encode(json), as: UTF8.self).unicodeScalars.reduce(into: "") {
            $0 += $1.needsTerminalEscaping && $1 != "\n" ? String(format: "\\u%04x", $1.value) : String($1)
        }
    }
}
