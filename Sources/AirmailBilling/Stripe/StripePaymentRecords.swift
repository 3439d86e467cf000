import AirmailAdminAPI
import AirmailWire

/// The payments, refunds and disputes of each invoice or order in one purchase.
struct StripePaymentRecords {
    private typealias Timestamped<Value> = (value: Value, at: Instant)

    /// Payments keyed by invoice or order id.
    private var payments: [String: [Timestamped<StripePayment>]] = [:]
    private var charges: [Timestamped<StripeCharge>] = []
    /// Refunds keyed by id. A reversed refund has the time of the first event that reported the reversal.
    private var refundsById: [String: Timestamped<StripeRefund>] = [:]
    private var disputes: [Timestamped<StripeDispute>] = []

    var searchIds: [String] {
        payments.values.joined().flatMap(\.value.ids) + charges.flatMap(\.value.payment.ids)
            + disputes.flatMap { $0.value.paymentIds + [$0.value.id].compactMap { $0 } }
    }

    /// Merges `payment` with the recorded payments that share an id, because each event has only some of a payment's
    /// ids.
    mutating func add(_ payment: StripePayment, for billId: String, at timestamp: Instant) {
        guard !payment.ids.isEmpty else { return }
        let existing = payments[billId, default: []]
        let matching = existing.filter { $0.value.sharesId(with: payment.ids) }
        let merged = StripePayment(
            ids: Array(Set(matching.flatMap(\.value.ids) + payment.ids)),
            amount: matching.first?.value.amount ?? payment.amount
        )
        payments[billId] =
            existing.filter { !$0.value.sharesId(with: payment.ids) } + [(merged, matching.first?.at ?? timestamp)]
    }

    mutating func add(_ charge: StripeCharge, at timestamp: Instant) {
        charges.append((charge, timestamp))
        if let invoice = charge.invoice { add(charge.payment, for: invoice, at: timestamp) }
    }

    mutating func add(_ refund: StripeRefund, at timestamp: Instant) {
        if refundsById[refund.id]?.value.isReversed != true { refundsById[refund.id] = (refund, timestamp) }
    }

    mutating func add(_ dispute: StripeDispute, at timestamp: Instant) {
        guard
            let index = disputes.firstIndex(where: {
                $0.value.id == dispute.id && $0.value.paymentIds == dispute.paymentIds
            })
        else { return disputes.append((dispute, timestamp)) }
        if dispute.status > disputes[index].value.status { disputes[index] = (dispute, timestamp) }
    }

    /// Returns the time at which all payments for `billId` had been refunded or charged back, or nil if any remains.
    ///
    /// - Parameter total: The amount paid according to the invoice or order. If the recorded payments sum to less, a
    ///   payment is missing and the result is nil.
    func findReversalTime(of billId: String, total: Int?) -> Instant? {
        let payments = payments[billId, default: []].map(\.value)
        let reversalTimes = payments.compactMap { findReversalTime(of: $0, total: total) }
        let amounts = payments.compactMap(\.amount)
        let coversTotal = amounts.count < payments.count || amounts.reduce(0, +) >= total ?? 0
        return coversTotal && reversalTimes.count == payments.count ? reversalTimes.max() : nil
    }

    func makeIncidents(for billId: String, total: Int?, due: Int?) -> [PurchaseIncident] {
        let payments = payments[billId, default: []]
        let isReversed = findReversalTime(of: billId, total: total) != nil
        var incidents: [PurchaseIncident] = []
        var retainedAmount = 0
        for (payment, _) in payments {
            let refunds = findRefunds(for: payment)
            // A webhook event and a fetched charge can report the same refund.
            let lastRefund =
                refunds.first(where: \.value.isFullyRefunded)
                ?? refunds.max { $0.value.amountRefunded < $1.value.amountRefunded }
            if let lastRefund {
                incidents.append(.init(isReversed ? .refund : .partialRefund, at: lastRefund.at, reference: billId))
            }
            for (dispute, at) in disputes
            where payment.sharesId(with: dispute.paymentIds) && dispute.status != .closedWithoutLoss {
                incidents.append(.init(dispute.status == .lost ? .chargeback : .openDispute, at: at, reference: billId))
            }
            if findReversalTime(of: payment, total: total) == nil {
                retainedAmount += (payment.amount ?? 0) - (lastRefund?.value.amountRefunded ?? 0)
            }
        }
        if payments.count > 1, let due = due ?? total, retainedAmount > due, let at = payments.map(\.at).max() {
            incidents.append(.init(.doublePayment, at: at, reference: billId))
        }
        return incidents
    }

    private func findRefunds(for payment: StripePayment) -> [Timestamped<StripeCharge>] {
        charges.filter { $0.value.hasRefund && payment.sharesId(with: $0.value.payment.ids) }
            .compactMap(subtractReversedRefunds)
    }

    /// Subtracts from a charge's `amountRefunded` the refunds that it included and that were reversed later.
    /// Returns nil if no refunded amount remains.
    private func subtractReversedRefunds(from snapshot: Timestamped<StripeCharge>) -> Timestamped<StripeCharge>? {
        var charge = snapshot.value
        let earlierRefunds = refundsById.values.filter {
            charge.payment.sharesId(with: $0.value.paymentIds) && ($0.value.createdAt ?? snapshot.at) <= snapshot.at
        }
        let reversed = earlierRefunds.filter { $0.value.isReversed && $0.at >= snapshot.at }
        guard !reversed.isEmpty else { return snapshot }
        let reversedAmount = reversed.map { $0.value.amount ?? charge.amountRefunded }.reduce(0, +)
        // A fetched reversal is dated at the fetch time, so `amountRefunded` may already exclude the reversed refund.
        // To avoid subtracting it twice, the result is at least the sum of the unreversed refunds.
        let lowerBound = earlierRefunds.filter { !$0.value.isReversed }.compactMap(\.value.amount).reduce(0, +)
        let remainingAmount = max(charge.amountRefunded - reversedAmount, lowerBound)
        guard remainingAmount > 0 else { return nil }
        if remainingAmount < charge.amountRefunded {
            charge.amountRefunded = remainingAmount
            charge.isFullyRefunded = false
        }
        return (charge, snapshot.at)
    }

    /// Returns the time at which refunds and lost disputes together reached the amount of `payment`. A lost dispute
    /// covers the full payment if either amount is unknown.
    private func findReversalTime(of payment: StripePayment, total: Int?) -> Instant? {
        let refunds = findRefunds(for: payment)
        let lostDisputes = disputes.filter { $0.value.status == .lost && payment.sharesId(with: $0.value.paymentIds) }
        let paymentAmount = refunds.first?.value.payment.amount ?? payment.amount ?? total
        return (refunds.map(\.at) + lostDisputes.map(\.at)).sorted().first { timestamp in
            let refundsToDate = refunds.filter { $0.at <= timestamp }
            let lostAmounts = lostDisputes.filter { $0.at <= timestamp }.map(\.value.amount)
            if refundsToDate.contains(where: \.value.isFullyRefunded) { return true }
            guard !lostAmounts.isEmpty else { return false }
            guard let paymentAmount, !lostAmounts.contains(nil) else { return true }
            return lostAmounts.compactMap { $0 }.reduce(refundsToDate.map(\.value.amountRefunded).max() ?? 0, +)
                >= paymentAmount
        }
    }
}
