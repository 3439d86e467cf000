import TestSupport
import Testing

struct CustomPromoCodeTests {
    @Test func customCodeIsNormalizedAndListedByLabel() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("root", as: "admin")
            let created = try await admin.runMutation(
                "promo-code", "create", "--for", "1w", "--uses", "9", "--code", "JULY-PODCAST30", "--label", "On air")
            #expect(created.json["codes"] == ["JULY-PODCAST30"])
            for input in ["JULY-PODCAST30", " july podcast 3o\n", "ju1yp0dcast\u{200B}３０"] {
                let device = try await airmail.server.createAccount()
                #expect(try await device.redeemPromoCode(input).status == 200)
                #expect(try await device.redeemPromoCode("JULYPODCAST30").statusAndCode == "409 promo_already_redeemed")
                #expect(try await device.fetchCoveredDays() == 21)
            }
            let adam = try await airmail.server.createAccount()
            try await admin.runMutation("promo-code", "redeem", adam.accountID, stdin: "julypodcast30").requireSuccess()
            let listed = try await admin.runJSONCommand("promo-code", "list")["codes"][0]
            #expect(listed["label"] == "On air" && listed["used"] == 4)
            #expect(try await !airmail.database.dumpData().contains("DCAST30"))

            #expect(try await admin.runMutation("promo-code", "disable", stdin: "julypodcast30").json["disabled"] == 1)
            #expect(try await airmail.server.createAccount().redeemPromoCode("julypodcast30").status == 410)
        }
    }

    @Test func ambiguousOrMalformedCustomCodeIsRejected() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.createOperator("root", as: "admin")
            let spellings = ["PODCAST30", "podcast-3o", "P0DCAST 30", "Podcast30"]
            let responses = try await runConcurrently(4) {
                let body: JSON = ["code": .string(spellings[$0]), "length": 60, "reason": "Podcast"]
                return try await admin.http.post("/admin/v1/promo-codes", body)
            }
            #expect(responses.countsByStatus == ["201": 1, "409 promo_code_taken": 3])

            let overlongCode = String(repeating: "A", count: 33)
            for code in ["S-A-L-E", overlongCode, "SIXTEEN-LETTERS-XY", "ÉTÉ2027X", "E\u{301}TE2027", "ЛЕТО20270"] {
                let rejectedRun = try await admin.runMutation("promo-code", "create", "--for", "1w", "--code", code)
                #expect(rejectedRun.statusAndCode == "1 invalid_field", "\(code)")
            }
            let multipleCodesRun = try await admin.runMutation(
                "promo-code", "create", "--for", "1w", "--code", "SPRING", "--count", "2")
            #expect(multipleCodesRun.status == 2)
            #expect(try await admin.runJSONCommand("promo-code", "list")["codes"].items.count == 1)
        }
    }

    @Test func guessesAreRateLimitedOnceCustomCodeExists() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            let responsesBeforeCreation = try await runConcurrently(12) {
                try await adam.redeemPromoCode("SUMMER\($0)")
            }
            #expect(responsesBeforeCreation.countsByStatus == ["422 code_mistyped": 12])

            try await admin.runMutation("promo-code", "create", "--for", "1w", "--code", "PODCAST30").requireSuccess()
            let typoResponses = try await runConcurrently(12) { _ in
                try await adam.redeemPromoCode("0123-4567-89AB-CDE5")
            }
            #expect(typoResponses.countsByStatus == ["422 code_mistyped": 12])
            let guesses = try await runConcurrently(12) { try await adam.redeemPromoCode("SUMMER\($0)") }
            #expect(guesses.countsByStatus == ["404 promo_unknown": 10, "429 rate_limited": 2])
            #expect(try await adam.redeemPromoCode("PODCAST30").statusAndCode == "429 rate_limited")
        }
    }
}
