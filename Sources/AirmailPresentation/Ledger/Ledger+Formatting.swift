import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TextOutput

extension Subscription {
    /// Formats the status as a predicate that follows a subject such as "Account 3f2a9c1e".
    package func formatStatus(at now: Instant) -> StyledText {
        guard state != .removed else { return "has been removed" }
        guard let expiresAt else { return "is \(state.styledText) forever" }
        if state == .active { return "is \(state.styledText) until \(expiresAt.formatTimestamp(at: now))" }
        let graceEnd = graceEndsAt ?? expiresAt
        return state == .grace
            ? "is in \(state.styledText) until \(graceEnd.formatTimestamp(at: now))"
            : "has \(state.styledText), and is read-only"
    }
}

extension EntryDetail {
    /// A description of the entry, such as "grant of 31 days by maria".
    package var displayText: String {
        let size =
            length.map { "of \(TimeSpan(seconds: $0).exactOrApproximateText)" }
            ?? endsAt.map { "until \($0.dayInUTC)" } ?? "forever"
        switch source {
        case .trial: return "trial \(size)"
        case .promo where promoCodeId != nil: return "promo code \(size)"
        case .promo: return "grant \(size) " + (campaign.map { "in campaign \($0)" } ?? "by \(grantedBy ?? "support")")
        default:
            let kind = source == .manual ? "payment" : source.rawValue + (sandbox ? " sandbox" : "")
            return [kind, reference, size].compactMap { $0 }.joined(separator: " ")
        }
    }

    /// The entry's duration, formatted for a confirmation message.
    package var durationText: String {
        guard let size = length.map(TimeSpan.init(seconds:)) ?? endsAt.map({ $0 - startsAt }) else {
            return "time forever"
        }
        // Show the exact duration only if it is whole minutes, as operator input always is. Round other durations,
        // which were computed from timestamps.
        return length != nil && size.seconds.isMultiple(of: 60) ? size.displayText : size.approximateText
    }

    package var summaryLine: StyledText {
        let displayText = self.displayText + (plan.map { " (\($0))" } ?? "")
        guard let endedAt else { return "\(displayText)" }
        // Omit the "transferred" label if the period had already expired. A transfer marks all of a purchase's periods
        // as ended, including expired periods.
        if endedBy == .transferOut, let endsAt, endsAt <= endedAt { return "\(displayText)" }
        let endLabels: [ChangeCause?: String] = [
            .revocation: "revoked", .refund: "refunded", .chargeback: "charged back", .transferOut: "transferred",
            .sharingEnded: "no longer shared",
        ]
        return "\(endLabels[endedBy] ?? "ended early", .yellow) \(displayText)"
    }
}

extension TimeSpan {
    fileprivate var exactOrApproximateText: String { seconds.isMultiple(of: 3600) ? description : approximateText }
}

extension LedgerDetail {
    /// A time interval and the ledger entry that covers it, if any.
    package struct CoveragePeriod {
        package let start: Instant
        package let end: Instant?
        package let entry: EntryDetail?

        package func contains(_ now: Instant) -> Bool { start <= now && (end.map { now < $0 } ?? true) }

        package func formatCoverage(at now: Instant) -> StyledText {
            entry?.summaryLine
                ?? StyledText(end.map { $0 <= now } == true ? "nothing" : "bridged by what follows", .dim)
        }
    }

    package static let emptyLedgerMessage: StyledText = "No time has ever covered this account."

    /// Returns the periods in chronological order, including gaps. Only the last `maxPastItems` ended spans are
    /// included.
    package func makeCoveragePeriods(at now: Instant, maxPastItems: Int) -> (shown: [CoveragePeriod], leftOut: Int) {
        let byID = Dictionary(entries.map { ($0.entryId, $0) }) { first, _ in first }
        let leftOut = max(0, spans.count { $0.endsAt.map { $0 <= now } ?? false } - maxPastItems)
        var displayedPeriods: [CoveragePeriod] = []
        for span in spans.dropFirst(leftOut) {
            if let end = displayedPeriods.last?.end, end < span.startsAt {
                displayedPeriods.append(CoveragePeriod(start: end, end: span.startsAt, entry: nil))
            }
            displayedPeriods.append(CoveragePeriod(start: span.startsAt, end: span.endsAt, entry: byID[span.entryId]))
        }
        return (displayedPeriods, leftOut)
    }

    /// The entries that cover no time.
    package var unusedEntries: [EntryDetail] {
        let used = Set(spans.map(\.entryId))
        return entries.filter { !used.contains($0.entryId) }
    }

    /// Lines that show the banked time and the remaining support allowance.
    package var balanceLines: [StyledText] {
        let bankedLine: StyledText =
            "Banked: \(TimeSpan(seconds: banked).approximateText, .bold), used only while no period covers the account."
        return (banked > 0 ? [bankedLine] : []) + ["Support can grant \(allowanceLeft / 86400) more days."]
    }
}
