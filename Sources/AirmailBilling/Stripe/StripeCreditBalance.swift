/// Tracks the unfunded part of a customer's credit balance: proration credit for time that was not paid for.
struct StripeCreditBalance {
    private var unfundedAmount = 0

    /// Applies the change that `invoice` made to the balance, and returns the unfunded amount that it spent. Funded
    /// credit is spent first.
    ///
    /// - Parameter depositFunding: The most that payments contribute to credit that `invoice` adds, or nil if all of
    ///   that credit is funded.
    mutating func applyInvoice(_ invoice: StripeInvoice, depositFunding: Int?) -> Int {
        guard let (before, after) = invoice.creditBalance else { return 0 }
        // The merchant or another subscription may have reduced the balance since the previous invoice.
        unfundedAmount = min(unfundedAmount, before)
        let spentAmount = max(0, unfundedAmount - after)
        unfundedAmount -= spentAmount
        if let depositFunding { unfundedAmount += max(0, after - before - depositFunding) }
        return spentAmount
    }
}
