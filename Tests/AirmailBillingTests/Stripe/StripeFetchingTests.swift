import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Foundation
import HTTPServer
import TestSupport
import Testing

@testable import AirmailBilling

@Suite struct StripeFetchingTests {
    private let customer = StripeCustomer()
    private let api: LoopbackServer

    init() throws { api = try LoopbackServer() }

    private func makeProvider(on day: Int = 0) -> Stripe {
        let now = Instant(seconds: customer.start + day * 86400)
        return Stripe(webhookSecrets: [], apiKey: "rk_test", apiURL: URL(string: api.url), realTime: { now })
    }

    /// Stubs the API with `responses`, keyed by path relative to `/v1/`.
    private func stubResponses(_ responses: [String: JSON]) async {
        await api.setResponder { request in
            responses[String(request.path.dropFirst(4))].map { HTTPResponse(json: $0) } ?? HTTPResponse(status: 404)
        }
    }

    private func extractObject(_ event: JSON) -> JSON { event.withStripeFields(["livemode": true])["data"]["object"] }
    private func makeList(_ events: [JSON]) -> JSON { ["data": .array(events.map(extractObject)), "has_more": false] }

    private func fetchMessages(
        on day: Int, _ subscription: JSON, invoices: [JSON] = [],
        extraResponses additionalResponses: [String: JSON] = [:]
    )
        async throws -> [ProviderMessage]
    {
        let defaultResponses = [
            "subscriptions/\(customer.subscriptionID)": extractObject(subscription), "invoices": makeList(invoices),
            "charges": makeList([]),
        ]
        await stubResponses(defaultResponses.merging(additionalResponses) { $1 })
        return try await makeProvider(on: day).fetchCurrentMessages(ofPurchase: customer.subscriptionID)
    }

    @Test func fetchDeduplicatesUnchangedStateAndDetectsRecovery() async throws {
        let active = customer.makeUpdateEvent(on: 30, from: 30, until: 60)
        let pastDue = customer.makeUpdateEvent(on: 33, from: 30, until: 60, fields: ["status": "past_due"])
        var inbox = StripeMessageStore()
        for day in [31, 32] { inbox.insertMessages(try await fetchMessages(on: day, active)) }
        #expect(inbox.messages.count == 2)
        try inbox.insertEvents([pastDue])
        #expect(try inbox.purchase.state == .pastDue)
        inbox.insertMessages(
            try await fetchMessages(
                on: 35, active, invoices: [customer.makePaidInvoiceEvent(invoiceNumber: 2, from: 30, until: 60)]))
        try inbox.insertEvents([customer.makeUpdateEvent(on: 34, from: 30, until: 60, fields: ["status": "unpaid"])])
        #expect(try inbox.purchase.state == .active)
        #expect(try inbox.purchase.computeDates(since: customer.start).expiresAt?.seconds == customer.timestamp(60).int)
    }

    @Test func fetchDetectsRevertedCancellation() async throws {
        var inbox = StripeMessageStore()
        for (day, cancels) in [(1, false), (2, true), (3, false)] {
            inbox.insertMessages(
                try await fetchMessages(
                    on: day,
                    customer.makeUpdateEvent(
                        on: 0, from: 0, until: 30, fields: ["cancel_at_period_end": .bool(cancels)])))
            #expect(try inbox.purchase.entries.map(\.willRenew) == [!cancels])
        }
    }

