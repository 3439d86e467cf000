import TestSupport
import Testing

@Suite struct GuidedRecoveryTests {
    @Test func guidedFlowIssuesCodeWithoutRevealingSecrets() async throws {
        try await Airmail.with(["AIRMAIL_RECOVERY_WAIT": "0"]) { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            try await airmail.advanceClock("70d")
            let terminal = try maria.startInTerminal("recovery", "open", "--reason", "Lost every phone")
            try await terminal.answerPrompt("(hidden):", with: String(zoe.recoveryKey.dropLast()))
            try await terminal.answerPrompt("(hidden):", with: zoe.recoveryKey)
            try await terminal.answerPrompt("created_month:", with: "last spring")
            try await terminal.answerPrompt("created_month:", with: "")
            try await terminal.answerPrompt("device_name:", with: "My iPhone 15")
            try await terminal.answerPrompt("device_name:", with: "")
            try await terminal.waitForPrompt("envelope_name:")
            for secret in [String(zoe.recoveryKey.prefix(9)), zoe.creationMonth, "Kitchen", "Lisbon"] {
                #expect(!terminal.screen.contains(secret))
            }
            try terminal.typeLine(CustomerFixture.envelopeName)
            try await terminal.answerPrompt("again? [y/N]", with: "y")
            try await terminal.answerPrompt("created_month:", with: zoe.creationMonth)
            try await terminal.answerPrompt("device_name:", with: "")
            try await terminal.answerPrompt("envelope_name:", with: CustomerFixture.envelopeName)
            try await terminal.answerPrompt("Approve it now? [y/N]", with: "y")
            #expect(try await terminal.waitForExit() == 0)
            #expect(terminal.normalizedText.contains("recovered, devices signed out"))

            #expect(terminal.screen.split(separator: "\n").filter { $0.count > 80 } == [])
            #expect(try await maria.runJSONCommand("recovery", "list")["cases"][0]["attempts_left"] == 3)
            let customerMessage = try #require(terminal.screen.split(separator: "Suggested reply").last)
            let code = try #require(customerMessage.firstMatch(of: /\n  ((?:[0-9A-Z]{4}-){3}[0-9A-Z]{4})\n/))
            #expect(try await airmail.server.redeemInvitation(String(code.1))["account_id"] == .string(zoe.accountID))
        }
    }

    @Test func guidedFlowResumesInAppCaseAndPrintsWaitEnd() async throws {
        try await Airmail.with { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let attackerCase = try await zoe.openCaseInApp(airmail)
            let ownerCase = try await zoe.openCaseInApp(airmail)
            let wrongCodeTerminal = try maria.startInTerminal("recovery", "verify", attackerCase.id)
            try await wrongCodeTerminal.answerPrompt("Case code:", with: ownerCase.code)
            #expect(try await wrongCodeTerminal.waitForExit() == 1)
            #expect(!wrongCodeTerminal.screen.contains("The questions"))

            let terminal = try maria.startInTerminal("recovery", "verify", ownerCase.id)
            try await terminal.answerPrompt("Case code:", with: ownerCase.code.lowercased())
            for (envelope, isCorrect) in [("Groceries", false), (CustomerFixture.envelopeName, true)] {
                try await terminal.answerPrompt("created_month:", with: zoe.creationMonth)
                try await terminal.answerPrompt("device_name:", with: "")
                try await terminal.answerPrompt("envelope_name:", with: envelope)
                if !isCorrect { try await terminal.answerPrompt("again? [y/N]", with: "y") }
            }
            #expect(try await terminal.waitForExit() == 0)
            for expectedText in [
                "2 attempts left", "(in 1 day) to object", "recovery approve \(ownerCase.id.prefix(8))",
                "waiting period",
            ] {
                #expect(terminal.normalizedText.contains(expectedText))
            }
        }
    }

    @Test func approvalPromptRepeatsWhenAdminReasonIsAdded() async throws {
        try await Airmail.with(["AIRMAIL_RECOVERY_WAIT": "0"]) { airmail in
            let zoe = try await CustomerFixture(airmail)
            let omar = try await airmail.createOperator("omar", as: "admin")
            try await zoe.phone.http.post("/v1/recovery-key", ["recovery_key": .string(zoe.recoveryKey)]).requireStatus(
                200)
            let id = try await omar.openVerifiedCase(for: zoe)
            let terminal = try omar.startInTerminal("recovery", "approve", id, "--reason", "Owner")
            try await terminal.waitForPrompt("[y/N]")
            #expect(terminal.normalizedText.contains("key has been replaced"))
            try await zoe.phone.http.post("/v1/recoveries/\(id)/object").requireStatus(204)
            try terminal.typeLine("y")
            try await terminal.waitForPrompt("has objected")
            try await terminal.answerPrompt("[y/N]", with: "")
            #expect(try await terminal.waitForExit() == 1)
            #expect(try await omar.runJSONCommand("recovery", "show", id)["status"] == "verified")
        }
    }

