import AirmailAdminAPI
import AirmailWire
import TestSupport
import Testing

/// A sequence of Stripe events and its expected result. Times are day numbers, and the grace period is 14 days.
struct StripeEventTestCase: Sendable, CustomTestStringConvertible {
    let testDescription: String
    let expectedDays: [Int]
    let state: PurchaseState
    let incidents: [PurchaseIncident.Kind]
    let events: @Sendable (StripeCustomer) -> [JSON]

    init(
        _ name: String, until expiryDay: Int, graceEndDay: Int, _ state: PurchaseState,
        _ incidents: PurchaseIncident.Kind...,
        events: @escaping @Sendable (StripeCustomer) -> [JSON]
    ) {
        testDescription = name
        expectedDays = [expiryDay, graceEndDay]
        self.state = state
        self.incidents = incidents
        self.events = events
    }

    static let word: [StripeEventTestCase] = [
        StripeEventTestCase("a year that began before Airmail", until: 265, graceEndDay: 279, .active) {
            [$0.makeUpdateEvent(on: 0, from: -100, until: 265)]
        },
        StripeEventTestCase(
            "an existing annual subscription stored without a period start", until: 265, graceEndDay: 279, .active
        ) {
            [$0.makeSubscriptionEvent("updated", on: 0, until: 265)]
        },
        StripeEventTestCase("active up to an anchor", until: 200, graceEndDay: 200, .active) {
            [
                $0.makeCheckoutEvent(),
                $0.makeSubscriptionEvent("created", on: 0, from: 0, until: 200, ["latest_invoice": .null]),
            ]
        },
        StripeEventTestCase("a pause on request", until: 20, graceEndDay: 34, .paused, .pause) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makeUpdateEvent(on: 0, from: 0, until: 30),
                $0.makePauseEvent(on: 20, cause: "pause_requested"),
            ]
        },
        StripeEventTestCase("resumed on day 200", until: 230, graceEndDay: 244, .active) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makePauseEvent(on: 20, cause: "pause_requested"),
                $0.makeUpdateEvent(on: 200, from: 200, until: 230),
            ]
        },
        StripeEventTestCase("resumed within the paid period", until: 30, graceEndDay: 44, .active) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makePauseEvent(on: 5, cause: "pause_requested"),
                $0.makeUpdateEvent(on: 10, from: 0, until: 30),
            ]
        },
        StripeEventTestCase("a pause of unknown cause", until: 20, graceEndDay: 34, .unknown, .pause) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makeUpdateEvent(on: 20, from: 0, until: 30, fields: ["status": "paused"]),
            ]
        },
        StripeEventTestCase("a trial with no card", until: 14, graceEndDay: 14, .ended, .pause) {
            [$0.makeTrialEvent(until: 14), $0.makePauseEvent(on: 14, cause: "trial_end_without_payment_method")]
        },
        StripeEventTestCase("a trial with no card, then a paid invoice", until: 50, graceEndDay: 64, .unknown, .pause) {
            [
                $0.makeTrialEvent(until: 14), $0.makePauseEvent(on: 14, cause: "trial_end_without_payment_method"),
                $0.makePaidInvoiceEvent(invoiceNumber: 2, from: 20, until: 50),
            ]
        },
        StripeEventTestCase("a trial that is active before its charge", until: 44, graceEndDay: 44, .active) {
            [$0.makeTrialEvent(until: 14), $0.makeUpdateEvent(on: 14, from: 14, until: 44)]
        },
        StripeEventTestCase("a trial whose charge fails", until: 14, graceEndDay: 14, .pastDue, .declinedPayment) {
            [
                $0.makeTrialEvent(until: 14), $0.makeUpdateEvent(on: 14, from: 14, until: 44),
                $0.makeUpdateEvent(on: 15, from: 14, until: 44, fields: ["status": "past_due"]),
            ]
        },
        StripeEventTestCase("a declined invoice that is paid later", until: 60, graceEndDay: 74, .active) {
            [
                $0.makeUpdateEvent(on: 30, from: 30, until: 60, fields: ["status": "past_due"]),
                $0.makePaidInvoiceEvent(invoiceNumber: 2, from: 30, until: 60),
                $0.makeUpdateEvent(on: 33, from: 30, until: 60),
                $0.makeEvent(
                    "invoice.payment_failed", on: 30,
                    $0.makePaidInvoiceEvent(invoiceNumber: 2, from: 30, until: 60)["data"]["object"]),
            ]
        },
        StripeEventTestCase("collection paused for three months", until: 120, graceEndDay: 134, .active, .pause) {
            customer in
            [customer.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30)]
                + [30, 60, 90].map {
                    customer.makeUpdateEvent(
                        on: $0, from: $0, until: $0 + 30, fields: ["pause_collection": ["behavior": "void"]])
                }
        },
        StripeEventTestCase("unpaid", until: 30, graceEndDay: 44, .awaitingPayment, .declinedPayment) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makeUpdateEvent(on: 30, from: 30, until: 60),
                $0.makeUpdateEvent(on: 50, from: 30, until: 60, fields: ["status": "unpaid"]),
            ]
        },
        StripeEventTestCase("an unknown status", until: 30, graceEndDay: 44, .unknown) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makeUpdateEvent(on: 30, from: 30, until: 60, fields: ["status": "hibernating"]),
            ]
        },
    ]

    static let arrears: [StripeEventTestCase] = [
        StripeEventTestCase(
            "a first debit that fails after a trial", until: 7, graceEndDay: 7, .active, .declinedPayment
        ) {
            [
                $0.makeTrialEvent(until: 7), $0.makeUpdateEvent(on: 7, from: 7, until: 372),
                $0.makePaymentFailedEvent(invoiceNumber: 1, on: 12, line: $0.makeLine(7, 372)),
            ]
        },
        StripeEventTestCase("a sent invoice that is paid late, in the next period", until: 60, graceEndDay: 74, .active)
        {
            let sent: JSON = ["collection_method": "send_invoice", "latest_invoice": "in_2"]
            return [
                $0.makeSubscriptionEvent("created", on: 0, from: 0, until: 30),
                $0.makeUpdateEvent(on: 30, from: 30, until: 60, fields: sent),
                $0.makeUpdateEvent(on: 31, from: 30, until: 60, fields: sent.with(["status": "past_due"])),
                $0.makeInvoiceEvent(1, on: 32, $0.makeLine(0, 30)),
                $0.makeUpdateEvent(on: 32, from: 30, until: 60, fields: sent),
            ]
        },
        StripeEventTestCase("an earlier year with an add-on that is declined", until: 365, graceEndDay: 379, .active) {
            [
                $0.makeUpdateEvent(on: 50, from: 0, until: 365, fields: ["latest_invoice": "in_old"]),
                $0.makePaymentFailedEvent(invoiceNumber: 2, on: 103, line: $0.makeLine(103, 365, isProration: true)),
                $0.makeUpdateEvent(
                    on: 103, from: 0, until: 365,
                    fields: ["status": "past_due", "latest_invoice": .string($0.invoiceID(2))]),
                $0.makeUpdateEvent(on: 104, from: 0, until: 365),
            ]
        },
        StripeEventTestCase(
            "an earlier subscriber whose renewal is declined", until: 31, graceEndDay: 45, .pastDue, .declinedPayment
        ) {
            [
                $0.makeUpdateEvent(on: 30, from: 30, until: 60, fields: ["latest_invoice": "in_2"]),
                $0.makeUpdateEvent(
                    on: 31, from: 30, until: 60, fields: ["status": "past_due", "latest_invoice": "in_2"]),
            ]
        },
        StripeEventTestCase("an unpaid year, changed for a hundredth of its price", until: 13, graceEndDay: 13, .active)
        {
            let credit = $0.makeLine(9, 409, amount: -9900, isProration: true)
            let charge = $0.makeLine(9, 409, amount: 10000, isProration: true)
            return [
                $0.makeTrialEvent(until: 7), $0.makeUpdateEvent(on: 7, from: 7, until: 409),
                $0.makeUpdateEvent(on: 8, from: 7, until: 409, fields: ["status": "past_due"]),
                $0.makeInvoiceEvent(2, on: 9, credit, charge).withStripeFields(["amount_paid": 100]),
                $0.makeUpdateEvent(on: 9, from: 7, until: 409),
            ]
        },
        StripeEventTestCase(
            "an unpaid month, changed to a year that is paid for", until: 400, graceEndDay: 414, .active
        ) {
            [
                $0.makeUpdateEvent(on: 30, from: 30, until: 60, fields: ["status": "past_due"]),
                $0.makeUpdateEvent(on: 35, from: 35, until: 400),
                $0.makeInvoiceEvent(
                    3, on: 35, $0.makeLine(35, 60, amount: -400, isProration: true), $0.makeLine(35, 400, amount: 5000)
                )
                .withStripeFields(["amount_paid": 4600]),
            ]
        },
        StripeEventTestCase(
            "paused for a failed payment, and then paid", until: 31, graceEndDay: 45, .paidButPaused, .pause
        ) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makePauseEvent(on: 31, cause: "first_payment_failure"),
                $0.makeInvoiceEvent(2, on: 33, $0.makeLine(30, 60)),
            ]
        },
    ]

    static let refundReversals: [StripeEventTestCase] = [
        StripeEventTestCase("a canceled refund", until: 365, graceEndDay: 379, .unknown) {
            $0.makeRefundedYear(refundedAmount: 5000) + [
                $0.makeRefundUpdate("re_1", createdOn: 5, on: 5, amount: 5000, status: "succeeded"),
                $0.makeRefundUpdate("re_1", createdOn: 5, on: 5, amount: 5000, status: "canceled"),
            ]
        },
        StripeEventTestCase("a failed refund", until: 365, graceEndDay: 379, .unknown) {
            $0.makeRefundedYear(refundedAmount: 5000) + [
                $0.makeRefundUpdate("re_1", createdOn: 5, on: 9, amount: 5000, status: "failed", type: "refund.failed")
            ]
        },
        StripeEventTestCase("a refund that succeeds", until: 5, graceEndDay: 5, .unknown, .refund) {
            $0.makeRefundedYear(refundedAmount: 5000)
                + [$0.makeRefundUpdate("re_1", createdOn: 5, on: 6, amount: 5000, status: "succeeded")]
        },
        StripeEventTestCase("a canceled refund and a second refund", until: 8, graceEndDay: 8, .unknown, .refund) {
            $0.makeRefundedYear(refundedAmount: 5000) + [
                $0.makeRefundUpdate("re_1", createdOn: 5, on: 6, amount: 5000, status: "canceled"),
                $0.makeChargeRefundedEvent(on: 8, refundedAmount: 5000),
            ]
        },
        StripeEventTestCase(
            "two partial refunds, the first canceled", until: 365, graceEndDay: 379, .unknown, .partialRefund
        ) {
            $0.makeRefundedYear(refundedAmount: 1000) + [
                $0.makeChargeRefundedEvent(on: 6, refundedAmount: 5000),
                $0.makeRefundUpdate("re_1", createdOn: 5, on: 7, amount: 1000, status: "canceled"),
            ]
        },
        StripeEventTestCase("a canceled refund and a lost dispute", until: 20, graceEndDay: 20, .unknown, .chargeback) {
            $0.makeRefundedYear(refundedAmount: 5000) + [
                $0.makeRefundUpdate("re_1", createdOn: 5, on: 6, amount: 5000, status: "canceled"),
                $0.makeDisputeEvent(of: 1, on: 20, "lost"),
            ]
        },
    ]

    static let paymentIncidents: [StripeEventTestCase] = [
        StripeEventTestCase("a free downgrade while past due", until: 30, graceEndDay: 44, .active) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makeUpdateEvent(on: 30, from: 30, until: 395, fields: ["status": "past_due"]),
                $0.makeDowngradeEvent(on: 35, until: 395),
                $0.makeUpdateEvent(on: 35, from: 30, until: 395),
            ]
        },
        StripeEventTestCase("a free change to an annual plan while past due", until: 30, graceEndDay: 44, .active) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                $0.makeUpdateEvent(on: 30, from: 30, until: 60, fields: ["status": "past_due"]),
                $0.makeUpdateEvent(on: 35, from: 35, until: 400),
                $0.makeInvoiceEvent(
                    3, on: 35, $0.makeLine(35, 60, amount: -900, isProration: true), $0.makeLine(35, 400)
                )
                .withStripeFields(["amount_paid": 0]),
            ]
        },
        StripeEventTestCase(
            "a free downgrade of a year that is then refunded", until: 40, graceEndDay: 40, .active, .refund
        ) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 365),
                $0.makeDowngradeEvent(on: 35, until: 365),
                $0.makeUpdateEvent(on: 35, from: 0, until: 365), $0.makeRefundEvent(of: 1, on: 40),
            ]
                + $0.makePaymentEvents(of: 1, on: 0)
        },
        StripeEventTestCase("paid twice", until: 30, graceEndDay: 44, .unknown, .doublePayment) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30), $0.makeInvoicePaymentEvent(1, with: 1),
                $0.makeInvoicePaymentEvent(1, with: 2),
            ]
        },
        StripeEventTestCase("paid twice, refunded once", until: 30, graceEndDay: 44, .unknown, .partialRefund) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30), $0.makeInvoicePaymentEvent(1, with: 1),
                $0.makeInvoicePaymentEvent(1, with: 2), $0.makeRefundEvent(of: 2, on: 5),
            ]
        },
        StripeEventTestCase("paid twice, refunded twice", until: 6, graceEndDay: 6, .unknown, .refund, .refund) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30), $0.makeInvoicePaymentEvent(1, with: 1),
                $0.makeInvoicePaymentEvent(1, with: 2), $0.makeRefundEvent(of: 2, on: 5),
                $0.makeRefundEvent(of: 1, on: 6),
            ]
        },
        StripeEventTestCase("a dispute lost over 1 of 50 euros", until: 30, graceEndDay: 44, .unknown, .chargeback) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30), $0.makeInvoicePaymentEvent(1, with: 1),
                $0.makeDisputeEvent(of: 1, on: 5, "lost").withStripeFields(["amount": 100]),
            ]
        },
        StripeEventTestCase(
            "a refund and a dispute that add up to all", until: 5, graceEndDay: 5, .unknown, .refund, .chargeback
        ) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30), $0.makeInvoicePaymentEvent(1, with: 1),
                $0.makeDisputeEvent(of: 1, on: 5, "lost").withStripeFields(["amount": 100]),
                $0.makeRefundEvent(of: 1, on: 4, isFull: false).withStripeFields([
                    "amount": 5000, "amount_refunded": 4900,
                ]),
            ]
        },
        StripeEventTestCase("an open dispute", until: 30, graceEndDay: 44, .unknown, .openDispute) {
            [
                $0.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30), $0.makeInvoicePaymentEvent(1, with: 1),
                $0.makeDisputeEvent(of: 1, on: 5, "needs_response"),
            ]
        },
        StripeEventTestCase("12 prebilled months, of which the event has 10", until: 360, graceEndDay: 374, .active) {
            customer in
            let lines = (0..<10).map { customer.makeLine($0 * 30, $0 * 30 + 30) }
            let schedule: JSON = ["bill_until": ["computed_timestamp": customer.timestamp(360)]]
            return [
                customer.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30).withStripeFields([
                    "lines": ["data": .array(lines), "has_more": true]
                ]),
                customer.makeUpdateEvent(on: 0, from: 0, until: 30, fields: ["billing_schedules": [schedule]]),
            ]
        },
        StripeEventTestCase("an overdue invoice whose event has only prorations", until: 60, graceEndDay: 74, .active) {
            [
                $0.makeUpdateEvent(on: 30, from: 30, until: 60, fields: ["status": "past_due"]),
                $0.makeUpdateEvent(on: 33, from: 30, until: 60),
                $0.makeInvoiceEvent(2, on: 33, $0.makeLine(15, 30, isProration: true), hasMore: true),
            ]
        },
    ]
}

