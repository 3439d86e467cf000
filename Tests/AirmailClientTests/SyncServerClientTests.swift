import AirmailClient
import TestSupport
import Testing

@Suite struct SyncServerClientTests {
    @Test func tokensAreValidatedSinglyAndInBatchesOfAnySize() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            try await adam.revokeDevice(betty).requireStatus(204)
            let server = try airmail.makeSyncServerClient(key: airmail.serviceKey + "\n")

            let validResult = try await server.validate(DeviceToken(adam.token))
            guard case .valid(let grant) = validResult else {
                throw TestSupportError("A good token was \(validResult).")
            }
            #expect(grant.accountId.description == adam.accountID && grant.access == .full)
            let tokens = [betty.token] + (1...1000).map { "amd_\($0)" } + [adam.token]
            let expected: [Validation] =
                [.invalid(.revoked)] + repeatElement(.invalid(.unknown), count: 1000) + [validResult]
            #expect(try await server.validate(tokens.map(DeviceToken.init)) == expected)
            #expect(try await server.validate([]) == [])
        }
    }

    @Test func accountAndValidationIncludePlan() async throws {
        try await Airmail.with { airmail in
            let phone = try airmail.makeDeviceClient()
            let membership = try await phone.createAccount()
            #expect(membership.subscription.plan == nil && membership.subscription.manageUrl == nil)
            try await airmail.createOperator("ada", as: "admin").runJSONCommand(
                "plan", "set", "basic", "--rank", "1", "--reason", "Launch")
            #expect(try await phone.account().subscription.plan == "basic")
            let validation = try await airmail.makeSyncServerClient().validate(membership.deviceToken)
            guard case .valid(let grant) = validation else { throw TestSupportError("A good token was \(validation).") }
            #expect(grant.plan == "basic")
        }
    }

    @Test func invalidServiceKeyOrOutageThrows() async throws {
        try await Airmail.with { airmail in
            let token = DeviceToken(try await airmail.server.createAccount().token)
            let unauthorizedClient = try airmail.makeSyncServerClient(key: "ams_wrong")
            #expect(
                try await describeOutcome { try await unauthorizedClient.validate(token) } == "refused unauthorized")
            #expect(
                try await describeOutcome { try await unauthorizedClient.events(after: nil).first { _ in true } }
                    == "refused unauthorized"
            )
            try await airmail.server.program.stop()
            #expect(
                try await describeOutcome { try await airmail.makeSyncServerClient().validate(token) } == "try later")
        }
    }

    @Test func purgeConfirmationIsPerConsumer() async throws {
        try await Airmail.with { airmail in
            let phone = try airmail.makeDeviceClient()
            let id = try await phone.createAccount().accountId
            _ = try await phone.requestErasure()
            try await airmail.advanceClock("15d")
            try await airmail.runCommand("sweep").requireSuccess()
            #expect(try await describeOutcome(of: phone.account) == "signed out account_removed")

            let server = try airmail.makeSyncServerClient()
            #expect(try await server.purges(consumer: "a+b&c").map(\.accountId) == [id])
            try await server.confirmPurge(of: id, consumer: "a+b&c")
            #expect(try await server.purges(consumer: "a+b&c") == [])
            #expect(try await server.purges(consumer: "a b&c").map(\.accountId) == [id])
        }
    }

    @Test func purgeListFetchesAllPages() async throws {
        try await Airmail.with { airmail in
            let proxy = try FlakyProxy(to: airmail.server.internal.port)
            let purge = #"{"account_id": "\#(UUID())", "removed_at": 1}"#
            proxy.setActions(
                .success(#"{"purges": [\#(purge)], "cursor": "7"}"#), .success(#"{"purges": [\#(purge)]}"#))
            #expect(try await airmail.makeSyncServerClient(through: proxy).purges().count == 2)
            #expect(proxy.requests.map(\.line) == ["GET /v1/purges", "GET /v1/purges?after=7"])
        }
    }

    @Test func feedRetriesLostResponsesAndResumesFromCursor() async throws {
        try await Airmail.with { airmail in
            let proxy = try FlakyProxy(to: airmail.server.internal.port)
            let server = try airmail.makeSyncServerClient(through: proxy)
            _ = try await airmail.server.createAccount()
            let start = try await server.latestCursor()
            let outageCount = Locked(0)
            proxy.setActions(.dropResponse, .respond(502, "Bad Gateway"), .dropRequest)
            let reader = Task {
                var receivedEvents: [Event] = []
                for try await event in server.events(after: start, onOutage: { _ in outageCount.withValue { $0 += 1 } })
                {
                    receivedEvents.append(event)
                    if event.type == .deviceRevoked { break }
                }
                return receivedEvents
            }
            let adam = try await airmail.server.createAccount()
            try await waitUntil("the reader has caught up") { proxy.requests.count >= 5 }
            try await adam.revokeDevice(adam.addDevice("Betty")).requireStatus(204)

            let receivedEvents = try await reader.value
            let allEvents = try await airmail.server.sync.get("/v1/events?after=\(start)")["events"].items
            #expect(
                try allEvents.map { try $0["event_id"].string }.starts(with: receivedEvents.map(\.eventId.description)))
            #expect(
                receivedEvents.first?.type == .accountCreated
                    && receivedEvents.first?.accountId.description == adam.accountID)
            #expect(outageCount.withValue { $0 } == 1)
            #expect(try await server.events(after: receivedEvents[1].cursor).first { _ in true } == receivedEvents[2])
        }
    }

    @Test func feedResolvesNowCursorBeforeLongPolling() async throws {
        try await Airmail.with { airmail in
            let proxy = try FlakyProxy(to: airmail.server.internal.port)
            let server = try airmail.makeSyncServerClient(through: proxy)
            proxy.setActions(.pass, .dropResponse)
            let reader = Task { try await server.events(after: "now").first { _ in true } }
            try await waitUntil("the reader waits") { proxy.requests.count >= 2 }
            let adam = try await airmail.server.createAccount()
            #expect(try await reader.value?.accountId.description == adam.accountID)
            #expect(proxy.requests.first?.line == "GET /v1/events?after=now&wait=0")
        }
    }

    @Test func taskCancellationEndsLongPoll() async throws {
        try await Airmail.with { airmail in
            let proxy = try FlakyProxy(to: airmail.server.internal.port)
            let server = try airmail.makeSyncServerClient(through: proxy)
            let reader = Task { try await server.events(after: nil).first { _ in true } }
            try await waitUntil("the reader waits") { !proxy.requests.isEmpty }
            reader.cancel()
            await #expect(throws: CancellationError.self) { try await reader.value }
        }
    }
}
