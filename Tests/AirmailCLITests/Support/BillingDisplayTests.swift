import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit
import Testing

@testable import AirmailCLI

struct BillingDisplayTests {
    /// The fixed current time, 2027-01-01 00:00 UTC.
    private static let now = Instant(seconds: 1_798_761_600)
    private let id = ID<Account>.random()

    private func makeInstant(day dayOffset: Int) -> Instant { Self.now + .days(dayOffset) }

    private func makePurchase(state: PurchaseState, renewalDay: Int? = nil, incidents: PurchaseIncident...)
        -> PurchaseDetail
    {
        PurchaseDetail(
            source: .stripe, purchase: "sub_1", state: state, accountId: id,
            renewsAt: renewalDay.map(makeInstant(day:)),
            incidents: incidents)
    }

    private func renderAccountScreen(expiryDay dayOffset: Int, _ purchases: [PurchaseDetail]) -> String {
        let renewsAt = purchases.compactMap(\.renewsAt).max()
        let subscription = Subscription(
            state: dayOffset > 0 ? .active : .expired, access: dayOffset > 0 ? .full : .readOnly,
            expiresAt: makeInstant(day: dayOffset),
            graceEndsAt: makeInstant(day: dayOffset), removalAt: makeInstant(day: dayOffset + 90), source: nil,
            willRenew: renewsAt != nil,
            renewsAt: renewsAt)
        let account = AccountDetail(
            accountId: id, createdAt: makeInstant(day: -100), subscription: subscription,
            ledger: LedgerDetail(entries: [], spans: [], banked: 0, allowanceLeft: 0), purchases: purchases,
            frozen: false,
            held: false, erasureAt: nil, pendingKeyAt: nil, devices: [], revokedDevices: [], openCases: [], notes: [],
            history: [])
        let console = Console(environment: [:], input: -1, output: -1, errors: -1)
        return AccountScreen(account: account, now: Self.now, console: console).text.plain
    }

    @Test func renewalDateIsShownOnlyIfFutureAndCovered() {
        #expect(
            renderAccountScreen(expiryDay: 20, [makePurchase(state: .active, renewalDay: 20)]).contains(
                "renews 2027-01-21 (in 20 days)"))

        let refunded = renderAccountScreen(
            expiryDay: -2,
            [makePurchase(state: .active, renewalDay: 358, incidents: .init(.refund, at: makeInstant(day: -2)))])
        #expect(!refunded.contains("renews") && refunded.contains("Its next period starts on 2027-12-25"))

        let overdue = renderAccountScreen(expiryDay: -4, [makePurchase(state: .active, renewalDay: -4)])
        #expect(!overdue.contains("renews") && overdue.contains("renewal overdue"))
        #expect(overdue.contains("Its renewal was due on 2026-12-28 (4 days ago), and has not been reported."))
    }

    @Test(arguments: [
        (PurchaseState.pastDue, "Past due: a payment failed"), (.paused, "Paused on request."),
        (.awaitingPayment, "Awaiting a payment"), (.paidButPaused, "Paid, but still paused at"),
        (.ended, "Nothing more will be charged"),
        (PurchaseState(rawValue: "on_ice"), "State: on ice."),
    ])
    func inactivePurchaseShowsNoRenewal(state: PurchaseState, expectedText: String) {
        for end in [-4, 12] {
            let screen = renderAccountScreen(expiryDay: end, [makePurchase(state: state, renewalDay: end)])
            #expect(screen.contains(expectedText) && !screen.contains("renew"), "\(screen)")
        }
    }

    @Test(arguments: [
        (PurchaseIncident.Kind.refund, "Refund"), (.partialRefund, "Partial refund"), (.chargeback, "Chargeback"),
        (.openDispute, "Open dispute"), (.declinedPayment, "Declined payment"), (.doublePayment, "Paid twice"),
        (.pause, "Payments paused"), (.sharingEnded, "Sharing ended"), (.priceRise, "Price rise"),
        (PurchaseIncident.Kind(rawValue: "gift_card"), "gift card"),
    ])
    func incidentKindsHaveDistinctLabels(kind: PurchaseIncident.Kind, expectedLabel: String) {
        let screen = renderAccountScreen(
            expiryDay: 5,
            [makePurchase(state: .active, incidents: .init(kind, at: makeInstant(day: -1), reference: "in_7"))])
        #expect(screen.contains("2026-12-31 \(expectedLabel) (in_7)"))
    }

    @Test func transferredPurchaseShowsDestinationAndHidesLaterIncidents() {
        var moved = makePurchase(
            state: .active, incidents: .init(.partialRefund, at: makeInstant(day: -9)),
            .init(.chargeback, at: makeInstant(day: -1)))
        let other = ID<Account>.random()
        moved.accountId = other
        moved.movedAt = makeInstant(day: -3)
        let screen = renderAccountScreen(expiryDay: -3, [moved])
        #expect(screen.contains("Transferred on 2026-12-29 (3 days ago). It is now linked to account \(other.short)."))
        #expect(screen.contains("Partial refund") && !screen.contains("Chargeback") && !screen.contains("Active."))
    }

    @Test func truncatedPurchaseListKeepsOpenPurchases() {
        let screen = renderAccountScreen(
            expiryDay: 5, [makePurchase(state: .pastDue)] + Array(repeating: makePurchase(state: .ended), count: 9))
        #expect(screen.contains("Past due") && screen.contains("4 earlier omitted"))
    }

    @Test func historyDescribesChangeWithOrWithoutCause() {
        func formatExplanation(_ data: [String: JSONValue]) -> String? {
            HistoryEntry(
                type: .subscriptionChanged, at: Self.now, deviceId: nil, byDevice: nil, byOperator: nil, text: nil,
                data: data
            ).explanation?.plain
        }
        let dates = ["expires_at": JSONValue(makeInstant(day: 3)), "source": .string("promo")]
        let cause: [String: JSONValue] = [
            "cause": .string("renewal_off"), "provider": .string("app_store"), "purchase": .string("2000"),
        ]
        #expect(formatExplanation(dates) == "Covered until 2027-01-04.")
        #expect(
            formatExplanation(dates.merging(cause) { $1 })
                == "Renewal turned off (App Store 2000): covered until 2027-01-04."
        )
        #expect(formatExplanation(["cause": .string("grant"), "expires_at": .null]) == "Grant: covered forever.")
    }

    @Test(arguments: [("provider_id", "An id of purchase sub_1."), ("email_address", "does not verify")])
    func searchResultDescribesMatchKind(kind: String, expectedText: String) {
        let summary = AccountSummary(
            accountId: id, createdAt: Self.now, state: .active, expiresAt: nil, frozen: false, deviceCount: 1,
            matched: kind, matchedId: "sub_1")
        #expect(summary.matchDescription?.plain.contains(expectedText) == true)
    }

    @Test(arguments: [
        ("12m", "12 minutes", true), ("1y 6 m", "366 days and 6 minutes", true), ("90m", "1 hour and 30 minutes", true),
        ("12min", "12 minutes", false), ("12mo", "372 days", false), ("1d1h30m", "1 day, 1 hour and 30 minutes", false),
        ("1 month 6m", "31 days and 6 minutes", true),
    ])
    func timeSpanIsFormattedAndUnitMIsFlaggedAmbiguous(text: String, expectedText: String, isAmbiguous: Bool) throws {
        let argument = try TimeSpanArgument(text)
        #expect(argument.length.displayText == expectedText && argument.mayMeanMonths == isAmbiguous)
    }
}
