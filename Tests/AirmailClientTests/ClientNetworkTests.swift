import AirmailClient
import TestSupport
import Testing

@Suite struct ClientNetworkTests {
    @Test func retriesAfterLostResponsesCreateNoDuplicates() async throws {
        try await Airmail.with { airmail in
            let john = try ProxiedDevice(airmail)
            let marie = try ProxiedDevice(airmail)
            john.proxy.setActions(.dropResponse, .dropRequest, .dropResponse)
            _ = try await john.client.createAccount()
            #expect(john.proxy.requests.count == 4)
            john.proxy.setActions(.dropResponse)
            let code = try await john.client.createInvitation().code
            marie.proxy.setActions(.dropResponse)
            _ = try await marie.client.redeemInvitation(code)

            let events = try await airmail.server.sync.get("/v1/events")["events"].items.map { $0["type"] }
            #expect(events.count { $0 == "account.created" } == 1)
            #expect(try await john.client.invitations().map(\.status) == [.used])
            #expect(try await marie.client.devices().count == 2)
        }
    }

    @Test func manualRetryAfterLostResponsesReturnsToken() async throws {
        try await Airmail.with { airmail in
            let code = InvitationCode(try await airmail.server.createAccount().createInvitation())
            let marie = try ProxiedDevice(airmail, maxAttempts: 2)
            marie.proxy.setActions(.dropResponse, .dropResponse)
            #expect(try await describeOutcome { try await marie.client.redeemInvitation(code) } == "try later")
            _ = try await marie.client.redeemInvitation(code)
            #expect(try await marie.client.devices().count == 2)
            #expect(
                try await describeOutcome { try await marie.client.redeemInvitation(code) } == "refused invitation_used"
            )
        }
    }

    @Test func concurrentCreateAccountCallsCreateOneAccount() async throws {
        try await Airmail.with { airmail in
            let phone = try ProxiedDevice(airmail)
            phone.proxy.setActions(.dropResponse, .problem(503, "unavailable", headers: ["Retry-After": "5"]))
            let first = Task { [client = phone.client] in try await client.createAccount() }
            try await waitUntil("the first call has retried") { phone.proxy.requests.count >= 2 }
            let second = try await phone.client.createAccount()
            #expect(try await first.value == second)
            #expect(try await phone.client.createAccount().accountId != second.accountId)
        }
    }

    @Test func rejectionOfReplacedTokenDoesNotSignOut() async throws {
        /// A store whose token is replaced immediately after the first `load`.
        actor RotatingTokenStore: TokenStore {
            private var token = DeviceToken("amd_old")
            func save(_ token: DeviceToken) { self.token = token }
            func load() -> DeviceToken? {
                defer { token = DeviceToken("amd_new") }
                return token
            }
        }
        try await Airmail.with { airmail in
            let url = try #require(URL(string: airmail.server.public.url))
            let customRequest = URLRequest(url: url.appendingPathComponent("v1/account"))
            let calls: [(DeviceClient) async throws -> Any] = [
                { try await $0.account() }, { try await $0.send(customRequest) },
            ]
            for call in calls {
                let client = DeviceClient(
                    url: url, tokens: RotatingTokenStore(), options: ClientOptions(timeout: defaultTimeout))
                #expect(try await describeOutcome { try await call(client) } == "try later")
                #expect(try await describeOutcome { try await call(client) } == "signed out token_unknown")
            }
        }
    }

    @Test(arguments: [3600.0, -3600]) func clockSkewIsCorrectedWithOneRetry(clockSkew: TimeInterval) async throws {
        try await Airmail.with { airmail in
            let phone = try ProxiedDevice(airmail, clockSkew: clockSkew, maxAttempts: 1)
            let start = Date()
            _ = try await phone.client.createAccount()
            _ = try await phone.client.account()
            #expect(phone.proxy.requests.map(\.line) == ["POST /v1/accounts", "POST /v1/accounts", "GET /v1/account"])
            #expect(abs(phone.client.clock.now.timeIntervalSinceNow) <= 1 - start.timeIntervalSinceNow)

            let relaunched = ServerClock(offset: phone.client.clock.offset) { Date() + clockSkew }
            #expect(abs(relaunched.now.timeIntervalSinceNow) <= 1 - start.timeIntervalSinceNow)
        }
    }

    @Test func accurateClockKeepsZeroOffset() async throws {
        try await Airmail.with { airmail in
            let phone = try airmail.makeDeviceClient()
            for _ in 1...5 { try await phone.serverTime() }
            #expect(phone.clock.offset == 0)
        }
    }

    @Test func onlyAirmailTokenErrorsSignOutDevice() async throws {
        let page = "<html><body>Sign in to continue</body></html>"
        let revoked = #"{"status":401,"code":"device_revoked","detail":"No.","request_id":"1"}"#
        let expectedOutcomes: [(FlakyProxy.ProxyAction, String)] = [
            (.respond(401, page, headers: ["WWW-Authenticate": #"Basic realm="hotel""#]), "try later"),
            (.respond(401, ""), "try later"), (.respond(403, page), "try later"), (.respond(502, page), "try later"),
            (.respond(200, page), "try later"), (.respond(204, ""), "try later"), (.success("{"), "try later"),
            (.respond(302, "", headers: ["Location": "/v1/time"]), "try later"),
            (.respond(503, revoked), "try later"), (.respond(403, revoked), "try later"), (.dropResponse, "try later"),
            (.problem(503, "unavailable"), "try later"), (.problem(500, "gateway_misconfigured"), "try later"),
            (.problem(429, "rate_limited"), "try later"), (.problem(401, "unauthorized"), "refused unauthorized"),
            (.problem(403, "device_revoked"), "refused device_revoked"),
            (.problem(401, "token_unknown"), "signed out token_unknown"),
            (.problem(401, "account_removed"), "signed out account_removed"),
        ]
        try await Airmail.with { airmail in
            let phone = try ProxiedDevice(airmail, maxAttempts: 1)
            let member = try await phone.client.createAccount()
            for (proxyAction, expected) in expectedOutcomes {
                phone.proxy.setActions(proxyAction)
                #expect(try await describeOutcome(of: phone.client.cancelErasure) == expected, "\(proxyAction)")
                #expect(phone.proxy.requests.count == 1, "\(proxyAction)")
            }
            #expect(await phone.tokens.load() == member.deviceToken)

            // For `createAccount`, `device_revoked` refers to the device of a replayed request, not to the stored
            // token.
            phone.proxy.setActions(.problem(401, "device_revoked"))
            #expect(try await describeOutcome { try await phone.client.createAccount() } == "refused device_revoked")
        }
    }

    @Test func shortOutageIsRetriedAndLongOutageThrows() async throws {
        try await Airmail.with { airmail in
            let phone = try ProxiedDevice(airmail)
            phone.proxy.setActions(
                .respond(502, "Bad Gateway"), .problem(503, "unavailable", headers: ["Retry-After": "0"]))
            _ = try await phone.client.createAccount()

            phone.proxy.setActions(.problem(503, "unavailable", headers: ["Retry-After": "\(Int.max)"]))
            do {
                _ = try await phone.client.account()
                Issue.record("The outage went unreported.")
            } catch AirmailError.tryLater(let outage) {
                #expect(outage.retryAfter == .seconds(86_400) && outage.problem?.code == "unavailable")
            }
            phone.proxy.setActions(Array(repeating: .problem(418, "clock_skew"), count: 9))
            #expect(try await describeOutcome(of: phone.client.account) == "try later")
            #expect(phone.proxy.requests.count == 2)
        }
    }

    @Test func decodingToleratesUnknownFieldsAndValues() async throws {
        try await Airmail.with { airmail in
            let phone = try ProxiedDevice(airmail)
            let id = try await phone.client.createAccount().accountId
            phone.proxy.setActions(
                .success(
                    """
                    {"account_id": "\(id)", "created_at": 1, "frozen": false, "open_cases": [], "colour": {"hue": [1]},
                     "subscription": {"state": "paused", "access": "append", "source": "play", "will_renew": false},
                     "notices": [{"notice_id": "\(id)", "kind": "birthday", "created_at": 1, "candles": 3}]}
                    """))
            let account = try await phone.client.account()
            #expect(account.subscription.state.rawValue == "paused")
            #expect(account.notices.map(\.kind.rawValue) == ["birthday"])
        }
    }

    @Test func customRequestUsesTokenTimestampAndErrorMapping() async throws {
        try await Airmail.with { airmail in
            let phone = try ProxiedDevice(airmail, clockSkew: 3600)
            await phone.tokens.save(DeviceToken(try await airmail.server.createAccount().token))
            let request = URLRequest(url: try #require(URL(string: "\(phone.proxy.url)/v1/account")))
            #expect(try await phone.client.send(request).response.statusCode == 200)
            phone.proxy.setActions(.respond(409, #"{"error":"conflict"}"#), .problem(402, "subscription_expired"))
            #expect(try await phone.client.send(request).response.statusCode == 409)
            #expect(
                try await describeOutcome { try await phone.client.send(request) } == "refused subscription_expired")
        }
    }
}
