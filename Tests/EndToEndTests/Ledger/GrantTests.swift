import TestSupport
import Testing

struct GrantTests {
    @Test func grantsStackAfterTrial() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "support")
            let grant = try await maria.grantTime("1mo", to: adam)
            try await maria.grantTime("1mo", to: adam)
            #expect(try await adam.fetchCoveredDays() == 14 + 62)
            #expect(try await adam.fetchSubscription()["source"] == "trial")
            let found = try await maria.http.post("/admin/v1/account-searches", ["text": .string(grant)])
            #expect(found["accounts"][0]["account_id"] == .string(adam.accountID))

            try await airmail.advanceClock("20d")
            #expect(try await adam.fetchSubscription()["source"] == "promo")
            #expect(try await maria.runMutation("promo", "revoke", grant).statusAndCode == "2 confirmation_needed")
            #expect(
                try await maria.runMutation("promo", "revoke", String(grant.prefix(8)), "--yes").statusAndCode == "0")
            #expect(try await adam.fetchCoveredDays() == 20 + 31)
            let output = try await maria.runCommand("account", "show", adam.accountID).requireSuccess().stdout
            #expect(output.contains("\(grant.prefix(8))  revoked grant of 31 days by maria"))
            #expect(output.contains("Banked: 31 days"))
            try await airmail.advanceClock("32d")
            #expect(try await adam.validateToken()["state"] == "grace")
        }
    }

    @Test func supportAllowanceIsSharedPerAccountAndYear() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "support")
            let omar = try await airmail.createOperator("omar", as: "support")
            let admin = try await airmail.createOperator("root", as: "admin")
            let id = adam.accountID
            let supportGrantID = try await maria.grantTime("3mo", to: adam)
            #expect(try await omar.runMutation("promo", "grant", id, "--for", "1m").statusAndCode == "1 forbidden")
            try await omar.runMutation("promo", "revoke", supportGrantID, "--yes").requireSuccess()
            for terms in [["--forever", "--yes"], ["--until", "2099-01-01"], ["--for", "94d"]] {
                #expect(
                    try await omar.runMutation("promo", "grant", id, terms[0], terms[1]).statusAndCode == "1 forbidden")
            }
            let adminGrantID = try await admin.grantTime("1y", to: adam)
            #expect(try await omar.runMutation("promo", "revoke", adminGrantID, "--yes").statusAndCode == "1 forbidden")

            let responses = try await runConcurrently(10) { _ in
                try await omar.http.post(
                    "/admin/v1/accounts/\(id)/grants", ["length": .int(31 * 86400), "reason": "Race"])
            }
            #expect(responses.countsByStatus == ["201": 3, "403 forbidden": 7])
            try await airmail.advanceClock("365d")
            #expect(try await maria.runMutation("promo", "grant", id, "--for", "1d").statusAndCode == "1 forbidden")
            try await airmail.advanceClock("1d")
            try await maria.grantTime("93d", to: adam)
        }
    }

    @Test func permanentGrantActivatesAccountWithoutTrialOrExpiry() async throws {
        try await Airmail.with(["AIRMAIL_TRIAL": "0"]) { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            #expect(try await adam.validateToken()["access"] == "read_only")
            let response = try await admin.runMutation("promo", "grant", adam.accountID, "--forever").json
            #expect(response["subscription"]["expires_at"] == .null && response["subscription"]["source"] == "promo")
            #expect(try await adam.validateToken()["access"] == "full")
            try await admin.runMutation("promo", "revoke", response["grant_id"].string, "--yes").requireSuccess()
            #expect(try await adam.validateToken()["state"] == "expired")
        }
    }

    @Test func invalidGrantTermsAreRejected() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            let terms: [[String: JSON]] = [
                [:], ["length": 0], ["length": .int(.max)], ["until": .int(.min)], ["until": .int(.max)],
                ["length": 5, "forever": true],
            ]
            for fields in terms {
                let body = JSON.object(fields.merging(["reason": "Test"]) { $1 })
                let response = try await admin.http.post("/admin/v1/accounts/\(adam.accountID)/grants", body)
                #expect(response.statusAndCode == "422 invalid_field")
            }
            #expect(try await admin.runMutation("promo", "grant", adam.accountID, "--until", "03/04/2037").status == 2)
            #expect(try await adam.fetchCoveredDays() == 14)
        }
    }

    @Test func splitCreatesSeparateAccountWithRemainingTimeAndRecoveryKey() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "support")
            try await maria.grantTime("30d", to: adam)
            let split = try await maria.runMutation("account", "split", adam.accountID).requireSuccess().json
            let betty = try Device(
                await airmail.server.redeemInvitation(split["code"].string).requireStatus(201).json, on: airmail.server)
            #expect(.string(betty.accountID) == split["account_id"] && betty.accountID != adam.accountID)
            #expect(try await betty.fetchSubscription()["expires_at"] == adam.fetchSubscription()["expires_at"])
            #expect(try await betty.fetchDevices().count == 1)
            #expect(try await betty.addDevice("Tablet", kind: "device").registration["recovery_key"] == .missing)
            let recovery = try await airmail.server.public.post(
                "/v1/recoveries", ["recovery_key": betty.registration["recovery_key"]])
            #expect(recovery.status == 201)

            try await airmail.createOperator("root", as: "admin").grantTime("1y", to: adam)
            #expect(try await maria.runMutation("account", "split", adam.accountID).statusAndCode == "1 forbidden")
            #expect(try await airmail.database.executeSQL("SELECT count(*) FROM accounts") == "2")
        }
    }
}
