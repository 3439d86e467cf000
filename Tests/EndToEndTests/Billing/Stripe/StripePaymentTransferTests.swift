import TestSupport
import Testing

/// Day offsets count from `StripeCustomer.start`, so the current time is day 40.
@Suite struct StripePaymentTransferTests {
    @Test func unusedCreditTransfersInFull() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await airmail.server.createAccount()
            let plan = StripeCustomer(account: adam.accountID)
            let pass = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([
                plan.makeInvoiceEvent(1, on: -1, plan.makeLine(-1, 41), includesAccount: true),
                pass.makeOrderEvent(on: 0, length: "30d"),
            ])
            let ada = try await airmail.createOperator("ada", as: "admin")
            let terminal = try ada.startInTerminal(
                "billing", "link", pass.sessionID, betty.accountID, "--transfer", "--reason", "?")
            try await terminal.answerPrompt("[y/N]", with: "n")
            #expect(try await terminal.waitForExit() == 1)
            #expect(try await adam.fetchSubscriptionField("expires_at") != plan.timestamp(41))
            try await ada.runJSONCommand(
                "billing", "link", pass.sessionID, betty.accountID, "--transfer", "--reason", "A call")
            #expect(try await adam.fetchSubscriptionField("expires_at") == plan.timestamp(41))
            #expect(try await (betty.fetchSubscriptionField("expires_at").int - pass.start) / 86400 == 70)
        }
    }

    @Test func unmatchedCreditStartsAtLinkTime() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let jenny = StripeCustomer()
            try await airmail.server.deliverStripeEvents([jenny.makeOrderEvent(on: 5, length: "30d")])
            try await airmail.createOperator("ada", as: "admin")
                .runJSONCommand("billing", "link", jenny.sessionID, adam.accountID, "--reason", "A call")
            #expect(try await (adam.fetchSubscriptionField("expires_at").int - jenny.start) / 86400 == 70)
        }
    }
}
