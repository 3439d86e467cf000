import TestSupport
import Testing

@Suite struct AccountTests {
    private let secondsPerDay = 86_400

    @Test func accountCreationNeedsNoInputAndStartsTrial() async throws {
        try await Airmail.with { airmail in
            let response = try await airmail.server.public.post("/v1/accounts").requireStatus(201)
            let adam = try Device(response.json, on: airmail.server)
            #expect(response.headers["cache-control"] == "no-store")
            #expect(adam.token.hasPrefix("amd_"))
            #expect(adam.accountID.wholeMatch(of: /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/) != nil)
            #expect(try response["recovery_key"].string.wholeMatch(of: /[0-9A-Z]{4}(-[0-9A-Z]{4}){7}/) != nil)

            let account = try await adam.fetchAccount()
            let created = try account["created_at"].int
            let subscription: JSON = [
                "state": "active", "access": "full", "source": "trial", "will_renew": false, "renews_at": .null,
                "plan": .null, "manage_url": .null,
                "expires_at": .int(created + 14 * secondsPerDay), "grace_ends_at": .int(created + 14 * secondsPerDay),
                "removal_at": .int(created + 104 * secondsPerDay),
            ]
            #expect(response["subscription"] == subscription)
            #expect(
                account == [
                    "account_id": .string(adam.accountID), "created_at": .int(created), "subscription": subscription,
                    "frozen": false, "erasure_at": .null, "pending_key_at": .null, "open_cases": [], "notices": [],
                ])
        }
    }

    @Test func expiredTrialBecomesReadOnlyWithoutSweep() async throws {
        try await Airmail.with(["AIRMAIL_SWEEP_EVERY": "0"]) { airmail in
            let adam = try await airmail.server.createAccount()
            try await airmail.advanceClock("335h")
            #expect(try await adam.validateToken()["access"] == "full")

            try await airmail.advanceClock("1h")
            let validation = try await adam.validateToken()
            #expect(
                [validation["valid"], validation["access"], validation["state"]] == [true, "read_only", "expired"])
            let subscription = try await adam.fetchAccount()["subscription"]
            #expect([subscription["access"], subscription["source"]] == ["read_only", .null])

            let betty = try await adam.addDevice("Betty")
            #expect(try await betty.revokeDevice(adam).status == 204, "An expired account can still manage devices.")
        }
    }

    @Test func newAccountIsReadOnlyWhenTrialIsDisabled() async throws {
        try await Airmail.with(["AIRMAIL_TRIAL": "0"]) { airmail in
            let adam = try await airmail.server.createAccount()
            let validation = try await adam.validateToken()
            #expect(validation["access"] == "read_only")
            #expect(try await validation["expires_at"].int == adam.fetchAccount()["created_at"].int)
        }
    }

    @Test func joinAndRevocationNoticesAreDismissedPerDevice() async throws {
        try await Airmail.with { airmail in
            func fetchNoticeKinds(_ device: Device) async throws -> [String] {
                try await device.fetchAccount()["notices"].items.map { try $0["kind"].string }.sorted()
            }
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            #expect(try await fetchNoticeKinds(adam) == ["device_joined"])
            #expect(try await fetchNoticeKinds(betty) == [])

            let carl = try await adam.addDevice("Carl")
            let notice = try await betty.fetchAccount()["notices"][0]["notice_id"].string
            let otherAccountDevice = try await airmail.server.createAccount("Stranger")
            #expect(
                try await otherAccountDevice.http.post("/v1/notices/\(notice)/dismiss").statusAndCode == "404 not_found"
            )
            #expect(try await betty.http.post("/v1/notices/\(notice)/dismiss").status == 204)
            #expect(try await fetchNoticeKinds(betty) == [])
            #expect(try await fetchNoticeKinds(adam) == ["device_joined", "device_joined"])

            try await adam.revokeDevice(carl).requireStatus(204)
            #expect(try await fetchNoticeKinds(betty) == ["device_revoked", "member_removed"])
        }
    }
}
