import AirmailDomain
import AirmailWire

/// Computes a subscription's ledger entries from its paid invoices, its trial and the periods that Stripe reported as
/// active without a paid invoice.
struct StripeCoverage {
    /// The period that one paid invoice covers.
    private struct BilledPeriod {
        let invoice: StripeInvoice
        /// The invoiced line, before any truncation.
        let line: StripeInvoice.Line
        var entry: LedgerEntry
        /// False if the invoice was paid with proration credit from an unpaid period.
        var isFunded = true

        var end: Instant { entry.term.end ?? line.end }

        /// Cuts the entry off at `fundedEnd`, or marks the whole period as unfunded if `fundedEnd` is nil.
        mutating func limitFunding(to fundedEnd: Instant?) {
            if let fundedEnd { entry.cutOffAt = min(fundedEnd, entry.cutOffAt ?? fundedEnd) } else { isFunded = false }
        }
    }

    private let history: StripeHistory
    private var timeline: StripeTimeline { history.timeline }
    private var arrears: StripeArrears { StripeArrears(history) }
    private var billedPeriods: [BilledPeriod] = []
    /// The ids of the invoices that spent unfunded credit balance, oldest first.
    private(set) var underfundedInvoiceIds: [String] = []

    init(_ history: StripeHistory) {
        self.history = history
        let periodsByInvoice = history.invoices.compactMapValues {
            makeBilledPeriod(for: $0.invoice, paidAt: $0.paidAt)
        }
        billedPeriods = periodsByInvoice.values.filter { $0.invoice.creditFundedChangeAt == nil }
        let datedInvoices = history.invoices.values.map { invoice, paidAt in
            (invoice: invoice, at: invoice.created ?? invoice.creditFundedChangeAt ?? paidAt)
        }
        var balance = StripeCreditBalance()
        for (invoice, _) in datedInvoices.sorted(by: { ($0.at, $0.invoice.id) < ($1.at, $1.invoice.id) }) {
            var depositFunding: Int?
            if let changeTime = invoice.creditFundedChangeAt {
                let creditedPeriods = findCreditedPeriods(at: changeTime)
                var change = periodsByInvoice[invoice.id]
                if !isCreditFunded(by: creditedPeriods, at: changeTime) {
                    depositFunding = creditedPeriods.map { computeRetainedAmount(of: $0.invoice) }.reduce(0, +)
                    change = change.map { removeUnfundedCredit(from: $0, creditedPeriods: creditedPeriods) }
                }
                if let change { billedPeriods.append(change) }
            }
            let unfundedAmount = balance.applyInvoice(invoice, depositFunding: depositFunding)
            if unfundedAmount > 0 { removeUnfundedBalance(unfundedAmount, from: invoice) }
        }
    }

    var entries: [LedgerEntry] {
        let funded = billedPeriods.filter(\.isFunded).map(\.entry)
        let firstPaidStart = funded.filter { $0.earnsGrace && $0.cutOffAt == nil }.map(\.start).min()
        var entries = (funded + unbilledEntries).map { entry in
            var entry = entry
            let end = entry.term.end ?? entry.start
            if timeline.wasPaidEarlier || firstPaidStart ?? end < end { entry.earnsGrace = true }
            entry.term = .period(until: max(entry.start, min(end, timeline.endedAt ?? end)))
            return entry
        }
        entries.sort {
            ($0.term.end ?? $0.start, $0.start, $0.key ?? "") < ($1.term.end ?? $1.start, $1.start, $1.key ?? "")
        }
        // Assume that the subscription renews if there is no snapshot.
        if let last = entries.indices.last { entries[last].willRenew = timeline.current?.willRenew ?? true }
        // An invoice that covers no period gets a zero-length entry, so that it remains searchable.
        let keys = Set(funded.map(\.key))
        return entries
            + history.invoices.filter { !keys.contains($0.key) }.sorted { $0.key < $1.key }.map {
                makeEntry($0.key, from: $0.value.paidAt, to: $0.value.paidAt)
            }
    }

    /// The entries for the trial and for periods without a paid invoice. A paid invoice takes precedence over the
    /// subscription status, so a refund revokes its period even if the status is `active`.
    private var unbilledEntries: [LedgerEntry] {
        let trial = timeline.current?.trial
        let activePeriods = timeline.periods.filter { period in
            period.wasInGoodStanding && period.start < period.end
                && trial.map { $0.contains(period.start) && period.end <= $0.upperBound } != true
                && !billedPeriods.contains {
                    $0.line.start <= period.start && period.start < $0.end && period.end <= $0.line.end
                }
        }
        let intervals = activePeriods.compactMap { period -> (Instant, Instant)? in
            guard let overdueAt = arrears.findOverdueStart(in: period) else { return (period.start, period.end) }
            // Payments made before the first stored event have no ledger entry. Keep the first period until
            // `overdueAt`, so that the account still receives a grace period.
            guard timeline.wasPaidEarlier, period.start == timeline.periods.first?.start,
                !billedPeriods.contains(where: { $0.line.start < period.start })
            else { return nil }
            return (period.start, min(period.end, max(overdueAt, period.start + TimeSpan(seconds: 1))))
        }
        let periods = Dictionary(intervals, uniquingKeysWith: max)
        return periods.map { makeEntry("period-\($0.key)", from: $0.key, to: $0.value) }
            + [trial].compactMap { $0.map { makeEntry("trial", from: $0.lowerBound, to: $0.upperBound) } }
    }

