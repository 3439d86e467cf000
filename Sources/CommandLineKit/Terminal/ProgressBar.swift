/// A one-line progress bar on standard error. Draws nothing unless standard error is a terminal.
package struct ProgressBar {
    private let errorStream: StandardStream?

    package init(on console: Console) {
        errorStream = console.errors.isTerminal && console.environment["TERM"] != "dumb" ? console.errors : nil
    }

    package func draw(percent: Int, _ label: StyledText) {
        let percent = min(max(percent, 0), 100)
        let bar = String(repeating: "█", count: percent / 5) + String(repeating: "░", count: 20 - percent / 5)
        let line: StyledText = "\(bar) \(StyledText("\(percent)%" as String).padded(to: 4, onLeft: true))  \(label)"
        // Truncate to the terminal width, because a carriage return cannot overwrite a wrapped line.
        try? errorStream?.writeString("\r\u{1B}[K" + line.truncated(to: (errorStream?.columnCount ?? 80) - 1).plain)
    }

    package func clear() {
        try? errorStream?.writeString("\r\u{1B}[K")
    }
}
