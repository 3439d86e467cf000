import AirmailAdminAPI
import AirmailWire
import CommandLineKit

extension AccountScreen {
    private static let maxPastEntries = 5

    /// The ledger section: the entry that covers each period, the remaining credit, and unused entries.
    var ledger: [StyledText] {
        guard !account.ledger.entries.isEmpty else { return [.heading("Ledger"), LedgerDetail.emptyLedgerMessage] }
        let isRemoved = account.subscription.state == .removed
        let (rows, omittedCount) = account.ledger.makeCoveragePeriods(at: now, maxPastItems: Self.maxPastEntries)
        let table = console.renderTable(
            rows,
            [
                Column("FROM", .fixed) { "\($0.start.dayInUTC)" },
                Column("UNTIL", .fixed) { "\($0.end?.dayInUTC ?? "forever")" },
                Column("", .fixed) { !isRemoved && $0.contains(now) ? StyledText("now", .green) : "" },
                Column("ENTRY", .fixed) { "\($0.entry?.entryId.short ?? "")" },
                Column("COVERED BY", .wrapping) { $0.formatCoverage(at: now) },
            ])
        var lines: [StyledText] = [.heading("Ledger")] + (rows.isEmpty ? [] : [table])
        if omittedCount > 0 {
            lines.append(StyledText("\(omittedCount) earlier omitted. Use --json to see all.", .dim))
        }
        for entry in account.ledger.unusedEntries.suffix(Self.maxPastEntries) {
            lines.append("Not in use: \(entry.entryId.short) \(entry.summaryLine)")
        }
        return isRemoved ? lines : lines + account.ledger.balanceLines
    }
}
