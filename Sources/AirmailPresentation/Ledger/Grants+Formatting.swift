import AirmailAdminAPI
import AirmailWire
import TextOutput

extension GrantResponse {
    package func formatResult(_ verb: String, at now: Instant) -> StyledText {
        let headline = "\(verb) \(grant.durationText)\(grant.plan.planSuffix)"
        let outcome: StyledText =
            "\(headline). Account \(accountId.short, .bold) \(subscription.formatStatus(at: now))."
        return StyledText(lines: [outcome, grant.formatBankingNote].compactMap(\.self))
    }
}

extension EntryDetail {
    package var endWarning: StyledText { "This ends account \(accountId.short, .bold)'s \(displayText), for good." }

    package func formatTransferWarning(to account: String) -> StyledText {
        "This ends account \(accountId.short, .bold)'s \(displayText), and gives what is left to account \(account, .bold)."
    }
}

extension PaymentDetail {
    package func formatRecordResult(at now: Instant) -> StyledText {
        let refundSuffix: StyledText = entry.endedAt == nil ? "" : " and refunded"
        return formatResult(
            "Recorded a payment for \(entry.durationText)\(entry.plan.planSuffix).",
            ifUnchanged: "It was recorded\(refundSuffix) before.",
            at: now)
    }

    package func formatRefundResult(at now: Instant) -> StyledText {
        formatResult("Refunded.", ifUnchanged: "It was refunded before.", at: now)
    }

    package func formatTransferResult(at now: Instant) -> StyledText {
        formatResult("Moved \(entry.durationText).", ifUnchanged: "That account has it already.", at: now)
    }

    private func formatResult(_ changedMessage: StyledText, ifUnchanged unchangedMessage: StyledText, at now: Instant)
        -> StyledText
    {
        let outcome: StyledText =
            "\(changed ? changedMessage : unchangedMessage) Account \(accountId.short, .bold) \(subscription.formatStatus(at: now))."
        return StyledText(lines: [outcome, entry.formatBankingNote].compactMap(\.self))
    }
}

extension DisabledPromoCodes {
    package var displayText: StyledText {
        disabled == 0 ? "It was disabled already." : "Disabled \(disabled.formatCount("code"))."
    }
}

extension SplitResponse {
    package var revokeGrantHint: StyledText {
        let noun = (grants ?? []).count > 1 ? "grants" : "grant"
        return "A purchase brings its time along. So as not to give that twice, then end the \(noun)"
    }

    package func formatHeadline(at now: Instant) -> StyledText {
        let entries = grants ?? []
        let sizes = entries.map { $0.durationText + (entries.count > 1 ? $0.plan.planSuffix : "") }
        let grantClause: StyledText = sizes.isEmpty ? "" : " was granted \(sizes.joined(separator: ", then ")), and"
        return "New account \(accountId.short, .bold)\(grantClause) \(subscription.formatStatus(at: now))."
    }

    /// Returns the instructions that are shown after the invitation code.
    package func formatInstructions(at now: Instant) -> [StyledText] {
        [
            "The customer enters this in the app as an invitation code, and gets a new recovery key.",
            "It is shown only now, and works once, until \(expiresAt.formatTimestamp(at: now)).",
        ]
    }
}

extension PurchaseDetail {
    /// The warning that the purchase is still linked to the old account after a split.
    package var remainingPurchaseWarning: StyledText {
        """
        \(title) \("still pays for the old account", .yellow), and so will its renewals. If this customer is the \
        payer, an admin can move it
        """
    }
}