    private func makeBilledPeriod(for invoice: StripeInvoice, paidAt: Instant) -> BilledPeriod? {
        guard let line = resolveLine(of: invoice, paidAt: paidAt) else { return nil }
        let replacements = history.invoices.values.filter { $0.invoice.replacesPeriod(line) }
        var end = replacements.compactMap(\.invoice.line?.start).min() ?? line.end
        let trial = timeline.current?.trial
        // A trial has a free invoice, whose dates do not change when the trial ends early.
        if line.isFree, let trial, trial.contains(line.start) { end = min(end, trial.upperBound) }
        var entry = makeEntry(invoice.id, from: line.start, to: end)
        entry.earnsGrace = !line.isFree && trial.map { $0.lowerBound <= line.start && end == $0.upperBound } != true
        entry.cutOffAt = history.paymentRecords.findReversalTime(of: invoice.id, total: invoice.amountPaid)
        return BilledPeriod(invoice: invoice, line: line, entry: entry)
    }

    /// Returns the line that `invoice` pays for. If the event omitted lines, the subscription supplies the period,
    /// because an invoice bills only the items whose period has just started and the prebilled cycles.
    private func resolveLine(of invoice: StripeInvoice, paidAt: Instant) -> StripeInvoice.Line? {
        let createdAt = invoice.created ?? paidAt
        guard invoice.hasTruncatedLines, let billed = timeline.findSubscription(billedBy: invoice.id, at: createdAt)
        else { return invoice.line }
        let end = billed.computeBilledEnd(ofInvoiceCreatedAt: createdAt)
        guard var line = invoice.line else {
            guard invoice.amountPaid ?? 0 > 0 else { return nil }
            return StripeInvoice.Line(
                start: billed.periodStart ?? createdAt, end: end, isProration: false, amount: nil, products: [])
        }
        line.start = min(line.start, createdAt)
        line.end = max(line.end, end)
        return line
    }

    private func findCreditedPeriods(at changeTime: Instant) -> [BilledPeriod] {
        billedPeriods.filter { $0.line.start <= changeTime && changeTime < $0.line.end && changeTime <= $0.end }
    }

    /// Returns whether the time credited at `changeTime` was paid for. Stripe credits unused time even if its payment
    /// is missing or refunded.
    private func isCreditFunded(by creditedPeriods: [BilledPeriod], at changeTime: Instant) -> Bool {
        if creditedPeriods.isEmpty { return !arrears.hasOverduePayment(at: changeTime) }
        return creditedPeriods.contains { $0.isFunded && $0.entry.cutOffAt == nil }
    }

    /// Returns the amount paid for `invoice`, or 0 if it was refunded or charged back.
    private func computeRetainedAmount(of invoice: StripeInvoice) -> Int {
        let isReversed = history.paymentRecords.findReversalTime(of: invoice.id, total: invoice.amountPaid) != nil
        return isReversed ? 0 : invoice.amountPaid ?? 0
    }

    /// Shortens a plan change whose proration credit is unfunded to the fraction that its own payment covers, or to the
    /// cutoff of `creditedPeriods` if that is later.
    private func removeUnfundedCredit(from change: BilledPeriod, creditedPeriods: [BilledPeriod]) -> BilledPeriod {
        var change = change
        let cutoffs = creditedPeriods.filter(\.isFunded).map(\.entry.cutOffAt)
        change.limitFunding(to: (cutoffs + [change.invoice.computePaidEnd(in: change.line)]).compactMap(\.self).max())
        return change
    }

    /// Shortens the period of `invoice` by the fraction of its value that `unfundedAmount` paid for.
    private mutating func removeUnfundedBalance(_ unfundedAmount: Int, from invoice: StripeInvoice) {
        guard let index = billedPeriods.firstIndex(where: { $0.invoice.id == invoice.id }),
            let (before, after) = invoice.creditBalance, let amountPaid = invoice.amountPaid
        else { return }
        let totalAmount = Double(max(0, amountPaid) + before - after) + invoice.creditAmount
        let fundedAmount = totalAmount - Double(unfundedAmount)
        let line = billedPeriods[index].line
        billedPeriods[index].limitFunding(
            to: fundedAmount > 0 ? line.computeEnd(paying: fundedAmount, of: totalAmount) : nil)
        underfundedInvoiceIds.append(invoice.id)
    }

    private func makeEntry(_ key: String, from start: Instant, to end: Instant) -> LedgerEntry {
        LedgerEntry(
            source: .stripe, start: start, term: .period(until: timeline.truncateAtPause(end, periodStart: start)),
            earnsGrace: false,
            isSandbox: history.isSandbox, key: key)
    }
}
