import AirmailDomain
import AirmailWire

extension StripeHistory {
    /// A later invoice that credits part of an earlier invoice's charge.
    private struct ProrationChange {
        let invoice: StripeInvoice
        let start: Instant
        let creditedProducts: [String]
        /// The time at which the payment for `invoice` was refunded or charged back.
        let reversedAt: Instant?
    }

    /// Returns the price and product ids of a subscription's ledger entry.
    ///
    /// The entry follows the subscription's price, because by default Stripe invoices a price change only at the next
    /// renewal. The invoiced products apply if no snapshot within the entry's period has a valid price.
    func resolveProducts(for entry: LedgerEntry) -> [String] {
        let end = entry.term.end ?? entry.start
        let pricedSnapshots = timeline.snapshots.filter { !$0.subscription.products.isEmpty }
        let snapshotsBeforeEnd = pricedSnapshots.filter { $0.at < end && $0.subscription.periodStart ?? $0.at < end }
        let paidProducts = findInvoicedProducts(for: entry)
        guard !paidProducts.isEmpty else {
            let last = snapshotsBeforeEnd.last(where: \.subscription.isInGoodStanding) ?? pricedSnapshots.first
            return Set(last?.subscription.products ?? []).sorted()
        }
        let snapshots = snapshotsBeforeEnd.filter { $0.at >= entry.start }
        return (subscribedProducts(of: entry, in: snapshots, paidProducts: paidProducts) ?? paidProducts).sorted()
    }

    /// Returns the products that the entry's invoice charged for, adjusted by later proration invoices.
    private func findInvoicedProducts(for entry: LedgerEntry) -> Set<String> {
        var paidProducts = Set(findInvoice(for: entry)?.products ?? [])
        for change in findProrationChanges(for: entry) where change.reversedAt == nil {
            let remainingProducts = paidProducts.subtracting(change.creditedProducts).union(change.invoice.products)
            // A pause or a cancellation credits all products. The account then retains its last plan.
            if !remainingProducts.isEmpty { paidProducts = remainingProducts }
        }
        return paidProducts
    }

    /// Truncates the entries of `purchase` whose products are not in `allowlist`. Entries with unknown products,
    /// including those stored by an earlier release, are unchanged.
    func applyProductAllowlist(to purchase: inout Purchase, allowedProducts allowlist: Set<String>) {
        var rejectedProducts: Set<String> = []
        for (index, entry) in purchase.entries.enumerated()
        where entry.grantsTime && !entry.products.isEmpty && allowlist.isDisjoint(with: entry.products) {
            // A period paid for an allowed product remains valid until an invoice credits it.
            guard allowlist.isDisjoint(with: findInvoicedProducts(for: entry)) else { continue }
            rejectedProducts.formUnion(entry.products)
            // Retain the part of the period before the change from an allowed product to another product.
            let end = findProrationChanges(for: entry).last { !allowlist.isDisjoint(with: $0.creditedProducts) }?.start
            let invoiceProducts = findInvoice(for: entry)?.products ?? []
            if let end, !allowlist.isDisjoint(with: invoiceProducts) {
                purchase.entries[index].term = .period(until: min(end, entry.term.end ?? end))
                purchase.entries[index].products = Set(invoiceProducts).sorted()
            } else {
                purchase.entries[index].term = .period(until: entry.start)
                purchase.withholdTime(.term(entry.term), of: entry)
            }
            purchase.entries[index].willRenew = false
        }
        guard !rejectedProducts.isEmpty else { return }
        purchase.unlistedProducts = rejectedProducts.sorted()
        let names = purchase.unlistedProducts.joined(separator: ", ")
        purchase.problem = "It gives no time for \(names), which AIRMAIL_STRIPE_PRODUCTS does not list."
    }

    private func findInvoice(for entry: LedgerEntry) -> StripeInvoice? { entry.key.flatMap { invoices[$0]?.invoice } }

