import Foundation
import TestSupport
import Testing

@Suite struct GatewayTests {
    private func makeGatewayClient(_ airmail: Airmail, _ token: String, method: String? = "POST") -> HTTPClient {
        airmail.server.internal.withBearerToken(token).withHeader("X-Airmail-Service-Key", airmail.serviceKey)
            .withHeader(
                "X-Forwarded-Method", method)
    }

    @Test func introspectionReturnsScopeOnlyForActiveTokens() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let basic = airmail.server.internal.withHeader(
                "Authorization", "Basic " + Data("sync:\(airmail.serviceKey)".utf8).base64EncodedString())
            func introspectToken(_ form: String, as caller: HTTPClient) async throws -> TestResponse {
                try await caller.send("POST", "/oauth/introspect", bytes: form.utf8)
            }
            let form = "token_type_hint=access_token&token=\(adam.token.replacing("_", with: "%5F"))"
            for caller in [basic, airmail.server.sync] {
                #expect(
                    try await introspectToken(form, as: caller).json
                        == [
                            "active": true, "sub": .string(adam.accountID), "device_id": .string(adam.id),
                            "member_id": .string(adam.memberID),
                            "scope": "sync:read sync:write", "plan": .null,
                        ])
            }
            try await airmail.advanceClock("14d")
            #expect(try await introspectToken(form, as: basic)["scope"] == "sync:read")
            try await adam.http.delete("/v1/devices/\(adam.id)?confirm=true").requireStatus(204)
            for form in [form, "token=", "token=%ff%"] {
                #expect(try await introspectToken(form, as: basic).json == ["active": false])
            }
            for form in ["", "token=a&token=b"] {
                #expect(try await introspectToken(form, as: basic).statusAndCode == "400 malformed_request")
            }
            #expect(
                try await introspectToken(form, as: airmail.server.internal.withBearerToken(adam.token)).statusAndCode
                    == "401 unauthorized")
        }
    }

    @Test func introspectionChallengeMatchesAuthorizationScheme() async throws {
        try await Airmail.with { airmail in
            func introspectToken(as authorization: String) async throws -> TestResponse {
                try await airmail.server.internal.withHeader("Authorization", authorization)
                    .send("POST", "/oauth/introspect", bytes: "token=x".utf8)
            }
            for login in ["sync:ams_wrong", "no colon"].map({ Data($0.utf8).base64EncodedString() }) + ["%%%"] {
                let response = try await introspectToken(as: "Basic \(login)")
                #expect(response.statusAndCode == "401 unauthorized" && response["error"] == "invalid_client")
                #expect(response["error_description"] == response["detail"])
                #expect(response.headers["www-authenticate"] == #"Basic realm="airmail""#)
                #expect(response.headers["content-type"] == "application/json")
            }
            #expect(try await introspectToken(as: "Bearer ams_wrong").headers["www-authenticate"] == "Bearer")
        }
    }

    @Test func gatewayAllowsOnlyReadsForExpiredAccount() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let authorizedResponse = try await makeGatewayClient(airmail, adam.token).get("/v1/auth").requireStatus(200)
            #expect(
                ["account", "device", "access"].map { authorizedResponse.headers["x-airmail-\($0)"] } == [
                    adam.accountID, adam.id, "full",
                ])
            try await airmail.advanceClock("14d")
            let cases = [
                ("GET", "", 200), ("HEAD", "", 200), ("OPTIONS", "", 200), ("POST", "", 402), ("get", "", 402),
                (nil, "", 402),
                ("POST", "?need=read", 200), ("GET", "?need=write", 402), ("GET", "?need=all", 422),
            ]
            for (method, query, status) in cases {
                #expect(
                    try await makeGatewayClient(airmail, adam.token, method: method).get("/v1/auth" + query).status
                        == status,
                    "\(method ?? "") \(query)")
            }
        }
    }

    @Test func gatewayErrorsSetStatusAndProblemHeader() async throws {
        try await RecoveryFixture.with { fixture in
            let airmail = fixture.airmail
            let betty = try await fixture.adam.addDevice("Betty")
            try await fixture.adam.revokeDevice(betty).requireStatus(204)
            let skewedClient = makeGatewayClient(airmail, fixture.adam.token).withHeader(
                "X-Airmail-Client-Timestamp", "1")
            #expect(try await skewedClient.get("/v1/auth?clock=skip").status == 200)
            try await fixture.performAccountAction("freeze")
            let anonymous = makeGatewayClient(airmail, "").withHeader("Authorization", nil)
            let cases = [
                (makeGatewayClient(airmail, betty.token), "401 device_revoked"),
                (makeGatewayClient(airmail, "amd_0"), "401 token_unknown"),
                (anonymous, "401 unauthorized"), (makeGatewayClient(airmail, fixture.adam.token), "403 account_frozen"),
                (skewedClient, "418 clock_skew"),
                (anonymous.withHeader("X-Airmail-Service-Key", "ams_0"), "500 gateway_misconfigured"),
                (skewedClient.withHeader("X-Airmail-Service-Key", nil), "500 gateway_misconfigured"),
            ]
            for (caller, outcome) in cases {
                let response = try await caller.get("/v1/auth")
                #expect(response.statusAndCode == outcome)
                #expect(
                    response.headers["x-airmail-problem"] == response.text
                        && response.headers["x-airmail-account"] == nil)
            }
        }
    }
}
