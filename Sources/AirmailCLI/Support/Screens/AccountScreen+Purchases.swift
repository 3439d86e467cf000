import AirmailAdminAPI
import AirmailWire
import CommandLineKit

extension AccountScreen {
    private static let maxPastPurchases = 5
    private static let maxIncidents = 8

    var purchases: [StyledText] {
        let allPurchases = account.purchases
        guard !allPurchases.isEmpty else { return [] }
        let visiblePurchases = account.sortedPurchases(maxPastItems: Self.maxPastPurchases)
        return [.heading("Purchases")] + visiblePurchases.flatMap(renderPurchase)
            + renderOmittedCount(allPurchases.count - visiblePurchases.count)
    }

    private func renderPurchase(_ purchase: PurchaseDetail) -> [StyledText] {
        let (statusLines, incidents) = account.formatHistory(of: purchase, at: now)
        let detailLines =
            statusLines + renderOmittedCount(incidents.count - Self.maxIncidents) + incidents.suffix(Self.maxIncidents)
        return [purchase.title] + detailLines.map { console.wrapParagraph($0, indent: 4) }
    }

    private func renderOmittedCount(_ omittedCount: Int) -> [StyledText] {
        omittedCount > 0 ? [StyledText("\(omittedCount) earlier omitted. Use --json to see all.", .dim)] : []
    }
}
