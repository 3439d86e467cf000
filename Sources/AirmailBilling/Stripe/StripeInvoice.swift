import AirmailDomain
import AirmailWire

/// A subscription's invoice.
struct StripeInvoice {
    struct Line {
        var start: Instant
        var end: Instant
        let isProration: Bool
        let amount: Int?
        /// The ids of the line's price and product.
        let products: [String]

        /// True for a zero amount, as in a trial. A coupon or a credit balance does not make a line free.
        var isFree: Bool { amount == 0 }
        /// True if the line credits unused time.
        var isCredit: Bool { amount ?? 0 < 0 }

        /// Returns the end of the fraction `paidAmount / totalAmount` of the line's period.
        func computeEnd(paying paidAmount: Double, of totalAmount: Double) -> Instant {
            start + TimeSpan(seconds: Int(Double((end - start).seconds) * paidAmount / totalAmount))
        }
    }

    let id: String
    let subscription: String
    /// The customer-facing invoice number.
    let number: String?
    let account: ID<Account>?
    let created: Instant?
    let amountPaid: Int?
    let amountDue: Int?
    /// The service period that the invoice pays for. The invoice's top-level period fields describe the previous
    /// period.
    let line: Line?
    /// The ids of the prices and products charged for the period of `line`.
    let products: [String]
    /// The proration lines, both charges and credits.
    let prorations: [Line]
    /// The customer's credit balance before and after the invoice. Nil if the message lacks either field.
    let creditBalance: (before: Int, after: Int)?
    /// True if `lines.has_more` is set. An event includes only the first page of an invoice's lines.
    let hasTruncatedLines: Bool
    /// The time of the plan change, if the invoice is for one and is free or paid mostly with proration credit.
    let creditFundedChangeAt: Instant?
    /// The amount credited for unused time.
    let creditAmount: Double
    /// The credit lines that have no proration charge for the same period.
    private let relinquishedLines: [Line]

    /// Returns nil if the invoice belongs to no subscription.
    init?(_ invoice: JSONValue) throws(MissingFieldError) {
        _ = try requireField(invoice["parent"] ?? invoice["subscription"], "both parent and subscription")
        let details = invoice["parent"]?["subscription_details"] ?? invoice["subscription_details"]
        guard let subscription = details?["subscription"]?.stripeId ?? invoice["subscription"]?.stripeId else {
            return nil
        }
        self.subscription = subscription
        id = try requireField(invoice["id"]?.string, "id")
        number = invoice["number"]?.string
        account = details?.accountInMetadata
        created = invoice["created"]?.instant
        amountPaid = invoice["amount_paid"]?.minorUnitAmount
        amountDue = invoice["amount_due"]?.minorUnitAmount
        hasTruncatedLines = invoice["lines"]?["has_more"]?.bool == true
        // Stripe represents a credit as a negative balance.
        creditBalance = invoice["starting_balance"]?.minorUnitAmount.flatMap { start in
            invoice["ending_balance"]?.minorUnitAmount.map { end in (max(0, -start), max(0, -end)) }
        }

        var allLines: [Line] = []
        for item in try requireField(invoice["lines"], "lines").listItems {
            if let line = try Self.parseLine(item) { allLines.append(line) }
        }
        let lines = allLines.filter { !$0.isCredit }
        relinquishedLines = allLines.filter { credit in
            credit.isCredit && credit.isProration
                && !lines.contains { $0.isProration && $0.start == credit.start && $0.end == credit.end }
        }
        // Ignore prorations that start at or before `newPeriodStart`. Such lines settle the previous period, regardless
        // of their end date.
        let newPeriodStart = lines.filter { !$0.isProration }.map(\.start).max()
        let currentLines = lines.filter { line in !line.isProration || newPeriodStart.map { line.start > $0 } ?? true }
        // Select the line that ends last. Other lines bill the previous period's usage or an item with a shorter
        // interval.
        // Prefer a paid line to a free one, so that a free item does not make the period a trial.
        var line = currentLines.max { ($0.end, $1.start, $0.isFree ? 0 : 1) < ($1.end, $0.start, $1.isFree ? 0 : 1) }
        // Each prebilled cycle has its own line, so merge consecutive cycles.
        for cycle in currentLines.sorted(by: { $0.start > $1.start })
        where !cycle.isProration && cycle.end == line?.start && cycle.end > invoice["created"]?.instant ?? cycle.end {
            line?.start = cycle.start
        }
        self.line = line
        products = currentLines.filter { $0.end > line?.start ?? $0.start }.flatMap(\.products)
        prorations = allLines.filter(\.isProration)
        let changes = allLines.filter { $0.isProration && ($0.isCredit || line?.isProration == true) }
        // A renewal invoice also bills the previous period's plan changes, so their proration charges are subtracted
        // from the credit.
        let settledLines = line?.isProration == false ? allLines.filter(\.isProration) : changes.filter(\.isCredit)
        let credit = max(0, -settledLines.map { Double($0.amount ?? 0) }.reduce(0, +))
        // Omitted lines may contain charges that offset `credit`.
        let hasAllLines = !hasTruncatedLines
        let isMostlyCredit = amountPaid.map { $0 == 0 || hasAllLines && Double($0) < credit } ?? false
        self.creditAmount = credit
        creditFundedChangeAt = isMostlyCredit ? changes.map(\.start).max() : nil
    }

