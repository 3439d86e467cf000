import Foundation
import TestSupport
import Testing

/// The IP addresses in these tests come from the ranges reserved for documentation and are never connected to. The
/// addresses appear only in `X-Forwarded-For` and the trusted proxy setting.
@Suite struct RateLimitTests {
    private static let unknownRecoveryKey = ReferenceCodeGenerator.appendCheckCharacters(
        to: String(repeating: "7", count: 30), count: 2)

    private func redeemUnknownCode(_ server: Server, from address: String? = nil) async throws -> TestResponse {
        try await server.public.withHeader("X-Forwarded-For", address)
            .post("/v1/invitations/redeem", ["code": .string(ReferenceCodeGenerator.makeUnknownInvitationCode())])
    }

    private func exhaustGuessLimit(_ server: Server, from addressForAttempt: (Int) -> String?) async throws {
        for number in 1...10 { try await redeemUnknownCode(server, from: addressForAttempt(number)).requireStatus(404) }
    }

    @Test func accountCreationIsLimitedTo60PerHourAcrossInstances() async throws {
        try await Airmail.with { airmail in
            let servers = [airmail.server, try await airmail.addServer()]
            let idempotentClient = airmail.server.public.withHeader("Idempotency-Key", UUID().uuidString)
            try await idempotentClient.post("/v1/accounts").requireStatus(201)
            for number in 1...49 { try await servers[number % 2].public.post("/v1/accounts").requireStatus(201) }
            let responses = try await runConcurrently(15) { try await servers[$0 % 2].public.post("/v1/accounts") }
            #expect(responses.countsByStatus == ["201": 10, "429 rate_limited": 5])
            let retryAfterSeconds = responses.compactMap { $0.headers["retry-after"].flatMap { Int($0) } }
            #expect(retryAfterSeconds.count == 5 && retryAfterSeconds.allSatisfy((3000...3600).contains))
            #expect(try await idempotentClient.post("/v1/accounts").status == 201, "A retry replays the response.")

            try await airmail.advanceClock("1h")
            #expect(try await servers[1].public.post("/v1/accounts").status == 201)
        }
    }

    @Test func validCodeIsRateLimitedAfterTenUnknownCodes() async throws {
        try await Airmail.with { airmail in
            let servers = [airmail.server, try await airmail.addServer()]
            let code = try await servers[0].createAccount().createInvitation()
            let responses = try await runConcurrently(30) { try await redeemUnknownCode(servers[$0 % 2]) }
            #expect(responses.countsByStatus == ["404 invitation_unknown": 10, "429 rate_limited": 20])
            #expect(try await servers[0].redeemInvitation(code).statusAndCode == "429 rate_limited")
            try await airmail.advanceClock("10m")
            #expect(try await servers[0].redeemInvitation(code).status == 201)
        }
    }

    @Test func promoGuessesAreLimitedPerAccount() async throws {
        try await RecoveryFixture.with { fixture in
            let server = fixture.airmail.server
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            let code = try await admin.runMutation("promo-code", "create", "--for", "1w").json["codes"][0].string
            let guesser = try await server.createAccount()
            for _ in 1...10 {
                try await guesser.redeemPromoCode(ReferenceCodeGenerator.makeUnknownInvitationCode()).requireStatus(404)
            }
            let otherAddress = try await guesser.addDevice("Tablet").http.withHeader("X-Forwarded-For", "192.0.2.1")
            #expect(try await otherAddress.post("/v1/promo-codes/redeem", ["code": .string(code)]).status == 429)
            #expect(try await fixture.adam.redeemPromoCode(code).status == 200)
            #expect(try await fixture.openCaseInApp().status == 201)
        }
    }

    @Test func invitationGuessesDoNotBlockRecoveryKey() async throws {
        try await RecoveryFixture.with { fixture in
            try await exhaustGuessLimit(fixture.airmail.server) { _ in nil }
            let key = try await fixture.replaceRecoveryKey(with: fixture.recoveryKey)["recovery_key"].string
            #expect(try await fixture.openCaseInApp(key).status == 201)
        }
    }

