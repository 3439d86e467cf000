import AirmailAdminAPI
import AirmailWire

extension UnmatchedPayments.Payment {
    /// The sentences that the CLI and the web console show under the payment.
    package var remarks: [String] {
        let pauseRemark = pausesLapseRemovals ? "Pauses lapse removals until it is linked or dismissed." : nil
        return [problem, pauseRemark, dismissedAt == nil ? nil : "Dismissed."].compactMap { $0 }
    }
}

extension DismissedPurchase {
    package static let helpText = """
        Dismiss a purchase only if it belongs to no account, or if its payer cannot be found. The sweep can then remove \
        the payer's account. The dismissal also applies to later renewals, and the purchase can still be linked.
        """
}
