import TestSupport
import Testing

struct SplitTests {
    @Test func secondSplitWithinYearRequiresAdminForBothAccounts() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "support")
            let responses = try await runConcurrently(5) { _ in
                try await maria.http.post("/admin/v1/accounts/\(adam.accountID)/split", ["reason": "Race"])
            }
            #expect(responses.countsByStatus == ["201": 1, "403 forbidden": 4])
            let newAccountID = try #require(responses.first { $0.status == 201 })["account_id"].string

            try await airmail.advanceClock("365d")
            #expect(try await maria.runMutation("account", "split", newAccountID).statusAndCode == "1 forbidden")
            try await airmail.createOperator("root", as: "admin").runMutation("account", "split", newAccountID)
                .requireSuccess()
            try await airmail.advanceClock("1d")
            try await maria.runMutation("account", "split", adam.accountID).requireSuccess()
            #expect(try await airmail.database.executeSQL("SELECT count(*) FROM accounts") == "4")
        }
    }

    @Test func suggestedCommandsTransferPurchaseWithoutDuplicatingTime() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            let jenny = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([
                jenny.makeCheckoutEvent(), jenny.makeSubscriptionEvent("updated", on: 30, until: 60),
                jenny.makeInvoiceEvent(1, on: 30, jenny.makeLine(30, 60)),
            ])
            let splitOutput = try await admin.runCommand("account", "split", adam.accountID, "--reason", "T")
                .requireSuccess().stdout
            #expect(splitOutput.contains("was granted 20 days"))
            #expect(splitOutput.contains("Stripe \(jenny.subscriptionID) still pays for the old account"))
            let commands = splitOutput.split(separator: "\n").map { $0.split(separator: " ").map(String.init) }
                .filter { $0.first == "airmail" }
            try #require(commands.count == 2)
            for command in commands {
                try await admin.startCommand(command.dropFirst() + ["--yes"]).waitForExit().requireSuccess()
            }

            let newAccountID = commands[0][4]
            #expect(
                try await admin.runJSONCommand("account", "show", newAccountID)["subscription"]["expires_at"]
                    == jenny.timestamp(60))
            let oldAccountOutput = try await admin.runCommand("account", "show", adam.accountID).stdout
            let newAccountOutput = try await admin.runCommand("account", "show", newAccountID).stdout
            #expect(
                oldAccountOutput.contains("It is now linked to account \(newAccountID).")
                    && oldAccountOutput.contains("transferred stripe"))
            #expect(oldAccountOutput.contains("Transfer to another account (Stripe \(jenny.subscriptionID))"))
            #expect(
                newAccountOutput.contains("Transfer from another account") && newAccountOutput.contains("Grant revoked")
            )
            #expect(try await admin.runMutation("account", "split", adam.accountID).json["purchases_left"] == [])
        }
    }
}
