import AirmailWire
import CommandLineKit

extension AccountScreen {
    var subscription: [StyledText] {
        let plan = account.subscription
        let title: StyledText = "\(.heading("Subscription"))  \(account.formatSubscriptionSummary(at: now))"
        guard plan.state != .removed else { return [title] }
        return [title]
            + SubscriptionTimeline(phases: plan.makePhases(since: account.createdAt, now: now), now: now).renderLines(
                width: min(console.width, 80))
    }
}
