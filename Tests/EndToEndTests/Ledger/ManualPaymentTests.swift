import TestSupport
import Testing

struct ManualPaymentTests {
    @Test func paymentIsIdempotentAndRefundSkipsGrace() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            let betty = try await airmail.server.createAccount()
            func recordPayment(reference: String, duration: String, for device: Device) async throws -> String {
                try await admin.runMutation(
                    "payment", "record", device.accountID, "--reference", reference, "--for", duration
                )
                .statusAndCode
            }
            let body: JSON = ["reference": "INV 7/a", "length": .int(366 * 86400), "reason": "Bank"]
            let responses = try await runConcurrently(8) { _ in
                try await admin.http.post("/admin/v1/accounts/\(adam.accountID)/payments", body)
            }
            #expect(responses.countsByStatus == ["200": 8])
            #expect(try await recordPayment(reference: " inv 7/A", duration: "1y", for: adam) == "0")
            #expect(try await recordPayment(reference: "INV 7/a", duration: "2y", for: adam) == "1 payment_differs")
            #expect(try await recordPayment(reference: "INV 7/a", duration: "1y", for: betty) == "1 payment_differs")
            #expect(try await adam.fetchCoveredDays() == 14 + 366)

            try await airmail.advanceClock("30d")
            #expect(try await adam.fetchSubscription()["source"] == "manual")
            #expect(
                try await admin.runMutation("payment", "refund", "INV 7/a").statusAndCode == "2 confirmation_needed")
            let refunded = try await admin.runMutation("payment", "refund", "INV 7/a", "--yes").json["subscription"]
            #expect(refunded["state"] == "expired" && refunded["grace_ends_at"] == refunded["expires_at"])
            #expect(try await recordPayment(reference: "INV 7/a", duration: "1y", for: adam) == "0")
            #expect(try await adam.fetchCoveredDays() == 30)
            let moved = try await admin.runMutation("payment", "transfer", "INV 7/a", betty.accountID, "--yes")
            #expect(moved.statusAndCode == "1 payment_refunded")
        }
    }

    @Test func transferMovesRemainingTimeAndReference() async throws {
        try await Airmail.with { airmail in
            let betty = try await airmail.server.createAccount("Betty's Pixel")
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            try await admin.runMutation("payment", "record", adam.accountID, "--reference", "INV-8", "--for", "100d")
                .requireSuccess()
            try await airmail.advanceClock("24d")
            for _ in 1...2 {
                try await admin.runMutation("payment", "transfer", "inv-8", betty.accountID, "--yes").requireSuccess()
            }
            #expect(try await adam.fetchSubscription()["state"] == "expired")
            #expect(try await betty.fetchCoveredDays() == 114)

            let found = try await admin.http.post("/admin/v1/account-searches", ["text": "inv 8"])["accounts"].items
            #expect(found.map { $0["account_id"] } == [.string(betty.accountID)])
            let opened = try await admin.http.post(
                "/admin/v1/recoveries", ["recovery_key": betty.registration["recovery_key"], "reason": "Lost"])
            let answers: JSON = [
                ["kind": "payment_reference", "answer": "Inv8"], ["kind": "device_name", "answer": "Betty's Pixel"],
            ]
            let verified = try await admin.http.post(
                "/admin/v1/recoveries/\(opened["case_id"].string)/verify", ["answers": answers])
            #expect(verified["passed"] == true)
        }
    }
}
