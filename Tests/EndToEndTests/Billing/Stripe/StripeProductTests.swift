import TestSupport
import Testing

/// Day offsets count from `StripeCustomer.start`, so the current time is day 40.
@Suite struct StripeProductTests {
    private static let portalURL = "https://billing.stripe.com/p/login/abc"

    /// Returns `item`, an invoice line or subscription item, with the price `price_<name>` and the product
    /// `prod_<name>`.
    private func makePricedItem(_ productName: String, _ item: JSON, for customer: StripeCustomer) -> JSON {
        let price = JSON.string("price_\(productName)")
        let product = JSON.string("prod_\(productName)")
        guard customer.schema == .basil else { return item.with(["price": ["id": price, "product": product]]) }
        return item.with(["pricing": ["price_details": ["price": price, "product": product]]])
    }

    private func makeMonthlyInvoice(product productName: String, for customer: StripeCustomer) -> JSON {
        customer.makeInvoiceEvent(
            1, on: 30, makePricedItem(productName, customer.makeLine(30, 60), for: customer), includesAccount: true)
    }

    private func makePriceChange(to productName: String, on day: Int, for customer: StripeCustomer) -> JSON {
        let item: JSON = [
            "price": ["id": .string("price_\(productName)"), "product": .string("prod_\(productName)")],
            "current_period_start": customer.timestamp(30), "current_period_end": customer.timestamp(60),
        ]
        return customer.makeSubscriptionEvent("updated", on: day, from: 30, until: 60, ["items": ["data": [item]]])
    }

