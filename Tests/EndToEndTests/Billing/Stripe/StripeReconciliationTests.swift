import Foundation
import HTTPServer
import TestSupport
import Testing

/// A mock of Stripe's `/v1/events` endpoint with a page size of 2.
private final class MockStripeEventsAPI: HTTPHandler, @unchecked Sendable {
    private let lock = NSLock()
    private var events: [JSON] = []
    private var injectedResponses: [Int: HTTPResponse] = [:]
    private var recordedRequests: [(request: HTTPRequest, at: ContinuousClock.Instant)] = []

    var requests: [(request: HTTPRequest, at: ContinuousClock.Instant)] { lock.withLock { recordedRequests } }

    /// - Parameter injectedResponses: Responses that replace the normal response, keyed by zero-based request index.
    func setEvents(_ events: [JSON], injectedResponses: [Int: HTTPResponse] = [:]) {
        lock.withLock {
            self.events = events.reversed()
            self.injectedResponses = injectedResponses
            recordedRequests = []
        }
    }

    func handle(_ request: HTTPRequest, response: PendingResponse) {
        lock.withLock {
            let arrival = ContinuousClock.now
            defer { recordedRequests.append((request, arrival)) }
            if let injectedResponse = injectedResponses[recordedRequests.count] {
                return response.send(injectedResponse)
            }
            guard request.path == "/v1/events", request.header("authorization") == "Bearer rk_test_key" else {
                return response.send(
                    HTTPResponse(status: 401, headers: [("WWW-Authenticate", #"Basic realm="Stripe""#)]))
            }
            let cursorIndex = events.firstIndex { $0["id"] == request.query["starting_after"].map(JSON.string) }
            let remainingEvents = events.dropFirst(cursorIndex.map { $0 + 1 } ?? 0)
            let page: JSON = [
                "data": .array(Array(remainingEvents.prefix(2))), "has_more": .bool(remainingEvents.count > 2),
            ]
            response.send(HTTPResponse(status: 200, body: Array(page.text.utf8)))
        }
    }

    func maxBodySize(method: String, path: String) -> Int { 0 }
    func makeResponse(for rejection: HTTPRejection) -> HTTPResponse { HTTPResponse(status: 400) }
}

@Suite struct StripeReconciliationTests {
    private struct ReconciliationFixture {
        let api: MockStripeEventsAPI
        let server: Server
        let admin: TestOperator
        let adam: Device
        let jenny: StripeCustomer
        /// Three pages of events. The last event is a refund on day 35.
        let events: [JSON]

        func runReconcileCommand() async throws -> Program.ProgramResult {
            try await admin.runCommand("billing", "reconcile", "--reason", "An outage", "--json")
        }
    }

    private func withFixture(apiKey: String = "rk_test_key", _ body: (ReconciliationFixture) async throws -> Void)
        async throws
    {
        let api = MockStripeEventsAPI()
        let listener = try HTTPServer(address: try #require(ListenAddress("127.0.0.1:0")), handler: api)
        defer { withExtendedLifetime(listener) {} }
        let apiSettings = ["AIRMAIL_STRIPE_API_KEY": apiKey, "AIRMAIL_STRIPE_API_URL": "http://\(listener.address)"]
        try await Airmail.with(StripeCustomer.settings.merging(apiSettings) { $1 }) { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("ada", as: "admin")
            let jenny = StripeCustomer(account: adam.accountID)
            let events =
                [
                    jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 0, jenny.makeLine(0, 10)),
                    jenny.makeInvoiceEvent(2, on: 30, jenny.makeLine(30, 60)),
                ]
                + jenny.makePaymentEvents(of: 2, on: 30) + [jenny.makeRefundEvent(of: 2, on: 35)]
            try await body(
                ReconciliationFixture(
                    api: api, server: airmail.server, admin: admin, adam: adam, jenny: jenny, events: events))
        }
    }

    @Test func reconciliationPaginatesDespiteThrottlingAndServerErrors() async throws {
        try await withFixture { fixture throws in
            try await fixture.server.deliverStripeEvents([fixture.events[1]])
            fixture.api.setEvents(
                fixture.events,
                injectedResponses: [
                    1: HTTPResponse(status: 429, headers: [("Retry-After", "1")]), 3: HTTPResponse(status: 502),
                ])
            let report = try await fixture.runReconcileCommand().requireSuccess().json["providers"]
            #expect(report == [["source": "stripe", "fetched": 5, "missed": 4, "skipped": false]])
            #expect(try await fixture.adam.fetchAccount()["subscription"]["expires_at"] == fixture.jenny.timestamp(35))

            let requests = fixture.api.requests
            try #require(requests.count == 5)
            #expect(requests[2].at - requests[1].at >= .milliseconds(990))
            let since = try #require(requests[0].request.query["created[gte]"].flatMap { Int($0) })
            #expect((since - fixture.jenny.start) / 86400 == 10)
            #expect(try await fixture.runReconcileCommand().json["providers"][0]["missed"] == 0)
        }
    }

    @Test func persistentFailureIsReportedAndNextRunCompletes() async throws {
        try await withFixture { fixture throws in
            let outage = (1..<20).map { ($0, HTTPResponse(status: 500)) }
            fixture.api.setEvents(fixture.events, injectedResponses: Dictionary(uniqueKeysWithValues: outage))
            #expect(try await fixture.runReconcileCommand().statusAndCode == "1 unavailable")
            #expect(fixture.api.requests.count == 6)
            fixture.api.setEvents(fixture.events)
            #expect(try await fixture.runReconcileCommand().json["providers"][0]["missed"] == 3)
            #expect(try await fixture.adam.fetchAccount()["subscription"]["expires_at"] == fixture.jenny.timestamp(35))
        }
    }

    @Test func malformedEventFailsRunButOtherEventsApply() async throws {
        try await withFixture { fixture throws in
            fixture.api.setEvents(fixture.events + [fixture.jenny.makeEvent("invoice.paid", on: 39, ["id": "in_1"])])
            #expect(try await fixture.runReconcileCommand().statusAndCode == "1 message_unreadable")
            #expect(try await fixture.adam.fetchAccount()["subscription"]["expires_at"] == fixture.jenny.timestamp(35))
        }
    }

    @Test func redirectIsNotFollowed() async throws {
        try await withFixture { fixture throws in
            fixture.api.setEvents(
                fixture.events, injectedResponses: [0: HTTPResponse(status: 302, headers: [("Location", "/v1/events")])]
            )
            #expect(try await fixture.runReconcileCommand().statusAndCode == "1 provider_refused")
            #expect(fixture.api.requests.count == 1)
        }
    }

    @Test(arguments: [("", "1 provider_key_missing"), ("rk_test_wrong", "1 provider_refused")])
    func missingOrInvalidAPIKeyIsReported(apiKey: String, expectedResult: String) async throws {
        try await withFixture(apiKey: apiKey) { fixture throws in
            let outcome = try await fixture.runReconcileCommand()
            #expect(outcome.statusAndCode == expectedResult && outcome.stdout.contains("AIRMAIL_STRIPE_API_KEY"))
        }
    }
}
