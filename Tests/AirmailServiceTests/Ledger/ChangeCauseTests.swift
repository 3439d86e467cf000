import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire
import Testing

@testable import AirmailService

struct ChangeCauseTests {
    private func makeInstant(day dayOffset: Int) -> Instant { Instant(seconds: 1_800_000_000) + .days(dayOffset) }

    private func makePeriodEntry(key: String, dayRange: Range<Int>, renews: Bool = false, cutOffDay: Int? = nil)
        -> LedgerEntry
    {
        LedgerEntry(
            source: .stripe, start: makeInstant(day: dayRange.lowerBound),
            term: .period(until: makeInstant(day: dayRange.upperBound)),
            cutOffAt: cutOffDay.map(makeInstant(day:)), willRenew: renews, key: key)
    }

    /// Entries whose keys start with `in` have a receipt.
    private func classifyChange(
        from oldEntries: [LedgerEntry], to newEntries: [LedgerEntry], state: PurchaseState = .active,
        incidents: PurchaseIncident...
    ) -> ChangeCause {
        var purchase = Purchase(
            entries: newEntries, references: ["in1": ["sub", "in1"], "in2": ["sub", "in2"], "word": ["sub"]])
        purchase.state = state
        purchase.incidents = incidents
        return ChangeCause(from: oldEntries, to: newEntries, of: purchase)
    }

    @Test func addedTimeIsPaymentOnlyWithReceipt() {
        let first = makePeriodEntry(key: "in1", dayRange: 0..<30)
        #expect(classifyChange(from: [], to: [first]) == .payment)
        #expect(classifyChange(from: [], to: [first], state: .trialing) == .trial)
        #expect(
            classifyChange(from: [first], to: [first, makePeriodEntry(key: "word", dayRange: 30..<60)]) == .newPeriod)
        #expect(
            classifyChange(
                from: [makePeriodEntry(key: "in1", dayRange: 0..<365)],
                to: [makePeriodEntry(key: "in1", dayRange: 0..<10), makePeriodEntry(key: "in2", dayRange: 10..<40)])
                == .payment)
        #expect(classifyChange(from: [first], to: [makePeriodEntry(key: "in1", dayRange: 0..<37)]) == .extended)
        #expect(
            classifyChange(from: [first], to: [makePeriodEntry(key: "in1", dayRange: 0..<46)], state: .pastDue)
                == .declinedPayment)
    }

    @Test func removedTimeIsAttributedToMatchingIncident() {
        let paid = [makePeriodEntry(key: "in1", dayRange: 0..<30)]
        let ended = [makePeriodEntry(key: "in1", dayRange: 0..<30, cutOffDay: 9)]
        let refund = PurchaseIncident(.refund, at: makeInstant(day: 9), reference: "in1")
        #expect(classifyChange(from: paid, to: ended, state: .active, incidents: refund) == .refund)
        #expect(
            classifyChange(
                from: paid, to: ended, state: .active,
                incidents: .init(.chargeback, at: makeInstant(day: 9), reference: "in1"),
                .init(.refund, at: makeInstant(day: 9), reference: "in2")) == .chargeback)
        #expect(classifyChange(from: ended, to: paid) == .reinstated)
        #expect(
            classifyChange(from: paid, to: [makePeriodEntry(key: "in1", dayRange: 0..<20)], state: .paused) == .pause)
        #expect(
            classifyChange(from: paid + [makePeriodEntry(key: "word", dayRange: 30..<60)], to: paid, state: .pastDue)
                == .declinedPayment)
        #expect(
            classifyChange(
                from: ended, to: ended + [makePeriodEntry(key: "in2", dayRange: 30..<60)], state: .active,
                incidents: refund) == .payment)
        #expect(
            ChangeCause(ending: makePeriodEntry(key: "free", dayRange: 5..<30, cutOffDay: 9), among: [refund])
                == .refund)
        #expect(
            ChangeCause(ending: makePeriodEntry(key: "in1", dayRange: 0..<30, cutOffDay: 4), among: [refund]) == nil)
        #expect(
            ChangeCause(
                ending: makePeriodEntry(key: "in1", dayRange: 0..<30, cutOffDay: 12),
                among: [.init(.chargeback, at: makeInstant(day: 9), reference: "in1")])
                == nil)
    }

    @Test func overdueUpgradeIsDeclinedPayment() {
        var upgraded = makePeriodEntry(key: "in1", dayRange: 0..<30)
        upgraded.products = ["price_family"]
        #expect(
            classifyChange(from: [upgraded], to: [makePeriodEntry(key: "in1", dayRange: 0..<30)], state: .pastDue)
                == .declinedPayment)
        #expect(classifyChange(from: [upgraded], to: [makePeriodEntry(key: "in1", dayRange: 0..<30)]) == .updated)
    }

    @Test func renewalChangeReportsCause() {
        let renewing = [makePeriodEntry(key: "in1", dayRange: 0..<30, renews: true)]
        let nonRenewing = [makePeriodEntry(key: "in1", dayRange: 0..<30)]
        #expect(classifyChange(from: renewing, to: nonRenewing) == .renewalOff)
        #expect(classifyChange(from: nonRenewing, to: renewing) == .renewalOn)
        #expect(classifyChange(from: renewing, to: nonRenewing, state: .ended) == .ended)
        #expect(
            classifyChange(
                from: renewing, to: nonRenewing, state: .active, incidents: .init(.priceRise, at: makeInstant(day: 3)))
                == .priceRise)
    }
}
