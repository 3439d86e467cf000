import Foundation

/// Writes one line per entry: JSON by default, or plain text at a terminal. Line breaks in values are escaped.
package struct Logger: Sendable {
    package enum Level: String, Sendable {
        case info, warning, error
    }

    package enum Format: Sendable {
        case json, readable
    }

    /// Integers and Booleans keep their type in JSON; anything else is written as its description.
    package typealias Fields = KeyValuePairs<String, any CustomStringConvertible>

    private let format: Format
    private let write: @Sendable (String) -> Void

    package init(format: Format, write: @escaping @Sendable (String) -> Void) {
        self.format = format
        self.write = write
    }

    package static let standardError = Logger(format: isatty(STDERR_FILENO) == 1 ? .readable : .json) { line in
        // A failed log write must not stop the service.
        try? FileHandle.standardError.write(contentsOf: Data((line + "\n").utf8))
    }

    package func info(_ message: StaticString, _ fields: Fields = [:]) { log(.info, message, fields) }
    package func warning(_ message: StaticString, _ fields: Fields = [:]) { log(.warning, message, fields) }
    package func error(_ message: StaticString, _ fields: Fields = [:]) { log(.error, message, fields) }

    private func log(_ level: Level, _ message: StaticString, _ fields: Fields) {
        let time = Date().formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true))
        switch format {
        case .json:
            let prefix = #"{"time":"\#(time)","level":"\#(level)","message":\#(Self.quoteString(message.description))"#
            write(prefix + fields.map { ",\(Self.quoteString($0.key)):\(Self.formatJSON($0.value))" }.joined() + "}")
        case .readable:
            write(
                "\(time) \(level) \(message)"
                    + fields.map { " \($0.key)=\(Self.formatReadableValue($0.value))" }.joined())
        }
    }

    private static func formatJSON(_ value: any CustomStringConvertible) -> String {
        value is Int || value is Bool ? value.description : quoteString(value.description)
    }

    private static func formatReadableValue(_ value: any CustomStringConvertible) -> String {
        let text = value.description
        let isOneWord = !text.isEmpty && text.utf8.allSatisfy { (0x23...0x7E).contains($0) }
        return isOneWord ? text : quoteString(text)
    }

    /// A JSON string in printable ASCII, which is also safe on a terminal.
    private static func quoteString(_ text: String) -> String {
        var quoted = "\""
        for unit in text.utf16 {
            switch unit {
            case 0x22, 0x5C: quoted += "\\\(Unicode.Scalar(UInt8(unit)))"
            case 0x20...0x7E: quoted.unicodeScalars.append(Unicode.Scalar(UInt8(unit)))
            default: quoted += "\\u" + String(0x10000 + Int(unit), radix: 16).dropFirst()
            }
        }
        return quoted + "\""
    }
}