extension StripeCustomer {
    func makeUpdateEvent(on eventDay: Int, from startDay: Int, until endDay: Int, fields: JSON = [:]) -> JSON {
        makeSubscriptionEvent("updated", on: eventDay, from: startDay, until: endDay, fields)
    }

    func makePaidInvoiceEvent(invoiceNumber: Int, from startDay: Int, until endDay: Int) -> JSON {
        makeInvoiceEvent(invoiceNumber, on: startDay, makeLine(startDay, endDay)).withStripeFields([
            "amount_paid": 5000, "amount_due": 5000,
        ])
    }

    func makePaymentFailedEvent(invoiceNumber: Int, on eventDay: Int, line: JSON) -> JSON {
        makeEvent(
            "invoice.payment_failed", on: eventDay,
            makeInvoiceEvent(invoiceNumber, on: eventDay, line)["data"]["object"])
    }

    fileprivate func makeInvoicePaymentEvent(_ invoiceNumber: Int, with paymentNumber: Int) -> JSON {
        let ids: JSON = [
            "payment_intent": .string(intentID(paymentNumber)), "charge": .string(chargeID(paymentNumber)),
        ]
        return makeEvent(
            "invoice_payment.paid", on: 0,
            ["invoice": .string(invoiceID(invoiceNumber)), "amount_paid": 5000, "payment": ids])
    }

