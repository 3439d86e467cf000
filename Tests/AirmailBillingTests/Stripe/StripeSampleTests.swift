import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailBilling

/// The `dj-stripe` samples use the schema before API version basil. The `openapi` samples use the later schema, with
/// mutually inconsistent placeholder values.
@Suite(.enabled(if: Samples.areAvailable, "Skipped: AIRMAIL_TEST_SAMPLES does not name the providers' samples."))
struct StripeSampleTests {
    private func loadSample(_ name: String) throws -> JSONValue {
        try WireJSON.decode(from: Samples.readBytes("stripe/\(name).json"))
    }

    private func makeMessage(eventType: String, sampleName: String, overrides: [String: JSONValue] = [:]) throws
        -> ProviderMessage
    {
        let object = try #require(loadSample(sampleName).object).merging(overrides) { $1 }
        return try StripeEvent.makeMessage(
            from: .object([
                "id": .string(eventType), "type": .string(eventType), "created": .integer(1_558_000_000),
                "data": .object(["object": .object(object)]),
            ]))
    }

    @Test func parsesPreBasilSchema() throws {
        let charge = "dj-stripe/charge_ch_fakefakefakefakefake0001"
        let invoice = "dj-stripe/invoice_in_fakefakefakefakefake0001"
        #expect(
            try makeMessage(eventType: "invoice.paid", sampleName: invoice).purchase == "sub_fakefakefakefakefake0001")
        // The sample invoice has no lines, so the test supplies one.
        let line = #"{"data": [{"type": "subscription", "period": {"start": 1557995176, "end": 1560673576}}]}"#
        let messages = [
            try makeMessage(
                eventType: "customer.subscription.updated",
                sampleName: "dj-stripe/subscription_sub_fakefakefakefakefake0001"),
            try makeMessage(
                eventType: "invoice.paid", sampleName: invoice,
                overrides: ["lines": WireJSON.decode(from: Array(line.utf8))]),
            try makeMessage(eventType: "charge.refunded", sampleName: charge),
        ]
        let stripe = Stripe(webhookSecrets: [])
        let purchase = try stripe.derivePurchase(from: messages)
        let entry = try #require(purchase.entries.first)
        #expect(entry.term.end?.seconds == 1_560_673_576 && entry.willRenew && entry.isSandbox && entry.cutOffAt == nil)
        #expect(purchase.references(of: [entry]).contains("E5B23224-0001"))

        // The sample dispute covers half of the invoice amount.
        let dispute = "dj-stripe/dispute_dp_fakefakefakefake01"
        let partialDispute = try makeMessage(
            eventType: "charge.dispute.closed", sampleName: dispute, overrides: ["status": .string("lost")])
        #expect(try stripe.derivePurchase(from: messages + [partialDispute]).entries.map(\.cutOffAt) == [nil])
        let lost = try makeMessage(
            eventType: "charge.dispute.closed", sampleName: dispute,
            overrides: ["status": .string("lost"), "amount": .integer(2000)])
        for reversal in [
            lost,
            try makeMessage(eventType: "charge.refunded", sampleName: charge, overrides: ["refunded": .bool(true)]),
        ] {
            #expect(
                try stripe.derivePurchase(from: messages + [reversal]).entries.first?.cutOffAt?.seconds == 1_558_000_000
            )
            #expect(!"\(messages + [reversal])".contains("@"))
        }
    }

    @Test func parsesBasilSchema() throws {
        let messages = [
            try makeMessage(eventType: "customer.subscription.updated", sampleName: "openapi/subscription"),
            try makeMessage(eventType: "invoice.paid", sampleName: "openapi/invoice"),
            try makeMessage(eventType: "invoice_payment.paid", sampleName: "openapi/invoice_payment"),
            try makeMessage(eventType: "charge.refunded", sampleName: "openapi/charge"),
            try makeMessage(
                eventType: "charge.dispute.closed", sampleName: "openapi/dispute",
                overrides: ["status": .string("lost")]),
            try makeMessage(eventType: "checkout.session.completed", sampleName: "openapi/checkout.session"),
            try makeMessage(eventType: "refund.created", sampleName: "openapi/refund"),
            try StripeEvent.makeMessage(from: loadSample("openapi/event")),
        ]
        let session = try loadSample("openapi/checkout.session").extractIds("id", "payment_intent")
        #expect(messages.compactMap(\.purchase) == ["sub_1Pgc6rB7WZ01zgkWNy0Cn5nw", "subscription", session[0]])
        let charge = "ch_1PgafuB7WZ01zgkWXYmPNZs8"
        #expect(messages.flatMap(\.handles) == ["in_1Pgc6tB7WZ01zgkWu9fdqL6I", "invoice", charge, charge, session[1]])
        #expect(!"\(messages)".contains("@") && !"\(messages)".contains("Jenny"))
    }
}
