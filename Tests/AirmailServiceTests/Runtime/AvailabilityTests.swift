import AirmailDomain
import AirmailWire
import Foundation
import Postgres
import Synchronization
import TestSupport
import Testing

@testable import AirmailService

/// A latch that blocks database threads until the test releases it.
private final class ThreadLatch: Sendable {
    private let count = Atomic(0)
    private let releaseGroup = DispatchGroup()

    init() { releaseGroup.enter() }

    var waiterCount: Int { count.load(ordering: .relaxed) }
    func releaseWaiters() { releaseGroup.leave() }

    func waitForRelease() {
        count.add(1, ordering: .relaxed)
        releaseGroup.wait()
    }
}

/// Runs `body` with a validator whose event loop runs on a thread of its own.
private func withValidator(
    of service: Service, prepare: (TokenValidator) -> Void = { _ in }, _ body: () async throws -> Void
) async throws {
    let validator = service.makeTokenValidator {}
    prepare(validator)
    let isStopping = Atomic(false)
    async let eventLoop: Void = runBlocking {
        while !isStopping.load(ordering: .relaxed) {
            _ = validator.processEvents(isIdle: true)
            Thread.sleep(forTimeInterval: 0.002)
        }
        validator.close()
    }
    do {
        defer { isStopping.store(true, ordering: .relaxed) }
        try await body()
    }
    try await eventLoop
}

@Suite struct AvailabilityTests {
    @Test func slowAdminWorkLeavesConnectionsForOperatorsAndSyncServers() async throws {
        try await ServiceFixture.with { fixture in
            let service = fixture.service
            let latch = ThreadLatch()
            let key = try await service.serviceKeys.createKey(named: "sync")
            let call = try await fixture.runAsAdmin { $1 }
            func startBlockedTransactions(within timeout: Duration) {
                for _ in 0..<6 {
                    Task {
                        try? await service.withTransaction(for: call, within: timeout) { _ in latch.waitForRelease() }
                    }
                }
            }
            defer { latch.releaseWaiters() }

            startBlockedTransactions(within: defaultTimeout)
            try await waitUntil("long work runs") { latch.waiterCount >= 2 }
            #expect(try await fixture.runAsAdmin { try await $0.webhooks.listWebhooks(for: $1) }.webhooks.isEmpty)
            #expect(latch.waiterCount == 2)

            startBlockedTransactions(within: Database.defaultTimeout)
            try await waitUntil("other admin work runs") { latch.waiterCount >= 3 }
            #expect(try await service.serviceKeys.isKeyValid(key))
            #expect(latch.waiterCount == 3)
        }
    }

    @Test func readinessCheckPassesWhenPoolIsExhausted() async throws {
        try await ServiceFixture.with { fixture in
            let latch = ThreadLatch()
            defer { latch.releaseWaiters() }
            for _ in 0..<4 {
                Task {
                    try? await fixture.service.withTransaction(within: defaultTimeout) { _ in latch.waitForRelease() }
                }
            }
            try await waitUntil("all are busy") { latch.waiterCount == 4 }
            try await withValidator(of: fixture.service) {
                await #expect(throws: Never.self) { try await fixture.service.checkValidation() }
            }
        }
    }

    @Test func validationSurvivesTimeoutOfOlderRequestInBatch() async throws {
        try await ServiceFixture.with { fixture in
            let service = fixture.service
            let locker = ThreadLatch()
            let key = try await service.serviceKeys.createKey(named: "sync")
            try await fixture.database.executeSQL("ALTER FUNCTION fetch_token_records SET lock_timeout = 0")
            let outcomes = Mutex<[String]>([])

            async let locking: Void = service.withTransaction(within: defaultTimeout) { tx in
                try tx.query("LOCK devices")
                locker.waitForRelease()
            }
            try await waitUntil("the table is locked") { locker.waiterCount == 1 }
            // Both requests are queued before the event loop starts, so they share one query.
            try await withValidator(of: service) { validator in
                for (name, limit) in [("old", Duration.milliseconds(300)), ("new", defaultTimeout)] {
                    var lookup = TokenLookupRequest(key: ArraySlice(key.text.utf8))
                    lookup.addToken([])
                    validator.enqueue(lookup, within: limit) { result in
                        outcomes.withLock { $0.append("\(name) \((try? result.get()) == nil ? "failed" : "answered")") }
                    }
                }
            } _: {
                try await waitUntil("the old one is overdue") { outcomes.withLock { !$0.isEmpty } }
                locker.releaseWaiters()
                try await waitUntil("both are settled") { outcomes.withLock { $0.count >= 2 } }
            }
            try await locking
            #expect(outcomes.withLock { $0 } == ["old failed", "new answered"])
        }
    }

    @Test func unauthenticatedRequestBodyIsNotParsed() async throws {
        try await ServiceFixture.with { fixture in
            @Sendable func readBody() -> Result<String?, RequestError> {
                Issue.record("The body was read.")
                return .success(nil)
            }
            let request = OperatorRequest(
                credential: .key(.random()), action: .change("test", role: .admin), reason: readBody())
            let requestError = await #expect(throws: RequestError.self) {
                try await fixture.service.performOperatorRequest(request) { _ in }
            }
            #expect(requestError?.code == "unauthorized")
        }
    }

    @Test(
        arguments: [
            (429, "120", 120, 120), (429, nil, nil, 5), (502, "soon", nil, 5), (504, "-3", nil, 5),
            (503, nil, nil, nil),
            (503, "Fri, 15 Jan 2027 08:10:00 GMT", 600, 600), (503, "Fri, 15 Jan 2027 07:00:00 GMT", nil, nil),
            (500, "120", 120, nil), (429, "99999999999999999999999", 86_400, 86_400), (429, "", nil, 5),
        ] as [(Int, String?, Int?, Int?)])
    func webhookBackoffHonorsRetryAfter(
        status: Int, retryAfterHeader: String?, expectedRetryAfter: Int?, expectedBackoff: Int?
    ) {
        let failure = DeliveryFailure(status: status, retryAfter: retryAfterHeader, at: ServiceFixture.start)
        #expect(
            failure.retryAfter?.seconds == expectedRetryAfter && failure.endpointBackoff?.seconds == expectedBackoff
                && !failure.isGone)
    }
}