    /// Returns the invoices that credit part of the period of `entry`, oldest first.
    private func findProrationChanges(for entry: LedgerEntry) -> [ProrationChange] {
        guard let line = findInvoice(for: entry)?.line else { return [] }
        return invoices.values.map(\.invoice).filter { $0.id != entry.key }.compactMap { other in
            let credits = other.credits.filter { $0.start >= line.start && $0.start < line.end && $0.end == line.end }
            return credits.map(\.start).max().map {
                ProrationChange(
                    invoice: other, start: $0, creditedProducts: credits.flatMap(\.products),
                    reversedAt: paymentRecords.findReversalTime(of: other.id, total: other.amountPaid))
            }
        }.sorted { ($0.start, $0.invoice.id) < ($1.start, $1.invoice.id) }
    }

    /// Returns the latest products in `snapshots` whose charge has not failed or been refunded, or nil if there are
    /// none. Stripe leaves the new price on the subscription after a failed or refunded charge.
    private func subscribedProducts(
        of entry: LedgerEntry, in snapshots: [StripeTimeline.Snapshot], paidProducts: Set<String>
    ) -> Set<String>? {
        let changes = findProrationChanges(for: entry)
        let paidInvoices =
            changes.filter { $0.reversedAt == nil }.map(\.invoice) + [findInvoice(for: entry)].compactMap { $0 }
        var candidates = snapshots.filter { snapshot in
            (snapshot.subscription.isInGoodStanding || snapshot.subscription.isInArrears)
                && !paidInvoices.contains { isSuperseded(snapshot, by: $0) }
        }
        while let last = candidates.last {
            let products = Set(last.subscription.products)
            let samePrice = Array(candidates.reversed().prefix { Set($0.subscription.products) == products })
            let pricedAt = samePrice.last?.at ?? last.at
            // Ignore refunds that predate the subscription's latest switch to this price.
            let refundedProducts = changes.filter { $0.reversedAt.map { $0 >= pricedAt } ?? false }
                .flatMap { Set($0.invoice.products).subtracting($0.creditedProducts) }
            candidates.removeLast(samePrice.count)
            // Arrears invalidate a price only if the overdue invoice is for the change to that price.
            let isPriceValid =
                last.subscription.isInGoodStanding || products == paidProducts
                || !hasUnpaidInvoice(
                    forChange: samePrice.last ?? last, from: candidates.last, paidProducts: paidProducts)
            if isPriceValid, products.isDisjoint(with: refundedProducts) { return products }
        }
        return nil
    }

    /// Returns whether the price change in `snapshot` has an unpaid invoice: either the change created one, or a later
    /// invoice that charges for the change has failed. True if `snapshot` lacks `latest_invoice`.
    private func hasUnpaidInvoice(
        forChange snapshot: StripeTimeline.Snapshot, from previous: StripeTimeline.Snapshot?, paidProducts: Set<String>
    ) -> Bool {
        guard let latestInvoice = snapshot.subscription.latestInvoice else { return true }
        let isNewInvoice = latestInvoice != previous?.subscription.latestInvoice
        if isNewInvoice, invoices[latestInvoice] == nil { return true }
        let previousProducts = previous.map { Set($0.subscription.products) } ?? paidProducts
        let changedProducts = previousProducts.symmetricDifference(snapshot.subscription.products)
        return failedInvoicesById.values.contains { invoice, failedAt in
            invoices[invoice.id] == nil && failedAt >= snapshot.at
                && invoice.chargesForChange(of: changedProducts, at: snapshot.at)
        }
    }

    /// Whether `invoice` was paid no earlier than `snapshot` and removes one of the snapshot's products. The event with
    /// the new price may be late or lost.
    private func isSuperseded(_ snapshot: StripeTimeline.Snapshot, by invoice: StripeInvoice) -> Bool {
        guard let paidAt = invoices[invoice.id]?.paidAt, snapshot.at <= paidAt else { return false }
        let removedProducts = Set(invoice.credits.flatMap(\.products)).subtracting(invoice.products)
        return !removedProducts.isDisjoint(with: snapshot.subscription.products)
    }
}

extension JSONValue {
    /// The price and product ids of a subscription item or an invoice line, in either API schema.
    var priceAndProductIds: [String] {
        let details = self["pricing"]?["price_details"]
        return [self["price"], self["price"]?["product"], details?["price"], details?["product"]]
            .compactMap { $0?.stripeId }
    }
}