    @Test func fetchIncludesAllInvoiceLinesAndRefunds() async throws {
        let months = (0..<12).map { customer.makeLine($0 * 30, $0 * 30 + 30) }
        let first = months.prefix(10).map { JSON.object($0.fields.merging(["id": "il_1"]) { $1 }) }
        let invoice = customer.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30).withStripeFields([
            "created": customer.timestamp(0), "lines": ["data": .array(first), "has_more": true],
            "payments": ["data": [["status": "paid", "payment": ["payment_intent": .string(customer.intentID(1))]]]],
        ])
        let refund = customer.makeRefundEvent(of: 1, on: 0).withStripeFields([
            "status": "succeeded", "amount_refunded": 5000,
            "refunds": ["data": [["id": "re_1", "created": customer.timestamp(9)]]],
        ])
        let more: [String: JSON] = [
            "invoices/\(customer.invoiceID(1))/lines": ["data": .array(Array(months.suffix(2))), "has_more": false],
            "charges": makeList([refund, refund.withStripeFields(["id": "ch_other", "payment_intent": "pi_other"])]),
        ]
        var inbox = StripeMessageStore()
        inbox.insertMessages(
            try await fetchMessages(
                on: 20, customer.makeUpdateEvent(on: 0, from: 0, until: 30), invoices: [invoice], extraResponses: more))
        let entries = try inbox.purchase.entries
        #expect(
            entries.map { [$0.start, $0.term.end, $0.cutOffAt].map { JSON.int($0?.seconds ?? 0) } } == [
                [0, 360, 9].map(customer.timestamp)
            ])
        #expect(!"\(inbox.messages)".contains("ch_other") && !"\(inbox.messages)".contains("Rosen"))
    }

    @Test(arguments: [false, true]) func fetchFindsCanceledRefund(isRefundedAgain: Bool) async throws {
        let invoice = customer.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 365)
        var inbox = StripeMessageStore()
        try inbox.insertEvents(
            [invoice, customer.makeChargeRefundedEvent(on: 5, refundedAmount: 5000)]
                + customer.makePaymentEvents(of: 1, on: 0))
        var refunds = [customer.makeRefundUpdate("re_1", createdOn: 5, on: 6, amount: 5000, status: "canceled")]
        if isRefundedAgain {
            refunds.append(customer.makeRefundUpdate("re_2", createdOn: 8, on: 8, amount: 5000, status: "succeeded"))
        }
        let charge = customer.makeChargeRefundedEvent(on: 8, refundedAmount: isRefundedAgain ? 5000 : 0)
            .withStripeFields(["status": "succeeded", "refunds": makeList(refunds)])
        let fetchedInvoice = invoice.withStripeFields(["payment_intent": .string(customer.intentID(1))])
        inbox.insertMessages(
            try await fetchMessages(
                on: 20, customer.makeUpdateEvent(on: 0, from: 0, until: 365), invoices: [fetchedInvoice],
                extraResponses: ["charges": makeList([charge])]))
        let expiresAt = try inbox.purchase.computeDates(since: customer.start).expiresAt
        #expect(try expiresAt?.seconds == customer.timestamp(isRefundedAgain ? 8 : 365).int)
    }

    @Test(
        arguments: [
            (["pass"], true, nil, 90), (["pass"], false, nil, 30), (["shirt", "pass"], true, "price_pass", 90),
            (["shirt", "pass"], true, nil, 30),
        ] as [([String], Bool, String?, Int)])
    func adjustableQuantityMultipliesLength(prices: [String], isAdjustable: Bool, product: String?, expectedDays: Int)
        async throws
    {
        let order = customer.makeOrderEvent(on: 0, length: "30d").withStripeFields([
            "metadata": ["airmail_length": "30d", "airmail_product": product.map(JSON.string) ?? .missing]
        ])
        let items = prices.map { price -> JSON in
            [
                "price": ["id": .string("price_\(price)")], "quantity": price == "pass" ? 3 : 2,
                "adjustable_quantity": isAdjustable ? ["enabled": true] : .null,
            ]
        }
        let session = order.withStripeFields(["status": "complete", "line_items": ["data": .array(items)]])
        await stubResponses([
            "checkout/sessions/\(customer.sessionID)": extractObject(session), "charges": makeList([]),
        ])
        var inbox = StripeMessageStore()
        try inbox.insertEvents([order])
        #expect(try inbox.purchase.missingDataKey == "line items")
        inbox.insertMessages(try await makeProvider(on: 1).fetchCurrentMessages(ofPurchase: customer.sessionID))
        let purchase = try inbox.purchase
        #expect(purchase.entries.map(\.term.length) == [.days(expectedDays)] && purchase.missingDataKey == nil)
        #expect((purchase.problem != nil) == (prices.count > 1 && product == nil))
    }

    @Test(arguments: [("processing", PurchaseState.awaitingPayment), ("requires_payment_method", .ended)])
    func fetchMapsPaymentIntentStatusToPurchaseState(status: String, expectedState: PurchaseState) async throws {
        let session = customer.makeOrderEvent(on: 0, length: "30d", status: "unpaid")
            .withStripeFields(["status": "complete", "payment_intent": ["id": "pi_1", "status": .string(status)]])
        await stubResponses([
            "checkout/sessions/\(customer.sessionID)": extractObject(session), "charges": makeList([]),
        ])
        #expect(
            try await makeProvider().derivePurchase(
                from: makeProvider().fetchCurrentMessages(ofPurchase: customer.sessionID)
            ).state == expectedState)
    }

    @Test func chargeLookupReturnsPaymentIntentId() async throws {
        await stubResponses(["charges/ch_1": ["id": "ch_1", "payment_intent": "pi_1"]])
        #expect(try await makeProvider().fetchMessages(forSearchId: "ch_1").map(\.handles) == [["ch_1", "pi_1"]])
    }

    @Test func malformedIdsSendNoRequest() async throws {
        for text in ["sub_1/../x", "ch_1?x", "a secret", "sub_unknown"] {
            #expect(try await makeProvider().fetchCurrentMessages(ofPurchase: text).isEmpty)
            #expect(try await makeProvider().fetchMessages(forSearchId: text).isEmpty)
        }
        #expect(await api.requests.map(\.path) == ["/v1/subscriptions/sub_unknown"])
    }

    @Test func emailSearchFindsCustomersAndGuestSessions() async throws {
        await stubResponses(["customers": ["data": [["id": "cus_1"]]], "checkout/sessions": ["data": [["id": "cs_1"]]]])
        #expect(try await makeProvider().fetchSearchIds(forEmailAddress: "Jenny+a&b@example.com") == ["cs_1", "cus_1"])
        #expect(
            await Set(api.requests.compactMap { $0.query["email"] }) == [
                "Jenny+a&b@example.com", "jenny+a&b@example.com",
            ])
    }

    @Test(arguments: [
        (401, "api_key_expired", "AIRMAIL_STRIPE_API_KEY is invalid, expired or revoked."),
        (400, "parameter_unknown", "The request was for Subscriptions."),
    ])
    func reportsErrorCodeWithoutMessageText(status: Int, code: String, expectedHint: String) async throws {
        await api.setResponder { _ in
            HTTPResponse(status: status, json: ["error": ["code": .string(code), "message": "Key: rk_test"]])
        }
        let error = await #expect(throws: RequestError.self) {
            try await makeProvider().fetchCurrentMessages(ofPurchase: "sub_1")
        }
        #expect(error?.detail == "Stripe answered \(status) (\(code)). \(expectedHint)")
        #expect(await api.requests.count == 1)
    }

    @Test func retriesRateLimitErrorWithStatus400() async throws {
        await api.setResponder { [api] _ in
            guard await api.requests.count > 1 else {
                return HTTPResponse(status: 400, json: ["error": ["code": "rate_limit"]])
            }
            return HTTPResponse(status: 404, json: ["error": ["code": "resource_missing"]])
        }
        #expect(try await makeProvider().fetchCurrentMessages(ofPurchase: "sub_1").isEmpty)
        #expect(await api.requests.count > 1)
    }

    @Test func forbiddenErrorNamesMissingPermission() async throws {
        await api.setResponder { _ in HTTPResponse(status: 403) }
        let fetchError = await #expect(throws: RequestError.self) {
            try await makeProvider().fetchCurrentMessages(ofPurchase: "sub_1")
        }
        let searchError = await #expect(throws: RequestError.self) {
            try await makeProvider().fetchSearchIds(forEmailAddress: "j@example.com")
        }
        #expect(fetchError?.detail.hasSuffix("may read Subscriptions.") == true)
        #expect(searchError?.detail.hasSuffix("may read Customers.") == true)
    }
}
