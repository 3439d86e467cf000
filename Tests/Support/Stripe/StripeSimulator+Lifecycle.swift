/// Simulated actions of Stripe, the merchant and the customer.
extension StripeSimulator {
    private var currentPeriod: Period {
        get { periods[periods.count - 1] }
        set { periods[periods.count - 1] = newValue }
    }

    /// Creates the subscription with a trial, free days until a billing anchor, an immediate payment or a bank debit.
    mutating func createSubscription() {
        let kind = Int.random(in: 0..<5, using: &random)
        if kind < 2 { period.end = now + Int.random(in: 3...28, using: &random) * Self.day }
        periods = [Period(start: now, end: period.end)]
        if kind == 0 {
            status = "trialing"
            trial = period
            hasCard = generateRandomBool(60)
        }
        awaitsDebit = kind == 4
        if kind >= 2, !awaitsDebit { status = "incomplete" }
        if kind != 1 { latestInvoice = generateId("in") }
        emitEvent("customer.subscription.created", subscription)
        if kind == 0 { settleInvoice([makeLine(period, amount: 0)], paying: 0) }
        if status == "incomplete" {
            payInvoice([makeLine(period)])
            updateSubscription { $0.status = "active" }
        }
    }

    /// Ends the current period. Returns whether Stripe will charge for a new period, which happens one hour later.
    mutating func renewSubscription() -> Bool {
        if cancelsAtPeriodEnd {
            cancelSubscription()
        } else if !hasCard {
            pauseSubscription(reason: "trial_end_without_payment_method")
        } else {
            updateSubscription {
                $0.startPeriod()
                if $0.status == "trialing" { $0.status = "active" }
            }
            currentPeriod.hasFailed = status != "active"
        }
        return ["active", "past_due"].contains(status) && !isCollectionPaused
    }

    mutating func chargeRenewal() {
        let wasSent = sentInvoice != nil
        paySentInvoiceLate()
        if status == "active", interval == 30 * Self.day, generateRandomBool(wasSent ? 60 : 10) {
            return updateSubscription { $0.sentInvoice = ($0.latestInvoice, $0.period, $0.periods.count - 1) }
        }
        updateSubscription { $0.sentInvoice = nil }
        if wasSent || generateRandomBool(75) { return payRenewal() }
        emitEvent("invoice.payment_failed", makeInvoice([makeLine(period)], amountPaid: 0))
        currentPeriod.hasFailed = true
        updateSubscription { $0.status = "past_due" }
    }

    mutating func performRandomAction() {
        let randomPercent = Int.random(in: 0..<100, using: &random)
        let isPaidUp = currentPeriod.billIndices.contains { bills[$0].reversedAt == nil }
        switch (status, randomPercent) {
        case (_, 0..<2): cancelSubscription()
        case ("active", _) where awaitsDebit: settleDebit()
        case ("paused", 2..<60):
            updateSubscription {
                $0.status = "active"
                $0.hasCard = true
                $0.startPeriod()
            }
            payInvoice([makeLine(period)])
        case ("past_due", 2..<40), ("unpaid", 2..<20): payRenewal()
        case ("past_due", 40..<55): updateSubscription { $0.status = "unpaid" }
        case ("past_due", 55..<65): cancelSubscription()
        case ("past_due", 65..<80): downgradePlan()
        case ("past_due", 80..<90): pauseSubscription(reason: "final_payment_failure")
        case ("past_due", 90..<100) where activeBillIndices.isEmpty: upgradePlanOnCredit()
        case ("active", 2..<7): pauseSubscription(reason: "pause_requested")
        case ("active", 7..<13): updateSubscription { $0.isCollectionPaused.toggle() }
        case ("active", 13..<16), ("trialing", 2..<10): updateSubscription { $0.cancelsAtPeriodEnd.toggle() }
        case ("active", 16..<22) where isPaidUp: downgradePlan()
        case ("active", 22..<28) where isPaidUp:
            updateSubscription { $0.latestInvoice = $0.generateId("in") }
            payInvoice([makeProrationLine(-200), makeProrationLine(700)])
        case ("active", 28..<34) where isPaidUp: changeInterval()
        case ("active", 34..<60) where isPaidUp: simulatePaymentIncident()
        default: break
        }
    }

    /// Settles the pending bank debit. If the debit fails, Stripe voids the invoice and the subscription stays
    /// `active`.
    private mutating func settleDebit() {
        awaitsDebit = false
        if generateRandomBool(50) { return payInvoice([makeLine(period)]) }
        emitEvent("invoice.payment_failed", makeInvoice([makeLine(period)], amountPaid: 0))
        currentPeriod.hasFailed = true
    }