    /// The proration lines that credit unused time.
    var credits: [Line] { prorations.filter(\.isCredit) }

    /// Returns whether the invoice's earliest prorations for `changedProducts` add up to a charge, as for an upgrade.
    /// A proration that starts more than a day after `changedAt` belongs to a later change, such as added seats.
    func chargesForChange(of changedProducts: Set<String>, at changedAt: Instant) -> Bool {
        let lines = prorations.filter {
            $0.start <= changedAt + .days(1) && !changedProducts.isDisjoint(with: $0.products)
        }
        let earliestStart = lines.map(\.start).min()
        return lines.filter { $0.start == earliestStart }.map { Double($0.amount ?? 0) }.reduce(0, +) > 0
    }

    /// Returns the end of the fraction of `line` that `amountPaid` covers without credit, or nil if nothing was paid.
    func computePaidEnd(in line: Line) -> Instant? {
        guard let paid = amountPaid.map(Double.init), paid > 0 else { return nil }
        return line.computeEnd(paying: paid, of: paid + creditAmount)
    }

    /// Returns whether this invoice switches to a shorter billing interval, which starts a new period immediately and
    /// credits the remainder of `oldLine`. An invoice for an additional item with a shorter interval has no such
    /// credit.
    func replacesPeriod(_ oldLine: Line) -> Bool {
        guard let line, !line.isProration, !line.isFree, line.start > oldLine.start, line.end < oldLine.end else {
            return false
        }
        // The merchant can backdate the proration to the time of a quote, so allow up to one day.
        return oldLine.isFree
            || relinquishedLines.contains { $0.end == oldLine.end && $0.start + .days(1) > line.start }
    }

    /// Parses an invoice line. Returns nil if the line has no service period, such as a one-off item.
    private static func parseLine(_ item: JSONValue) throws(MissingFieldError) -> Line? {
        let kind = item["parent"]?["type"]?.string
        let details = kind.flatMap { item["parent"]?[$0] } ?? item
        let isProration = details["proration"]?.bool == true
        let isOneOff = kind == "invoice_item_details" || item["type"]?.string == "invoiceitem"
        let amount = item["amount"]?.integer
        guard isProration || !isOneOff && amount ?? 0 >= 0 else { return nil }
        let start = try requireField(item["period"]?["start"]?.instant, "a line's period.start")
        let end = try requireField(item["period"]?["end"]?.instant, "a line's period.end")
        guard start < end else { return nil }
        return Line(start: start, end: end, isProration: isProration, amount: amount, products: item.priceAndProductIds)
    }
}
