import AirmailWire
import CommandLineKit

/// A subscription as a bar from the account's creation to its removal, with today marked.
///
/// Each phase has a distinct glyph, so that the bar is readable without colour, and occupies at least one cell.
struct SubscriptionTimeline {
    let phases: [Subscription.Phase]
    let now: Instant

    func renderLines(width: Int) -> [StyledText] {
        let totalSeconds = phases.reduce(0) { $0 + $1.span.count }
        let spareCellCount = max(0, width - phases.count)
        var bar: [StyledText] = []
        var drawnCellCount = 0
        var todayColumn = 0
        for phase in phases {
            let cellCount = 1 + spareCellCount * phase.span.count / totalSeconds
            if phase.span.contains(now.seconds) {
                todayColumn = drawnCellCount + cellCount * (now.seconds - phase.span.lowerBound) / phase.span.count
            }
            bar.append(StyledText(String(repeating: phase.glyph, count: cellCount), phase.style))
            drawnCellCount += cellCount
        }
        let marker =
            todayColumn + "^ today".count <= width
            ? StyledText("^ today", .bold).padded(to: todayColumn + "^ today".count, onLeft: true)
            : StyledText("today ^", .bold).padded(to: todayColumn + 1, onLeft: true)
        return [StyledText(joining: bar, with: ""), marker] + phases.map { "\($0.glyph, $0.style) \($0.legend)" }
    }
}

extension Subscription.Phase {
    fileprivate var glyph: Character { [.green: "█", .yellow: "▒", .red: "░"][style] ?? "·" }
}
