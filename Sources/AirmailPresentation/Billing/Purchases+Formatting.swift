import AirmailAdminAPI
import AirmailWire
import TextOutput

extension Subscription.Source {
    package var displayText: String {
        [.stripe: "Stripe", .appStore: "App Store", .googlePlay: "Google Play"][self] ?? rawValue.underscoresAsSpaces
    }
}

extension PurchaseDetail {
    /// The provider and purchase ID, such as "Stripe sub_1Qx4", with a suffix for sandbox or shared purchases.
    package var title: StyledText {
        "\(source.displayText) \(purchase, .bold)\(sandbox ? " (sandbox)" : "")\(shared ? " (paid by someone else)" : "")"
    }

    /// Whether the provider plans to renew at `renewsAt`. In other states, `renewsAt` is only the end of a period.
    package var isOnSchedule: Bool { [.active, .trialing, .unknown].contains(state) }

    package func formatStatus(at now: Instant) -> StyledText {
        let statusText: StyledText =
            switch state {
            case .active: "\("Active.", .green)"
            case .trialing: "\("In a free trial.", .green)"
            case .pastDue: "\("Past due:", .yellow) a payment failed, and the provider is still trying to collect it."
            case .paused: "\("Paused on request.", .yellow) The account is kept meanwhile."
            case .awaitingPayment: "\("Awaiting a payment:", .yellow) it gives no more time until money comes."
            case .paidButPaused:
                "\("Paid, but still paused at \(source.displayText):" as String, .yellow) resume it there."
            case .ended: "Nothing more will be charged. The ledger shows the time that it gave."
            case .unknown: "\("State unknown:", .yellow) the provider has not said whether it still runs."
            default: "\("State: \(state.rawValue.underscoresAsSpaces)." as String, .yellow)"
            }
        guard isOnSchedule else { return statusText }
        guard let renewsAt else { return state == .unknown ? statusText : "\(statusText) It is not set to renew." }
        return renewsAt > now
            ? "\(statusText) Its next period starts on \(renewsAt.formatDate(at: now))."
            : "\(statusText) Its renewal was due on \(renewsAt.formatDate(at: now)), and has not been reported."
    }

    /// Describes the transfer, for display on the account that previously had the purchase.
    package func formatTransfer(at now: Instant) -> StyledText {
        let dateSuffix: StyledText = movedAt.map { " on \($0.formatDate(at: now))" } ?? ""
        let linkedAccount: StyledText = accountId.map { "account \($0.short)" } ?? "no account"
        return "\("Transferred", .yellow)\(dateSuffix). It is now linked to \(linkedAccount)."
    }
}

extension PurchaseIncident {
    package func formatLine(state: PurchaseState) -> StyledText {
        let (name, explanation): (String, String?) =
            switch kind {
            case .refund: ("Refund", "the money went back, which ended that period")
            case .partialRefund: ("Partial refund", "some money went back, and the period stands")
            case .chargeback: ("Chargeback", "the bank took money back in a dispute")
            case .openDispute: ("Open dispute", "the period stands until the bank decides")
            case .declinedPayment: ("Declined payment", "the customer should check their card")
            case .doublePayment: ("Paid twice", "refund one payment, and the period stands")
            case .pause where [.active, .trialing, .pastDue].contains(state):
                ("Payments paused", "nothing is collected for now")
            case .pause: ("Paused", "it gives no more time until it resumes")
            case .sharingEnded: ("Sharing ended", "whoever pays has stopped sharing it")
            case .priceRise: ("Price rise", "it renews only if the customer agrees")
            default: (kind.rawValue.underscoresAsSpaces, nil)
            }
        let referenceSuffix = reference.map { " (\($0))" } ?? ""
        return "\(at.dayInUTC) \(name, .yellow)\(referenceSuffix)\(explanation.map { ": \($0)" } ?? "")."
    }
}

extension ChangeCause {
    package var displayText: String {
        switch self {
        case .trial: "Trial"
        case .grant: "Grant"
        case .promoCode: "Promo code"
        case .campaign: "Campaign"
        case .split: "Time from a split"
        case .revocation: "Grant revoked"
        case .plansChanged: "Plans changed"
        case .payment: "Payment"
        case .refund: "Refund"
        case .chargeback: "Chargeback"
        case .transferIn: "Transfer from another account"
        case .transferOut: "Transfer to another account"
        case .newPeriod: "New period"
        case .extended: "Period extended"
        case .shortened: "Period cut short"
        case .reinstated: "Period reinstated"
        case .declinedPayment: "Declined payment"
        case .pause: "Pause"
        case .priceRise: "Price rise awaits consent"
        case .renewalOff: "Renewal turned off"
        case .renewalOn: "Renewal turned on"
        case .sharingEnded: "Sharing ended"
        case .ended: "Ended by the provider"
        case .updated: "Update from the provider"
        default: rawValue.underscoresAsSpaces
        }
    }
}