    @Test func twoPersonRuleDefersApprovalToOtherOperator() async throws {
        try await Airmail.with(["AIRMAIL_TWO_PERSON": "true", "AIRMAIL_RECOVERY_WAIT": "0"]) { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let id = try await maria.openVerifiedCase(for: zoe)
            let verifierTerminal = try maria.startInTerminal("recovery", "verify", id)
            try await verifierTerminal.waitForPrompt("Suggested reply")
            #expect(try await verifierTerminal.waitForExit() == 0)
            #expect(verifierTerminal.normalizedText.contains("other than maria can approve it now"))

            let second = try await airmail.createOperator("sam", as: "support").startInTerminal(
                "recovery", "verify", id, "--reason", "Ticket 1")
            try await second.answerPrompt("Approve it now? [y/N]", with: "y")
            #expect(try await second.waitForExit() == 0)
            #expect(
                second.normalizedText.contains("quoting it proves nothing")
                    && second.normalizedText.contains("Its code is"))
        }
    }

    @Test func keyOnlyApprovalPromptsForCaseCode() async throws {
        try await Airmail.with { airmail in
            let key = try await airmail.server.createAccount("iPhone").registration["recovery_key"]
            let attackerCase = try await airmail.server.public.post("/v1/recoveries", ["recovery_key": key])
                .requireStatus(201)
            let ownerCase = try await airmail.server.public.post("/v1/recoveries", ["recovery_key": key]).requireStatus(
                201)
            let omar = try await airmail.createOperator("omar", as: "admin")
            try await airmail.advanceClock("7d")

            let wrongCodeTerminal = try omar.startInTerminal("recovery", "verify", attackerCase["case_id"].string)
            try await wrongCodeTerminal.answerPrompt("Case code:", with: ownerCase["case_code"].string)
            #expect(try await wrongCodeTerminal.waitForExit() == 1)

            let terminal = try omar.startInTerminal(
                "recovery", "verify", ownerCase["case_id"].string, "--reason", "Ticket 1")
            try await terminal.answerPrompt("Case code:", with: ownerCase["case_code"].string)
            try await terminal.answerPrompt("Approve it now? [y/N]", with: "y")
            #expect(try await terminal.waitForExit() == 0)
            #expect(
                terminal.normalizedText.contains("rests on the key alone")
                    && terminal.normalizedText.contains("It has no code"))
        }
    }

    @Test func adminOnlyOrClosedCaseFailsBeforeAnyPrompt() async throws {
        try await Airmail.with(["AIRMAIL_RECOVERY_WAIT": "0"]) { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let id = try await maria.openVerifiedCase(for: zoe)
            func runRejectedCommand(_ subcommand: String) async throws -> String {
                let terminal = try maria.startInTerminal("recovery", subcommand, id, "--reason", "Ticket 1")
                #expect(try await terminal.waitForExit() == 1)
                #expect(!terminal.normalizedText.contains("[y/N]"))
                #expect(terminal.screen.split(separator: "\n").filter { $0.count > 80 } == [])
                return terminal.normalizedText
            }
            try await zoe.phone.http.post("/v1/recoveries/\(id)/object").requireStatus(204)
            #expect(try await runRejectedCommand("approve").contains("Only an admin can decide"))
            #expect(try await runRejectedCommand("undo").contains("requires the admin role"))
            try await maria.runJSONCommand("recovery", "deny", id, "--reason", "Ticket 1", "--yes")
            #expect(try await runRejectedCommand("approve").contains("has ended (denied)"))
        }
    }

    @Test func viewerRoleIsRejectedBeforeKeyPrompt() async throws {
        try await Airmail.with { airmail in
            let terminal = try await airmail.createOperator("vera", as: "viewer").startInTerminal(
                "recovery", "open", "--reason", "Lost")
            #expect(try await terminal.waitForExit() == 1)
            #expect(terminal.normalizedText.contains("support role") && !terminal.normalizedText.contains("(hidden)"))
        }
    }
}