    /// Makes an earlier period's invoice overdue and then pays it, before the current period's invoice is due.
    private mutating func paySentInvoiceLate() {
        guard let sent = sentInvoice else { return }
        updateSubscription { $0.status = "past_due" }
        now += 60
        let latest = latestInvoice
        latestInvoice = sent.id
        let payments = settleInvoice([makeLine(sent.period)], paying: 500)
        periods[sent.place].billIndices.append(bills.count)
        bills.append(Bill(invoice: sent.id ?? "", periodStart: sent.period.start, payments: payments))
        latestInvoice = latest
        updateSubscription { $0.status = "active" }
        now += 60
    }

    /// Upgrades an unpaid subscription. Stripe credits the old plan's remaining time even though that time is unpaid,
    /// so the customer pays for only 1% of the remaining period.
    private mutating func upgradePlanOnCredit() {
        updateSubscription {
            $0.status = "active"
            $0.latestInvoice = $0.generateId("in")
        }
        settleInvoice([makeProrationLine(-49500), makeProrationLine(50000)], paying: 500)
        partiallyPaidUntil = now + (period.end - now) / 100
    }

    private mutating func startPeriod() {
        period = (now, now + interval)
        latestInvoice = generateId("in")
        periods.append(Period(start: now, end: period.end))
    }

    private mutating func payRenewal() {
        payInvoice([makeLine(period)])
        updateSubscription { $0.status = "active" }
    }

    private mutating func payInvoice(_ lines: [JSON]) {
        let payments = settleInvoice(lines, paying: 500)
        currentPeriod.billIndices.append(bills.count)
        bills.append(Bill(invoice: latestInvoice ?? "", periodStart: period.start, payments: payments))
    }

    /// Downgrades the plan. The invoice total is negative, so it is paid immediately and the subscription becomes
    /// `active`.
    private mutating func downgradePlan() {
        currentPeriod.billIndices = activeBillIndices
        updateSubscription {
            $0.status = "active"
            $0.latestInvoice = $0.generateId("in")
        }
        settleInvoice([makeProrationLine(-400), makeProrationLine(100)], paying: 0)
    }

    /// Switches between monthly and annual billing, which starts a new period and credits the remainder of the old one.
    /// The credit from an annual period pays for the first month.
    private mutating func changeInterval() {
        let credit = makeProrationLine(-400)
        let fundingBills = activeBillIndices
        let toMonthly = interval > 30 * Self.day
        interval = (toMonthly ? 30 : 365) * Self.day
        if now + interval < currentPeriod.end { currentPeriod.end = now }
        updateSubscription { $0.startPeriod() }
        guard toMonthly else { return payInvoice([credit, makeLine(period, amount: 900)]) }
        currentPeriod.billIndices = fundingBills
        settleInvoice([credit, makeLine(period, amount: 300)], paying: 0)
    }

    private var activeBillIndices: [Int] { periods.filter { $0.end > now }.flatMap(\.billIndices) }

    /// Simulates a duplicate payment, or a full or partial refund or dispute.
    private mutating func simulatePaymentIncident() {
        guard
            let billIndex = currentPeriod.billIndices.filter({ bills[$0].reversedAt == nil }).randomElement(
                using: &random),
            let payment = bills[billIndex].payments.last
        else { return }
        let invoice = bills[billIndex].invoice
        let amount = generateRandomBool(60) ? 500 : 10
        if isBasil, generateRandomBool(25) { return bills[billIndex].payments.append(createPayment(for: invoice)) }
        let ids: [String: JSON] = ["payment_intent": "pi_\(payment)", "charge": "ch_\(payment)"]
        var isReversed = amount == 500
        if generateRandomBool(50) {
            emitEvent(
                "charge.refunded",
                [
                    "id": "ch_\(payment)", "payment_intent": "pi_\(payment)", "amount": 500,
                    "refunded": .bool(isReversed),
                    "amount_refunded": .int(amount), "invoice": isBasil ? .missing : .string(invoice),
                ])
        } else {
            let dispute = generateId("dp")
            let isLost = generateRandomBool(60)
            for (type, status) in [("created", "needs_response"), ("closed", isLost ? "lost" : "won")] {
                let fields: [String: JSON] = [
                    "id": .string(dispute), "amount": .int(amount), "status": .string(status),
                ]
                emitEvent("charge.dispute.\(type)", .object(ids.merging(fields) { $1 }))
            }
            isReversed = isReversed && isLost
        }
        if isReversed { bills[billIndex].payments.removeLast() }
        if bills[billIndex].payments.isEmpty { bills[billIndex].reversedAt = now }
    }

    private mutating func pauseSubscription(reason cause: String) {
        updateSubscription {
            $0.status = "paused"
            $0.lastPause = (cause, $0.now)
            $0.period.end = $0.now
        }
        endPeriods()
    }

    private mutating func cancelSubscription() {
        status = "canceled"
        endedAt = now
        endPeriods()
        emitEvent("customer.subscription.deleted", subscription)
    }

    private mutating func endPeriods() {
        partiallyPaidUntil = min(partiallyPaidUntil, now)
        sentInvoice = nil
        for index in periods.indices { periods[index].end = min(periods[index].end, now) }
    }
}
