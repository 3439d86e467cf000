import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension AccountPage {
    private static let maxPastItems = 12

    var subscriptionSection: HTML {
        let phases = account.subscription.makePhases(since: account.createdAt, now: context.now)
        let timelineHTML: HTML = isRemoved ? "" : .renderTimeline(phases, redactor: redactor)
        return .section(
            "Subscription",
            "\(HTML.paragraphs([account.formatSubscriptionSummary(at: context.now)]))\(timelineHTML)\(ledgerSection)")
    }

    private var ledgerSection: HTML {
        let (periods, leftOut) = account.ledger.makeCoveragePeriods(at: context.now, maxPastItems: Self.maxPastItems)
        let table = HTML.table(
            periods,
            [
                TableColumn("From") { redactor.renderDate($0.start) },
                TableColumn("Until") { $0.end.map(redactor.renderDate) ?? "forever" },
                TableColumn("Covered by") { period in
                    let isCurrent = !isRemoved && period.contains(context.now)
                    let hasEnded = period.end.map { $0 <= context.now } ?? false
                    let links: HTML? = hasEnded ? nil : period.entry.map { renderActionLinks(for: $0) }
                    return
                        "\(redactor.renderText(period.formatCoverage(at: context.now))) \(if: isCurrent, .badge("now", .good)) \(links)"
                },
            ], empty: HTML(LedgerDetail.emptyLedgerMessage))
        let unused = account.ledger.unusedEntries.suffix(Self.maxPastItems).map {
            "<p>Not in use: \(redactor.renderText($0.summaryLine)) \(renderActionLinks(for: $0))</p>" as HTML
        }
        let reserves: HTML? =
            isRemoved
            ? nil : HTML.paragraph(.mutedText(HTML(StyledText(joining: account.ledger.balanceLines, with: " "))))
        return "<h3>Ledger</h3>\(Self.renderOmittedCount(leftOut))\(table)\(unused)\(reserves)"
    }

    private func renderActionLinks(for entry: EntryDetail) -> HTML {
        guard entry.endedAt == nil else { return "" }
        if entry.source == .promo { return renderActionLink(FormAction.revokeGrant, entry.entryId, label: "Revoke") }
        guard entry.source == .manual else { return "" }
        return """
            \(renderActionLink(FormAction.refundPayment, account.accountId, label: "Refund", entry: entry)) \
            \(renderActionLink(ReadOnlyForm.movePayment, account.accountId, label: "Move", entry: entry))
            """
    }

    var purchasesSection: HTML {
        let visiblePurchases = account.sortedPurchases(maxPastItems: Self.maxPastItems)
        guard !visiblePurchases.isEmpty else {
            return .section(
                "Purchases", .emptyState("Subscriptions and orders from a store or from Stripe appear here."))
        }
        let entries = visiblePurchases.map { purchase -> HTML in
            let (statusLines, incidents) = account.formatHistory(of: purchase, at: context.now)
            let events: HTML =
                incidents.isEmpty ? "" : .list(incidents.suffix(Self.maxPastItems).map(redactor.renderText))
            return """
                <div class="entry"><h3>\(HTML(purchase.title))</h3>\(statusLines.map { HTML.paragraph(redactor.renderText($0)) })\
                \(Self.renderOmittedCount(incidents.count - Self.maxPastItems))\(events)</div>
                """
        }
        return .section(
            "Purchases", "\(entries)\(Self.renderOmittedCount(account.purchases.count - visiblePurchases.count))")
    }

    private static func renderOmittedCount(_ omittedCount: Int) -> HTML {
        omittedCount > 0 ? .emptyState("\(omittedCount) earlier are left out. The history has them.") : ""
    }
}

extension HTML {
    /// Renders a bar that marks today, with an equivalent text legend. Each phase has a minimum width so that it is
    /// visible.
    fileprivate static func renderTimeline(_ phases: [Subscription.Phase], redactor: AnswerRedactor) -> HTML {
        let now = redactor.context.now
        let totalSeconds = Double(phases.reduce(0) { $0 + $1.span.count })
        let minWidth = 3.0
        var bars: [HTML] = []
        var offsetX = 0.0
        var todayX = 0.0
        for phase in phases {
            let width = minWidth + (100 - minWidth * Double(phases.count)) * Double(phase.span.count) / totalSeconds
            if phase.span.contains(now.seconds) {
                todayX = offsetX + width * Double(now.seconds - phase.span.lowerBound) / Double(phase.span.count)
            }
            bars.append(
                #"<rect class="\#(StatusStyle(phase.style).rawValue)" x="\#(String(offsetX))%" y="22" width="\#(String(width))%" height="14"/>"#
            )
            offsetX += width
        }
        let x: String = "\(todayX)%"
        let anchor: String = todayX < 10 ? "start" : todayX > 90 ? "end" : "middle"
        let legend = phases.map { phase -> HTML in
            """
            <li><svg width="10" height="10" aria-hidden="true"><rect class="\(StatusStyle(phase.style).rawValue)" width="10" \
            height="10" rx="2"/></svg>\(redactor.renderText(phase.legend))</li>
            """
        }
        return """
            <svg class="timeline" aria-hidden="true">\(bars)<line x1="\(x)" x2="\(x)" y1="17" y2="40"/>\
            <text x="\(x)" y="12" text-anchor="\(anchor)">Today</text></svg><ul class="legend">\(legend)</ul>
            """
    }
}
