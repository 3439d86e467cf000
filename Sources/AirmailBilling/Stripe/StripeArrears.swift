import AirmailWire

/// Finds the billing periods whose invoice has failed or is overdue and remains unpaid.
struct StripeArrears {
    private let history: StripeHistory

    init(_ history: StripeHistory) { self.history = history }

    /// Returns the time at which `period` became overdue, or nil if it is not currently overdue.
    func findOverdueStart(in period: StripeTimeline.Period) -> Instant? {
        let reports = period.overdueSnapshots.filter { !isForLaterInvoice($0, in: period) && !isSettled($0) }
        return (findFailedInvoices(for: period).map(\.at) + reports.map(\.at)).min()
    }

    /// Returns the unpaid invoices for `period` whose payment has failed. A first bank debit can fail with no change of
    /// subscription status: Stripe voids the invoice and the subscription stays `active`.
    func findFailedInvoices(for period: StripeTimeline.Period) -> [(invoice: StripeInvoice, at: Instant)] {
        history.failedInvoicesById.values.filter { invoice, failedAt in
            guard history.invoices[invoice.id] == nil, let line = invoice.line, !line.isProration else { return false }
            return line.start <= period.start && period.start < line.end && period.start <= failedAt
        }
    }

    /// Returns whether an overdue period contains `timestamp`. The end is inclusive, because a plan change at
    /// `timestamp` may have truncated the period.
    func hasOverduePayment(at timestamp: Instant) -> Bool {
        history.timeline.periods.contains {
            $0.start <= timestamp && timestamp <= $0.end && findOverdueStart(in: $0) != nil
        }
    }

    /// Returns whether the overdue invoice in `report` differs from the period's invoice, as an add-on's invoice does.
    /// Such an invoice does not make `period` overdue.
    private func isForLaterInvoice(_ report: StripeTimeline.Snapshot, in period: StripeTimeline.Period) -> Bool {
        guard let overdue = report.subscription.overdueInvoice, let periodInvoice = period.invoice else { return false }
        return overdue != periodInvoice
    }

    /// Returns whether the overdue invoice in `report` was paid later.
    ///
    /// If Stripe does not identify that invoice, the subscription must have returned to good standing, and an invoice
    /// that existed at `report.at` must have been paid since. Invoices for credit-funded plan changes do not count,
    /// because their credit comes from the unpaid period.
    private func isSettled(_ report: StripeTimeline.Snapshot) -> Bool {
        if let overdue = report.subscription.overdueInvoice { return history.invoices[overdue] != nil }
        return history.timeline.snapshots.contains { $0.at >= report.at && $0.subscription.isInGoodStanding }
            && history.invoices.values.contains { invoice, paidAt in
                invoice.creditFundedChangeAt == nil && paidAt >= report.at
                    && invoice.created ?? invoice.line?.start ?? paidAt <= report.at
            }
    }
}
