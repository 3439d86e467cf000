import AirmailWire
import TextOutput

extension Instant {
    /// Formats the UTC date without a time, for narrow tables: "2027-03-04 (3 days ago)".
    package func formatDate(at now: Instant) -> StyledText {
        "\(dayInUTC) \("(\(formatRelativeTime(to: now)))", .dim)"
    }
}

extension Subscription.State {
    package var colour: StyledText.Style { self == .active ? .green : self == .grace ? .yellow : .red }
    package var styledText: StyledText { StyledText(rawValue, colour) }
}

extension Access {
    package var displayText: String {
        self == .denied ? "no access" : "\(rawValue.replacing("_", with: "-")) access"
    }
}

extension Instant {
    /// Formats the date and time without a zone, for columns titled UTC: "2027-03-04 15:30 (3 days ago)".
    package func formatDateTime(at now: Instant) -> StyledText {
        "\(formattedUTC.dropLast(" UTC".count)) \("(\(formatRelativeTime(to: now)))", .dim)"
    }
}

extension StyledText {
    /// Creates text from user input and preserves its line breaks. Callers must indent the result, so that its lines
    /// cannot spoof program output.
    package init(userText text: String) {
        self.init(lines: text.split(whereSeparator: \.isNewline).map { StyledText($0) })
    }

    /// Joins the non-empty `blocks` with blank lines.
    package init(blocks: [[StyledText]]) {
        self.init(lines: Array(blocks.filter { !$0.isEmpty }.joined(separator: [""])))
    }

    package static func heading(_ title: String) -> StyledText { StyledText(title, .cyan) }
}

extension String {
    /// The string with underscores replaced by spaces: `envelope_name` becomes "envelope name".
    package var underscoresAsSpaces: String { replacing("_", with: " ") }
}

extension Int {
    /// Formats the count with `noun` pluralized as needed, such as "1 device" or "2 devices".
    package func formatCount(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
