import TestSupport
import Testing

/// Limits the database round trips of each request. Background jobs use another connection pool, so the public pool's
/// count is deterministic.
@Suite struct RoundTripTests {
    typealias Request = () async throws -> TestResponse

    struct Route: Sendable, CustomTestStringConvertible {
        let testDescription: String
        let maxRoundTrips: Int
        /// Creates the state that the request needs, and returns the request. The device's account is new.
        let prepareRequest: @Sendable (Airmail, Device) async throws -> Request

        init(
            _ name: String, maxRoundTrips: Int,
            _ prepareRequest: @escaping @Sendable (Airmail, Device) async throws -> Request
        ) {
            testDescription = name
            self.maxRoundTrips = maxRoundTrips
            self.prepareRequest = prepareRequest
        }
    }

    static let routes: [Route] = [
        Route("read an account", maxRoundTrips: 3) { _, adam in { try await adam.http.get("/v1/account") } },
        Route("list devices", maxRoundTrips: 3) { _, adam in { try await adam.http.get("/v1/devices") } },
        Route("create an account", maxRoundTrips: 7) { airmail, _ in
            { try await airmail.server.public.withIdempotencyKey().post("/v1/accounts", ["device_name": "Carol"]) }
        },
        Route("create an invitation", maxRoundTrips: 5) { _, adam in
            { try await adam.http.withIdempotencyKey().post("/v1/invitations") }
        },
        Route("redeem an invitation", maxRoundTrips: 8) { airmail, adam in
            let body: JSON = ["code": .string(try await adam.createInvitation()), "device_name": "Betty"]
            return { try await airmail.server.public.withIdempotencyKey().post("/v1/invitations/redeem", body) }
        },
        Route("revoke a device", maxRoundTrips: 5) { airmail, adam in
            let betty = try await adam.addDevice("Betty")
            // The request must also update `last_seen_at` and cancel an invitation.
            _ = try await betty.createInvitation()
            try await airmail.advanceClock("1h")
            return { try await adam.http.withIdempotencyKey().delete("/v1/devices/\(betty.id)") }
        },
        Route("request passkey options", maxRoundTrips: 3) { _, adam in
            { try await adam.http.post("/v1/passkeys/options") }
        },
        Route("register a passkey", maxRoundTrips: 6) { _, adam in
            let credential = try await TestAuthenticator().makeCredential(options: adam.fetchPasskeyOptions())
            let body: JSON = ["credential": credential.makeRegistration()]
            return { try await adam.http.withIdempotencyKey().post("/v1/passkeys", body) }
        },
        Route("request sign-in options", maxRoundTrips: 2) { airmail, _ in
            { try await airmail.server.public.post("/v1/sign-in/options") }
        },
        Route("sign in", maxRoundTrips: 7) { airmail, adam in
            let passkey = try await TestAuthenticator().registerCredential(on: adam)
            let assertion = try await passkey.makeAssertion(options: airmail.server.fetchSignInOptions())
            return {
                try await airmail.server.public.withIdempotencyKey().post("/v1/sign-in", ["credential": assertion])
            }
        },
        Route("a Stripe invoice", maxRoundTrips: 11) { airmail, adam in
            let customer = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([customer.makeCheckoutEvent()])
            let invoice = customer.makeInvoiceEvent(1, on: 0, customer.makeLine(0, 30))
            return { try await airmail.server.postStripeEvent(invoice) }
        },
    ]

    @Test(arguments: routes) func routeStaysWithinRoundTripLimit(route: Route) async throws {
        try await Airmail.with(StripeCustomer.settings.merging(TestAuthenticator.settings) { $1 }) { airmail in
            let request = try await route.prepareRequest(airmail, airmail.server.createAccount())
            try await expectRoundTrips(atMost: route.maxRoundTrips, on: airmail.server, request)
        }
    }

    @Test func appStoreNotificationStaysWithinRoundTripLimit() async throws {
        try await AppStoreFixture.with { fixture in
            let purchase = fixture.makePurchase(0..<30, by: try await fixture.airmail.server.createAccount())
            try await expectRoundTrips(atMost: 11, on: fixture.airmail.server) {
                try await fixture.postNotification(fixture.makeNotification("SUBSCRIBED", purchase))
            }
        }
    }

    @Test func playPurchaseStaysWithinRoundTripLimit() async throws {
        try await GooglePlayFixture.with { fixture in
            let purchase = fixture.makeSubscription(0..<30)
            await fixture.google.storePurchases([purchase])
            try await expectRoundTrips(atMost: 30, on: fixture.airmail.server) {
                try await fixture.adam.http.withIdempotencyKey()
                    .post("/v1/purchases/google-play", ["purchase_token": .string(purchase.token)])
            }
            try await fixture.waitForFetchJobs()
            #expect(await fixture.getAcknowledgements(purchase) == ["acknowledge"])
        }
    }

    private func expectRoundTrips(atMost maxRoundTrips: Int, on server: Server, _ request: Request) async throws {
        let initialCount = try await fetchRoundTripCount(of: server)
        let response = try await request()
        try #require((200..<300).contains(response.status), "\(response.text)")
        let roundTripCount = try await fetchRoundTripCount(of: server) - initialCount
        #expect(
            roundTripCount > 0 && roundTripCount <= maxRoundTrips, "The request made \(roundTripCount) round trips.")
    }

    private func fetchRoundTripCount(of server: Server) async throws -> Int {
        let metrics = try await server.internal.get("/metrics").requireStatus(200).text
        let sample = metrics.firstMatch(of: /airmail_database_round_trips_total\{pool="public"\} (\d+)/)
        return try #require(sample.flatMap { Int($0.1) })
    }
}

extension HTTPClient {
    fileprivate func withIdempotencyKey() -> HTTPClient {
        withHeader("Idempotency-Key", "round-trip-test-\(UInt64.random(in: 1 << 60 ... .max))")
    }
}
