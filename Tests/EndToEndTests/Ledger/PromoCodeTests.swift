import TestSupport
import Testing

struct PromoCodeTests {
    @Test func concurrentRedemptionsRespectUseLimit() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("root", as: "admin")
            let code = try await admin.runMutation("promo-code", "create", "--for", "1w", "--uses", "3").json["codes"][
                0
            ]
            .string
            let devices = try await runConcurrently(12) { _ in try await airmail.server.createAccount() }
            let responses = try await runConcurrently(12) {
                try await devices[$0].redeemPromoCode(" " + code.lowercased())
            }
            #expect(responses.countsByStatus == ["200": 3, "410 promo_exhausted": 9])
            for (device, response) in zip(devices, responses) where response.status == 200 {
                #expect(try await device.redeemPromoCode(code).statusAndCode == "409 promo_already_redeemed")
                #expect(try await device.fetchCoveredDays() == 21)
            }
            #expect(try await admin.runJSONCommand("promo-code", "list")["codes"][0]["used"] == 3)
            #expect(try await !airmail.database.dumpData().contains(code))
        }
    }

    @Test(arguments: [("used = uses", "410 promo_exhausted"), ("disabled_at = now()", "410 promo_expired")])
    func codeClosedDuringRedemptionGrantsNothing(assignment: String, expectedError: String) async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("root", as: "admin")
            let issued = try await admin.runMutation("promo-code", "create", "--for", "1w", "--uses", "3").json
            let adam = try await airmail.server.createAccount()
            // Commits only once the redemption, which has read the code as open, waits for the row.
            async let closure = airmail.database.executeSQL(
                """
                DO $$ BEGIN
                    UPDATE promo_codes SET \(assignment);
                    FOR attempt IN 1..3000 LOOP
                        IF EXISTS (SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid)))
                        THEN RETURN; END IF;
                        PERFORM pg_sleep(0.02);
                    END LOOP;
                    RAISE 'No transaction waited for the promo code.';
                END $$
                """)
            try await waitUntil("the code is locked") {
                try await airmail.database.executeSQL("SELECT xmax::text <> '0' FROM promo_codes") == "t"
            }
            #expect(try await adam.redeemPromoCode(issued["codes"][0].string).statusAndCode == expectedError)
            _ = try await closure
            #expect(try await adam.fetchCoveredDays() == 14)
        }
    }

    @Test func expiredOrDisabledCodeIsRejected() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            let maria = try await airmail.createOperator("maria", as: "support")
            #expect(try await maria.runMutation("promo-code", "create", "--for", "1d").statusAndCode == "1 forbidden")
            let expiry = String(currentUnixTime() + 86400)
            let batch = try await admin.runMutation(
                "promo-code", "create", "--for", "1y", "--count", "3", "--expires", expiry
            ).json
            let codes = try batch["codes"].items.map { try $0.string }

            try await maria.runMutation("promo-code", "redeem", adam.accountID, stdin: codes[0]).requireSuccess()
            #expect(try await admin.runMutation("promo-code", "disable", stdin: codes[1]).json["disabled"] == 1)
            #expect(try await adam.redeemPromoCode(codes[1]).statusAndCode == "410 promo_expired")
            try await airmail.advanceClock("1d")
            #expect(try await adam.redeemPromoCode(codes[2]).statusAndCode == "410 promo_expired")
            #expect(
                try await admin.runMutation("promo-code", "disable", batch["batch_id"].string).json["disabled"] == 2)
            #expect(try await adam.fetchCoveredDays() == 14 + 366)
        }
    }

    @Test func rateLimitCountsGuessesButNotTypos() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let typoResponses = try await runConcurrently(12) { _ in try await adam.redeemPromoCode("ABCD") }
            #expect(typoResponses.countsByStatus == ["422 code_mistyped": 12])
            let guesses = try await runConcurrently(12) { _ in
                try await adam.redeemPromoCode(ReferenceCodeGenerator.makeUnknownInvitationCode())
            }
            #expect(guesses.countsByStatus == ["404 promo_unknown": 10, "429 rate_limited": 2])
        }
    }
}
