import AirmailAdminAPI
import AirmailWire
import CommandLineKit

extension AccountScreen {
    private static let maxRecentEvents = 6

    var notes: [StyledText] {
        guard !account.notes.isEmpty else { return [] }
        return [.heading("Notes")]
            + account.notes.flatMap { note -> [StyledText] in
                [
                    "\(note.actor), \(note.at.formatTimestamp(at: now))",
                    console.wrapParagraph(StyledText(note.text ?? "").truncated(to: 220), indent: 4),
                ]
            }
    }

    var history: [StyledText] {
        let events = Array(account.history.filter { $0.type != .accountNoted }.prefix(Self.maxRecentEvents))
        guard !events.isEmpty else { return [] }
        return [
            .heading("Recent history"),
            console.renderTable(events, HistoryEntry.makeColumns(at: now), footnote: \.explanation),
        ]
    }
}

extension HistoryEntry {
    static func makeColumns(at now: Instant) -> [Column<Self>] {
        [
            Column("WHEN (UTC)", .fixed) { $0.at.formatDateTime(at: now) },
            Column("BY") { $0.actor },
            Column("WHAT", .wrapping) { StyledText($0.displayText) },
        ]
    }
}