    @Test func recoveryKeyGuessesDoNotBlockInvitationOrKeyReplacement() async throws {
        try await RecoveryFixture.with { fixture in
            for _ in 1...10 { try await fixture.openCaseInApp(Self.unknownRecoveryKey).requireStatus(404) }
            #expect(try await fixture.openCaseInApp().status == 429)
            #expect(try await fixture.airmail.server.redeemInvitation(fixture.adam.createInvitation()).status == 201)
            #expect(try await fixture.replaceRecoveryKey(with: fixture.recoveryKey).status == 200)
        }
    }

    @Test func keyReplacementGuessesAreLimitedPerDevice() async throws {
        try await RecoveryFixture.with { fixture in
            let guesser = try await fixture.adam.addDevice("Tablet")
            let responses = try await runConcurrently(12) { _ in
                try await fixture.replaceRecoveryKey(with: Self.unknownRecoveryKey, by: guesser)
            }
            #expect(responses.countsByStatus == ["403 recovery_key_wrong": 10, "429 rate_limited": 2])
            let key = try await fixture.replaceRecoveryKey(with: fixture.recoveryKey)["recovery_key"].string
            #expect(try await fixture.openCaseInApp(key).status == 201)
        }
    }

    @Test func mistypedCodeDoesNotCountTowardLimit() async throws {
        try await Airmail.with { airmail in
            let code = try await airmail.server.createAccount().createInvitation()
            let mistypedCode = (code.first == "2" ? "3" : "2") + code.dropFirst()
            for _ in 1...4 {
                for input in [mistypedCode, String(code.dropLast()), code + "2"] {
                    #expect(try await airmail.server.redeemInvitation(input).statusAndCode == "422 code_mistyped")
                }
            }
            #expect(try await airmail.server.redeemInvitation(code).status == 201)
        }
    }

    @Test func limitUsesAddressAppendedByTrustedProxy() async throws {
        try await Airmail.with { airmail in
            try await exhaustGuessLimit(airmail.server) { "198.51.100.\($0), 192.0.2.1" }
            #expect(try await redeemUnknownCode(airmail.server, from: "192.0.2.1").status == 429)
            #expect(try await redeemUnknownCode(airmail.server, from: "::ffff:192.0.2.1").status == 429)
            #expect(try await redeemUnknownCode(airmail.server, from: "192.0.2.2").status == 404)
        }
    }

    @Test func ipv6AddressesAreLimitedByNetworkPrefix() async throws {
        try await Airmail.with { airmail in
            try await exhaustGuessLimit(airmail.server) { "2001:db8:0:1::\($0)" }
            #expect(try await redeemUnknownCode(airmail.server, from: "2001:db8:0:1:ffff::1").status == 429)
            #expect(try await redeemUnknownCode(airmail.server, from: "2001:db8:0:2::1").status == 404)
        }
    }

    @Test func forwardedForFromUntrustedPeerIsIgnored() async throws {
        try await Airmail.with(["AIRMAIL_TRUSTED_PROXIES": "203.0.113.0/24"]) { airmail in
            try await exhaustGuessLimit(airmail.server) { "192.0.2.\($0)" }
            #expect(try await redeemUnknownCode(airmail.server, from: "192.0.2.99").status == 429)
        }
    }

    @Test func rateLimitsCanBeDisabled() async throws {
        try await Airmail.with(["AIRMAIL_RATE_LIMITS": "off"]) { airmail throws in
            #expect(
                try await runConcurrently(12) { _ in try await redeemUnknownCode(airmail.server) }.countsByStatus == [
                    "404 invitation_unknown": 12
                ])
            #expect(
                try await runConcurrently(62) { _ in try await airmail.server.public.post("/v1/accounts") }
                    .countsByStatus == ["201": 62])
        }
    }
}
