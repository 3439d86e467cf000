import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TextOutput

extension AccountDetail {
    package static let overdueWarning = StyledText("It is overdue, and the next sweep will remove it.", .red)

    /// Returns alerts for a freeze, hold, flag, pending erasure or pending recovery key.
    package func formatAlerts(at now: Instant) -> [StyledText] {
        let alerts: [StyledText?] = [
            frozen
                ? "\("Frozen.", .red) No device can reach the data until it is unfrozen.\(describeRemovalRole(freezeRole))"
                : nil,
            held
                ? "\("On hold.", .yellow) It is kept from removal and erasure until it is released.\(describeRemovalRole(holdRole))"
                : nil,
            flagged
                ? "\("Flagged.", .yellow) Every recovery of it needs an admin.\(describeRemovalRole(flagRole))" : nil,
            erasureAt.map { "\("Erasure", .red) is due on \($0.formatTimestamp(at: now))." },
            pendingKeyAt.map {
                "\("A new recovery key", .yellow), asked for without the old one, works from \($0.formatTimestamp(at: now))."
            },
        ]
        return alerts.compactMap(\.self)
    }

    private func describeRemovalRole(_ role: Role?) -> String { role == .admin ? " Only an admin can end this." : "" }

    /// Formats a summary such as "active, stripe, full access, renews 2027-03-04".
    package func formatSubscriptionSummary(at now: Instant) -> StyledText {
        let summary: [StyledText?] = [
            subscription.state.styledText, subscription.plan.map { "plan \($0, .bold)" },
            subscription.source.map { StyledText($0.rawValue.underscoresAsSpaces) },
            StyledText(subscription.access.displayText), formatRenewal(at: now),
        ]
        return StyledText(joining: summary.compactMap(\.self), with: ", ")
    }

    /// Formats the renewal status. "Renews" appears only if access continues without a gap; the purchase list explains
    /// other cases.
    private func formatRenewal(at now: Instant) -> StyledText? {
        guard let renewsAt = subscription.renewsAt, subscription.state != .removed else { return nil }
        let renewing = purchases.filter { $0.renewsAt == renewsAt }
        guard renewing.isEmpty || renewing.contains(where: \.isOnSchedule) else { return nil }
        guard renewsAt > now else { return StyledText("renewal overdue", .yellow) }
        return renewsAt <= subscription.expiresAt ?? renewsAt ? "renews \(renewsAt.formatDate(at: now))" : nil
    }

    /// Returns this account's purchases that have not ended, followed by at most `maxPastItems` other purchases. Each
    /// group is sorted newest first.
    package func sortedPurchases(maxPastItems: Int) -> [PurchaseDetail] {
        func isLive(_ purchase: PurchaseDetail) -> Bool { purchase.accountId == accountId && purchase.state != .ended }
        let all = Array(purchases.reversed())
        return all.filter(isLive) + all.filter { !isLive($0) }.prefix(maxPastItems)
    }

    /// Formats the status of `purchase` and its incidents, oldest first.
    package func formatHistory(of purchase: PurchaseDetail, at now: Instant) -> (
        standing: [StyledText], incidents: [StyledText]
    ) {
        let isLinked = purchase.accountId == accountId
        // Incidents after a transfer belong to the account that received the purchase.
        let incidents = purchase.incidents.filter { isLinked || $0.at <= purchase.movedAt ?? $0.at }
        let statusLine = isLinked ? purchase.formatStatus(at: now) : purchase.formatTransfer(at: now)
        return (
            [statusLine, purchase.problem.map { StyledText($0, .yellow) }].compactMap(\.self),
            incidents.map { $0.formatLine(state: purchase.state) }
        )
    }

    package var earliestRemoval: Instant? {
        [subscription.willRenew ? nil : subscription.removalAt, erasureAt].compactMap(\.self).min()
    }

    /// Whether the next sweep removes the account.
    package var isOverdue: Bool { removalDue && !held && !frozen && openCases.isEmpty }

    /// Returns the warning shown after a freeze or hold ends, or nil if no erasure is pending or a freeze or hold still
    /// blocks it.
    package func formatPendingErasureWarning(at now: Instant) -> StyledText? {
        guard erasureAt != nil, !held, !frozen, let earliestRemoval else { return nil }
        return "\("An erasure is pending.", .red) It can be removed from \(earliestRemoval.formatTimestamp(at: now))."
    }

    package var erasureWarning: StyledText {
        """
        Account \(accountId, .bold) (\(subscription.state.styledText), devices: \(devices.count)) and all its data will be \
        removed for good, after 14 days or more.
        """
    }

    package func formatResult(of erasure: PendingErasure, at now: Instant) -> [StyledText] {
        var lines: [StyledText] = [
            "Account \(accountId.short, .bold) will be erased from \(erasure.effectiveAt.formatTimestamp(at: now))."
        ]
        if held || frozen { lines.append("It waits for as long as the account is on hold or frozen.") }
        if erasure.stillBilling {
            lines.append(
                "\("Its subscription still renews.", .yellow) The customer must cancel that with the provider.")
        }
        return lines
    }

    package func formatRevocationWarning(for device: DeviceDetail, lastSeen: String) -> StyledText {
        let isLast =
            devices.allSatisfy { $0.deviceId == device.deviceId }
            && passkeys.allSatisfy { $0.isEnded(byRevoking: device.deviceId, as: nil) }
        let warning: StyledText =
            isLast ? " \("It is the last one:", .red) only the recovery key will get back in." : ""
        return """
            This signs device \(device.deviceId.short) (\(device.displayName.styled(.bold))), last seen \
            \(lastSeen), out of account \(accountId.short) for good.\(warning)
            """
    }
}

extension DeviceDetail {
    package var displayName: StyledText { name.map { StyledText($0) } ?? StyledText("(no name)", .dim) }
}
