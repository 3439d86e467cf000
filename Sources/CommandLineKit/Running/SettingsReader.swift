import Foundation

/// Reads settings from environment variables and collects validation errors, so that all are reported together.
///
/// An invalid or missing value is returned as nil. Callers can substitute a default, because `read` throws before the
/// result is used if any error was recorded.
package final class SettingsReader {
    private let environment: [String: String]
    private var knownNames: [String] = []
    private var errorMessages: [String] = []
    package private(set) var warnings: [String] = []

    private init(_ environment: [String: String]) {
        self.environment = environment
    }

    /// Returns the value that `body` builds from `environment`. Throws if any setting that `body` read is invalid.
    package static func read<Value>(_ environment: [String: String], _ body: (SettingsReader) -> Value?) throws -> Value
    {
        let reader = SettingsReader(environment)
        if let value = body(reader), reader.errorMessages.isEmpty { return value }
        let errorMessages = reader.errorMessages
        guard errorMessages.count > 1 else { throw CommandError("invalid_settings", errorMessages.joined()) }
        throw CommandError(
            "invalid_settings", "\(errorMessages.count) settings are invalid or missing:", causes: errorMessages)
    }

    /// Parses the variable `name`, or returns nil if it is unset or invalid. `expectedFormat` completes the error
    /// message "NAME must be …".
    package func readValue<Value>(_ name: String, _ expectedFormat: String, parse: (String) -> Value?) -> Value? {
        guard let text = readVariable(named: name) else { return nil }
        let value = parse(text)
        if value == nil { addError("\(name) must be \(expectedFormat), not '\(text)'.") }
        return value
    }

    /// Parses a secret from the variable `name` or from the file at `NAME_FILE`. Error messages omit the value.
    package func readSecret<Value>(
        _ name: String, _ expectedFormat: String, required: Bool = false, parse: (String) -> Value?
    )
        -> Value?
    {
        let fileVariableName = "\(name)_FILE"
        switch (readVariable(named: name), readVariable(named: fileVariableName)) {
        case (nil, nil):
            if required { addError("\(name) is not set. It must be \(expectedFormat).") }
        case (.some, .some):
            addError("\(name) and \(fileVariableName) are both set. Keep one.")
        case (let text?, nil):
            if let value = parse(text) { return value }
            addError("\(name) must be \(expectedFormat).")
        case (nil, let path?):
            guard let text = readFile(at: path, namedBy: fileVariableName) else { return nil }
            if !text.isEmpty, let value = parse(text) { return value }
            addError("\(fileVariableName) must name a file that holds \(expectedFormat).")
        }
        return nil
    }

    package func readInteger(_ name: String, in range: ClosedRange<Int>) -> Int? {
        readValue(name, "a whole number from \(range.lowerBound) to \(range.upperBound)") { text in
            Int(text).flatMap { range.contains($0) ? $0 : nil }
        }
    }

    package func readBool(_ name: String) -> Bool? {
        let booleans = ["true": true, "on": true, "1": true, "false": false, "off": false, "0": false]
        return readValue(name, "true or false (or on or off)") { booleans[$0.lowercased()] }
    }

    /// Records a validation error, such as a conflict between two settings.
    package func addError(_ message: String) {
        errorMessages.append(message)
    }

    /// Records a warning about a value that is valid but probably unintended.
    package func addWarning(_ warning: String) {
        warnings.append(warning)
    }

    /// Warnings for unread `AIRMAIL_` variables whose names are similar to the name of a known setting.
    package var misspellingWarnings: [String] {
        let prefix = "AIRMAIL_"
        let unprefixedNames = knownNames.map { String($0.dropFirst(prefix.count)) }
        return environment.keys.sorted().filter { $0.hasPrefix(prefix) && !knownNames.contains($0) }.compactMap {
            name in
            String(name.dropFirst(prefix.count)).closestMatch(among: unprefixedNames).map {
                "\(name) is not a setting. Did you mean \(prefix)\($0)?"
            }
        }
    }

    /// Returns the trimmed value of the variable `name`. An empty value counts as unset, because Compose and systemd
    /// pass unset variables as empty strings.
    private func readVariable(named name: String) -> String? {
        knownNames.append(name)
        let text = environment[name, default: ""].trimmingCharacters(in: .whitespacesAndNewlines)
        return text.isEmpty ? nil : rejectQuotes(around: text, source: name)
    }

    /// Records an error if `text` is wrapped in quotes. Returns `text` without the quotes, so that parsing does not
    /// report a second error.
    private func rejectQuotes(around text: String, source: String) -> String {
        let quotes = "\"'`“”‘’"
        guard text.count > 1, let first = text.first, let last = text.last, quotes.contains(first),
            quotes.contains(last)
        else { return text }
        addError("\(source) is wrapped in quotes. Remove them: they would be read as part of the value.")
        return String(text.dropFirst().dropLast())
    }

    private func readFile(at path: String, namedBy name: String) -> String? {
        let maxBytes = 65_536
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else {
            // The error omits `path`, which may be the secret itself, assigned to the wrong variable.
            addError("\(name) names a file that cannot be opened: \(String(cString: strerror(errno))).")
            return nil
        }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        guard let data = try? file.read(upToCount: maxBytes) ?? Data(), data.count < maxBytes else {
            addError("\(name) must name a text file of under 64 KiB.")
            return nil
        }
        let text = String(decoding: data, as: UTF8.self)
            .trimmingCharacters(in: .whitespacesAndNewlines.union(["\u{FEFF}"]))
        return rejectQuotes(around: text, source: "The text in the file that \(name) names")
    }
}
