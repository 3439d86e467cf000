import TestSupport
import Testing

struct DurationOutputTests {
    @Test func grantCommandsPrintDurationAndWarnOnMinuteSuffix() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            for (length, expectedText, expectsWarning) in [("12m", "12 minutes", true), ("12mo", "372 days", false)] {
                let commands = [
                    ["promo", "grant", adam.accountID], ["promo", "campaign", "c\(length)", "--all"],
                    ["promo-code", "create"], ["payment", "record", adam.accountID, "--reference", "INV-\(length)"],
                ]
                for command in commands {
                    let outcome = try await admin.startCommand(command + ["--for", length, "--reason", "T"])
                        .waitForExit()
                        .requireSuccess()
                    let lines = (outcome.stdout + outcome.stderr).split(separator: "\n")
                    #expect(lines.contains { $0.contains(expectedText) && !$0.hasPrefix("Warning") }, "\(command)")
                    #expect(outcome.stderr.contains("Warning: 'm' means minutes") == expectsWarning, "\(command)")
                }
            }
            let code = try await admin.runMutation("promo-code", "create", "--for", "2w").json["codes"][0].string
            let redeemed = try await admin.runCommand(
                "promo-code", "redeem", adam.accountID, "--reason", "T", stdin: code)
            #expect(redeemed.stdout.hasPrefix("Redeemed 14 days."))
        }
    }

    @Test func minuteSuffixPromptsForConfirmationBeforeGrant() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            for (answer, status, expectedGrantCount) in [("n", 1, "0"), ("y", 0, "1")] {
                let terminal = try admin.startInTerminal(
                    "promo", "grant", adam.accountID, "--for", "3m", "--reason", "T")
                try await terminal.answerPrompt("Go ahead?", with: answer)
                #expect(
                    try await terminal.waitForExit() == status
                        && terminal.normalizedText.contains("this gives 3 minutes"))
                #expect(
                    try await airmail.database.executeSQL("SELECT count(*) FROM ledger_entries WHERE source = 'promo'")
                        == expectedGrantCount)
            }
        }
    }
}
