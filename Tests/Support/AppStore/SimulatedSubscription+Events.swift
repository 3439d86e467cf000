/// Simulates Apple's scheduled billing events and the customer's random actions.
extension SimulatedSubscription {
    var nextDeadline: Int? {
        switch phase {
        case .running: chargeAt ?? period[0].end
        case .retrying(let graceEnd): graceEnd ?? period[0].end + 60 * Self.day
        case .expired: nil
        }
    }

    mutating func processDeadline() {
        if chargeAt != nil {
            chargeAt = nil
            guard renews, !awaitsConsent, nextRandomBool(percent: 75) else { return }
            startPeriod(at: period[0].end, isRenewal: true)
            recordNotification("DID_RENEW")
        } else if phase == .running, renews, !awaitsConsent {
            let days = period[0].product == "weekly" ? 6 : 16
            phase = .retrying(graceEnd: hasBillingGrace && !isRefunded ? period[0].end + days * Self.day : nil)
            recordNotification("DID_FAIL_TO_RENEW")
        } else if case .retrying(.some) = phase {
            phase = .retrying(graceEnd: nil)
            recordNotification("GRACE_PERIOD_EXPIRED")
        } else {
            expireSubscription()
        }
    }

    mutating func performCustomerAction() {
        switch phase {
        case .expired:
            if nextRandomBool(percent: 50) { startSubscription(withTrial: false) } else { refundEarlierPayment() }
        case .retrying(let graceEnd):
            guard nextRandomBool(percent: 70) else { return expireSubscription() }
            // A renewal during billing grace keeps the billing cycle. A later renewal starts a new cycle.
            startPeriod(at: graceEnd == nil ? now : period[0].end, isRenewal: true)
            recordNotification("DID_RENEW")
        case .running:
            switch nextRandomInt(now < period[0].start ? 1...3 : 1...10) {
            case 1, 2: changePlan()
            case 3:
                renews.toggle()
                recordNotification("DID_CHANGE_RENEWAL_STATUS")
            case 4, 5: toggleRefund()
            case 6: refundEarlierPayment()
            case 7: addSeats()
            case 8:
                awaitsConsent.toggle()
                recordNotification("PRICE_INCREASE")
            case 9 where !isRefunded:
                for index in period.indices { period[index].end += 5 * Self.day }
                chargeAt = period[0].end - Self.hour
                recordNotification("RENEWAL_EXTENDED")
            default:
                // A restore on another device assigns an additional transaction id to the same payment.
                lastId += 1
                period[0].ids.append(lastId)
            }
        }
    }

    mutating func startSubscription(withTrial: Bool) {
        nextLevel = nextRandomInt(0...2)
        renews = true
        awaitsConsent = false
        startPeriod(at: now, isRenewal: false, isTrial: withTrial)
        recordNotification("SUBSCRIBED")
    }

    private mutating func startPeriod(at start: Int, isRenewal: Bool, isTrial: Bool = false) {
        let (product, days) = Self.products[nextLevel]
        let end = start + (isTrial ? 3 : days) * Self.day
        lastId += 1
        refundedUntil = isRefunded ? start : 0
        earlierPayments += period
        period = [
            Payment(
                ids: [lastId], lineItem: lastId, product: product, start: start, end: end, isRenewal: isRenewal,
                isTrial: isTrial)
        ]
        phase = .running
        chargeAt = end - nextRandomInt(1...23) * Self.hour
    }

    private mutating func expireSubscription() {
        phase = .expired
        renews = false
        recordNotification("EXPIRED")
    }

    /// An upgrade starts at once, and a downgrade at the next renewal.
    private mutating func changePlan() {
        nextLevel = nextRandomInt(0...3)
        renews = true
        awaitsConsent = false
        if Self.products[..<nextLevel].contains(where: { $0.0 == period[0].product }),
            earlierPayments.last.map({ now >= period[0].start || $0.product != Self.products[nextLevel].0 }) ?? true
        {
            startPeriod(at: now, isRenewal: false)
        }
        recordNotification("DID_CHANGE_RENEWAL_PREF")
    }

    private mutating func addSeats() {
        guard !isRefunded, !period[0].isTrial else { return }
        lastId += 1
        let first = period[0]
        let id = lastId
        // Apple does not document whether added seats share the period's line item.
        let lineItem = nextRandomBool(percent: 50) ? first.lineItem : id
        period.append(
            Payment(ids: [id], lineItem: lineItem, product: first.product, start: now, end: first.end, isRenewal: false)
        )
        for index in period.indices { period[index].hasAddedSeats = true }
        recordNotification("DID_CHANGE_RENEWAL_PREF", about: period.last)
    }

    private mutating func toggleRefund() {
        let index = nextRandomInt(0...period.count - 1)
        let id = period[index].ids[nextRandomInt(0...period[index].ids.count - 1)]
        guard !period[index].isTrial else { return }
        period[index].refund = period[index].refund == nil ? (id, now) : nil
        if isRefunded, nextRandomBool(percent: 70) { renews = false }
        recordNotification(period[index].refund == nil ? "REFUND_REVERSED" : "REFUND", about: period[index], id: id)
    }

    private mutating func refundEarlierPayment() {
        guard let index = earlierPayments.indices.randomElement(using: &random), earlierPayments[index].refund == nil
        else { return }
        earlierPayments[index].refund = (earlierPayments[index].ids[0], now)
        recordNotification("REFUND", about: earlierPayments[index])
    }
}