    @Test(arguments: StripeCustomer.APISchema.allCases)
    func upgradeAndDowngradeApplyImmediately(schema: StripeCustomer.APISchema) async throws {
        let settings = StripeCustomer.settings.merging(["AIRMAIL_STRIPE_PORTAL_URL": Self.portalURL]) { $1 }
        try await Airmail.with(settings) { airmail in
            try await airmail.definePlans()
            let server = airmail.server
            let adam = try await server.createAccount()
            let betty = try await server.createAccount()
            #expect(try await adam.fetchSubscription()["manage_url"] == .null)
            let upgradingCustomer = StripeCustomer(account: adam.accountID, schema: schema)
            try await server.deliverStripeEvents([makeMonthlyInvoice(product: "basic", for: upgradingCustomer)])
            #expect(
                try await [adam.fetchPlan(), adam.fetchSubscription()["manage_url"]] == [
                    "basic", .string(Self.portalURL),
                ])
            try await server.deliverStripeEvents([makePriceChange(to: "family", on: 35, for: upgradingCustomer)])
            #expect(try await adam.fetchPlan() == "family")

            let downgradingCustomer = StripeCustomer(account: betty.accountID, schema: schema)
            try await server.deliverStripeEvents([
                makeMonthlyInvoice(product: "family", for: downgradingCustomer),
                makePriceChange(to: "basic", on: 35, for: downgradingCustomer),
            ])
            #expect(try await betty.fetchPlan() == "basic")
            let credit = makePricedItem(
                "family", downgradingCustomer.makeLine(35, 60, amount: -900, isProration: true),
                for: downgradingCustomer)
            let charge = makePricedItem(
                "basic", downgradingCustomer.makeLine(35, 60, isProration: true), for: downgradingCustomer)
            try await server.deliverStripeEvents([
                downgradingCustomer.makeInvoiceEvent(2, on: 35, credit, charge).withStripeFields(["amount_paid": 0])
            ])
            #expect(
                try await [betty.fetchPlan(), betty.fetchSubscription()["expires_at"]] == [
                    "basic", downgradingCustomer.timestamp(60),
                ])
        }
    }

    /// Returns the events that Stripe sends for an immediately invoiced price change on day 35.
    private func makeProrationEvents(from oldProduct: String, to newProduct: String, for customer: StripeCustomer)
        -> [JSON]
    {
        let credit = makePricedItem(
            oldProduct, customer.makeLine(35, 60, amount: -400, isProration: true), for: customer)
        let charge = makePricedItem(
            newProduct, customer.makeLine(35, 60, amount: 1200, isProration: true), for: customer)
        return [
            makePriceChange(to: newProduct, on: 35, for: customer),
            customer.makeInvoiceEvent(2, on: 35, credit, charge),
        ]
            + customer.makePaymentEvents(of: 2, on: 35)
    }

    @Test(arguments: StripeCustomer.APISchema.allCases)
    func upgradeIsRevertedOnDeclineOrRefund(schema: StripeCustomer.APISchema) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            try await airmail.definePlans()
            let adam = try await airmail.server.createAccount()
            let betty = try await airmail.server.createAccount()
            let refunded = StripeCustomer(account: adam.accountID, schema: schema)
            let declined = StripeCustomer(account: betty.accountID, schema: schema)
            let pastDueEvent = makePriceChange(to: "family", on: 36, for: declined).withStripeFields([
                "status": "past_due"
            ])
            let steps: [(buyer: Device, events: [JSON], plan: JSON)] = [
                (adam, [makeMonthlyInvoice(product: "basic", for: refunded)], "basic"),
                (adam, makeProrationEvents(from: "basic", to: "family", for: refunded), "family"),
                (adam, [refunded.makeRefundEvent(of: 2, on: 36)], "basic"),
                (adam, [makePriceChange(to: "basic", on: 37, for: refunded)], "basic"),
                (adam, [makePriceChange(to: "family", on: 38, for: refunded)], "family"),
                (
                    betty,
                    [
                        makeMonthlyInvoice(product: "basic", for: declined),
                        makePriceChange(to: "family", on: 35, for: declined),
                    ], "family"
                ),
                (betty, [pastDueEvent], "basic"),
                (betty, [makePriceChange(to: "family", on: 37, for: declined)], "family"),
            ]
            for (index, step) in steps.enumerated() {
                try await airmail.server.deliverStripeEvents(step.events)
                let actual = try await [step.buyer.fetchPlan(), step.buyer.validateToken()["state"]]
                #expect(actual == [step.plan, "active"], "step \(index)")
            }
        }
    }

    @Test(arguments: [(["family"], "basic"), (["basic", "family"], "family")])
    func creditedItemEndsUnlessAllItemsAreCredited(creditedProducts: [String], expectedPlan: String) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            try await airmail.definePlans()
            let adam = try await airmail.server.createAccount()
            let customer = StripeCustomer(account: adam.accountID)
            let items = ["basic", "family"].map { makePricedItem($0, customer.makeLine(30, 60), for: customer) }
            let credits = creditedProducts.map {
                makePricedItem($0, customer.makeLine(35, 60, amount: -400, isProration: true), for: customer)
            }
            try await airmail.server.deliverStripeEvents([
                customer.makeInvoiceEvent(1, on: 30, items[0], items[1], includesAccount: true),
                customer.makeInvoiceEvent(2, on: 35).withStripeFields([
                    "lines": ["data": .array(credits)], "amount_paid": 0,
                ]),
            ])
            #expect(try await adam.fetchPlan() == .string(expectedPlan))
        }
    }

    @Test func changeToUnlistedProductKeepsEarlierTimeAndDoctorWarns() async throws {
        let settings = StripeCustomer.settings.merging(["AIRMAIL_STRIPE_PRODUCTS": "price_basic"]) { $1 }
        try await Airmail.with(settings) { airmail in
            func fetchProductCheckStatuses() async throws -> [JSON] {
                try await airmail.runCommand("doctor", "--json").json["checks"].items.filter {
                    $0["name"] == "products"
                }
                .map { $0["status"] }
            }
            let adam = try await airmail.server.createAccount()
            let customer = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents(
                [makeMonthlyInvoice(product: "basic", for: customer)]
                    + makeProrationEvents(from: "basic", to: "family", for: customer))
            let subscription = try await adam.fetchSubscription()
            #expect([subscription["state"], subscription["expires_at"]] == ["grace", customer.timestamp(35)])
            #expect(try await fetchProductCheckStatuses() == ["ok"])
            try await airmail.definePlans()
            #expect(try await fetchProductCheckStatuses() == ["warning"])
            #expect(try await adam.fetchPlan() == "basic")
        }
    }

    @Test func oneOffPaymentUsesMetadataProductDespiteAllowlist() async throws {
        let settings = StripeCustomer.settings.merging(["AIRMAIL_STRIPE_PRODUCTS": "price_basic"]) { $1 }
        try await Airmail.with(settings) { airmail in
            try await airmail.definePlans()
            let adam = try await airmail.server.createAccount()
            let order = StripeCustomer(account: adam.accountID).makeOrderEvent(on: 39, length: "1y")
                .withStripeFields(["metadata": ["airmail_length": "1y", "airmail_product": "prod_family"]])
            try await airmail.server.deliverStripeEvents([order])
            #expect(try await adam.fetchPlan() == "family")
        }
    }

    @Test func unlistedProductAddsNoTimeUntilListed() async throws {
        let productSettings = [
            "AIRMAIL_STRIPE_PRODUCTS": "price_basic, prod_family", "AIRMAIL_STRIPE_PORTAL_URL": Self.portalURL,
        ]
        try await Airmail.with(StripeCustomer.settings.merging(productSettings) { $1 }) { airmail in
            var buyers: [String: Device] = [:]
            for name in ["basic", "family", "newsletter", "unknown"] {
                let buyer = try await airmail.server.createAccount()
                let customer = StripeCustomer(account: buyer.accountID)
                let invoiceWithoutPrice = customer.makeInvoiceEvent(
                    1, on: 30, customer.makeLine(30, 60), includesAccount: true)
                try await airmail.server.deliverStripeEvents([
                    name == "unknown" ? invoiceWithoutPrice : makeMonthlyInvoice(product: name, for: customer)
                ])
                let subscription = try await buyer.fetchSubscription()
                let expected: [JSON] =
                    name == "newsletter" ? ["expired", false, .null] : ["active", true, .string(Self.portalURL)]
                #expect(["state", "will_renew", "manage_url"].map { subscription[$0] } == expected, "\(name)")
                buyers[name] = buyer
            }
            let status = try await airmail.createOperator("vic", as: "viewer").runCommand("billing", "status").stdout
            #expect(status.contains("AIRMAIL_STRIPE_PRODUCTS does not list stripe:price_newsletter"))

            let reconfiguredServer = try await airmail.addServer([
                "AIRMAIL_STRIPE_PRODUCTS": "prod_newsletter", "AIRMAIL_SWEEP_EVERY": "1s",
            ])
            try await airmail.server.program.stop()
            let newsletterDevice = try #require(buyers["newsletter"]).withServer(reconfiguredServer)
            try await airmail.advanceClock("20min")
            try await waitUntil("the newly listed product applies") {
                try await newsletterDevice.validateToken()["state"] == "active"
            }
        }
    }

    @Test func delistedProductKeepsPaidTimeButDoesNotRenew() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let customer = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([makeMonthlyInvoice(product: "retired", for: customer)])
            let server = try await airmail.addServer(["AIRMAIL_STRIPE_PRODUCTS": "price_basic"])
            let renewal = makePricedItem("retired", customer.makeLine(60, 90), for: customer)
            for event in customer.makePaymentEvents(of: 1, on: 30) + [customer.makeInvoiceEvent(2, on: 39, renewal)] {
                try await server.deliverStripeEvents([event])
                let subscription = try await adam.fetchSubscription()
                #expect([subscription["expires_at"], subscription["will_renew"]] == [customer.timestamp(60), false])
            }
            try await server.deliverStripeEvents([customer.makeRefundEvent(of: 1, on: 39)])
            #expect(try await adam.fetchSubscription()["expires_at"] == customer.timestamp(39))
        }
    }

    @Test func sessionOrInvalidPortalURLIsRejected() async throws {
        try await Airmail.with { airmail in
            for url in ["https://billing.stripe.com/p/session/live_abc", "http://example.com/login", "portal"] {
                let outcome = try await airmail.runCommand(
                    "doctor", "--json", environment: ["AIRMAIL_STRIPE_PORTAL_URL": url])
                #expect(outcome.status == 1 && outcome.stdout.contains("AIRMAIL_STRIPE_PORTAL_URL must be"))
            }
        }
    }
}