    /// Returns the events of a paid year, of which `refundedAmount` is refunded on day 5.
    fileprivate func makeRefundedYear(refundedAmount: Int) -> [JSON] {
        [
            makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 365), makeInvoicePaymentEvent(1, with: 1),
            makeChargeRefundedEvent(on: 5, refundedAmount: refundedAmount),
        ]
    }

    fileprivate func makeTrialEvent(until endDay: Int) -> JSON {
        makeSubscriptionEvent(
            "created", on: 0, from: 0, until: endDay,
            ["status": "trialing", "trial_start": timestamp(0), "trial_end": timestamp(endDay)])
    }

    fileprivate func makePauseEvent(on eventDay: Int, cause: JSON) -> JSON {
        let details: JSON = ["paused": ["transitioned_at": timestamp(eventDay), "subscription": ["type": cause]]]
        return makeUpdateEvent(
            on: eventDay, from: 0, until: eventDay, fields: ["status": "paused", "status_details": details])
    }

    fileprivate func makeDowngradeEvent(on eventDay: Int, until endDay: Int) -> JSON {
        makeInvoiceEvent(
            3, on: eventDay, makeLine(eventDay, endDay, amount: -900, isProration: true),
            makeLine(eventDay, endDay, isProration: true)
        )
        .withStripeFields(["amount_paid": 0])
    }
}
