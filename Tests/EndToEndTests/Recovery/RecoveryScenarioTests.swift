import TestSupport
import Testing

/// Runs complete recovery cases through the non-interactive CLI commands.
@Suite struct RecoveryScenarioTests {
    @Test func customerWithoutDevicesRecoversAccount() async throws {
        try await Airmail.with { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let pasted = "\n“\(zoe.recoveryKey.lowercased().prefix(20))\r\n\(zoe.recoveryKey.dropFirst(20))”.\r\n"
            let opened = try await maria.runJSONCommand(
                "recovery", "open", "--reason", "Lost every phone", stdin: pasted)
            #expect(opened["account_id"] == .string(zoe.accountID))
            let id = String(try opened["case_id"].string.prefix(8))
            #expect(try await maria.runCommand("recovery", "show", id).stdout.contains("envelope_name"))
            #expect(try await maria.approveCase(id).statusAndCode == "1 recovery_unverified")

            let answers = "\u{FEFF}created_month = \(zoe.creationMonth)\r\n\r\ndevice_name=zoes kitchen=tablet"
            #expect(
                try await maria.runJSONCommand("recovery", "verify", id, stdin: answers) == [
                    "passed": true, "attempts_left": 3,
                ])
            #expect(try await maria.approveCase(id).statusAndCode == "1 recovery_waiting")
            #expect(try await maria.approveCase(id, "--waive-wait").statusAndCode == "1 forbidden")
            try await airmail.advanceClock("24h")
            let firstCode = try await maria.approveCase(id).requireSuccess().json["code"].string
            let code = try await maria.runJSONCommand("recovery", "reissue", id, "--reason", "Never arrived")["code"]
                .string

            #expect(try await airmail.server.redeemInvitation(firstCode).status == 410)
            let recoveredDevice = try Device(
                await airmail.server.redeemInvitation(code).requireStatus(201).json, on: airmail.server)
            #expect(try await recoveredDevice.validateToken()["account_id"] == .string(zoe.accountID))
            #expect(try await zoe.phone.validateToken()["valid"] == false)
            let secondOpen = try await maria.runCommand(
                "recovery", "open", "--reason", "Again", "--json", stdin: zoe.recoveryKey)
            #expect(secondOpen.statusAndCode == "1 recovery_key_unknown")
            #expect(try await maria.runJSONCommand("recovery", "list")["cases"] == [])
            #expect(try await maria.runJSONCommand("recovery", "list", "--ended")["cases"][0]["status"] == "completed")
        }
    }

    @Test func ownerRecoversAfterIntruderRevokesDeviceAndReplacesKey() async throws {
        try await Airmail.with { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let omar = try await airmail.createOperator("omar", as: "admin")
            let intruder = try await zoe.phone.addDevice("Intruder", kind: "device")
            try await intruder.revokeDevice(zoe.phone).requireStatus(204)
            try await zoe.setEnvelopes(["Nothing to see"], on: airmail)
            try await intruder.http.post("/v1/recovery-key").requireStatus(200)
            try await airmail.advanceClock("31d")

            let id = try await maria.openVerifiedCase(for: zoe)
            try await intruder.http.post("/v1/recoveries/\(id)/object").requireStatus(204)
            try await maria.runJSONCommand("account", "freeze", zoe.accountID, "--reason", "An intruder is inside")
            #expect(try await intruder.validateToken()["reason"] == "frozen")
            #expect(try await maria.approveCase(id).statusAndCode == "1 forbidden")

            let unconfirmedRun = try await omar.runCommand(
                "recovery", "approve", id, "--waive-wait", "--reason", "Owner")
            #expect(unconfirmedRun.status == 2 && unconfirmedRun.stderr.contains("has been replaced"))
            let code = try await omar.approveCase(id, "--waive-wait").requireSuccess().json["code"].string
            let recoveredDevice = try Device(
                await airmail.server.redeemInvitation(code).requireStatus(201).json, on: airmail.server)
            try await maria.runJSONCommand("account", "unfreeze", zoe.accountID, "--reason", "Recovered")
            #expect(try await intruder.validateToken()["reason"] == "revoked")
            #expect(try await recoveredDevice.validateToken()["access"] == "read_only")
        }
    }

    @Test func stolenKeyWithoutAnswersFailsVerification() async throws {
        try await Airmail.with { airmail in
            let zoe = try await CustomerFixture(airmail)
            let omar = try await airmail.createOperator("omar", as: "admin")
            let id = try await omar.openCase(with: zoe.recoveryKey)
            for malformedInput in ["", "Holiday in Lisbon"] {
                let outcome = try await omar.runCommand("recovery", "verify", id, stdin: malformedInput)
                #expect(outcome.status == 2 && !outcome.stderr.contains("Lisbon"))
            }
            for attemptsLeft in [2, 1, 0] {
                let guesses = "created_month=\(zoe.creationMonth)\ndevice_name=iPhone\nenvelope_name=Groceries\n"
                let outcome = try await omar.runCommand("recovery", "verify", id, "--json", stdin: guesses)
                #expect(outcome.status == 1 && outcome.json == ["passed": false, "attempts_left": .int(attemptsLeft)])
            }
            #expect(
                try await omar.runCommand("recovery", "verify", id, "--json", stdin: zoe.answers).statusAndCode
                    == "1 recovery_closed")
            #expect(try await omar.approveCase(id, "--waive-wait").statusAndCode == "1 recovery_closed")
            #expect(try await zoe.phone.validateToken()["access"] == "full")
        }
    }

    @Test func ownerAnswersCannotVerifyAttackerCase() async throws {
        try await Airmail.with(["AIRMAIL_RECOVERY_WAIT": "0"]) { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let attackerCase = try await zoe.openCaseInApp(airmail)
            let ownerCase = try await zoe.openCaseInApp(airmail)
            for caseCodeArguments in [[], ["--case-code", ownerCase.code]] {
                let wrongCodeProcess = try await maria.startCommand(
                    ["recovery", "verify", attackerCase.id, "--json"] + caseCodeArguments, stdin: zoe.answers)
                #expect(try await wrongCodeProcess.waitForExit().statusAndCode == "1 case_code_wrong")
            }
            #expect(
                try await maria.runCommand("account", "find", ownerCase.code).stdout.contains(
                    "verify \(ownerCase.id.prefix(8))"))
            try await maria.runJSONCommand(
                "recovery", "verify", ownerCase.id, "--case-code", ownerCase.code, stdin: zoe.answers)
            #expect(try await maria.approveCase(ownerCase.id).requireSuccess().json["code"] == .null)
            #expect(
                try await attackerCase.claimant.post("/v1/recoveries/\(attackerCase.id)/claim").statusAndCode
                    == "409 recovery_pending")

            #expect(try await maria.runCommand("recovery", "deny", attackerCase.id, "--reason", "Not hers").status == 2)
            try await maria.runJSONCommand("recovery", "deny", attackerCase.id, "--reason", "Not hers", "--yes")
            #expect(
                try await attackerCase.claimant.post("/v1/recoveries/\(attackerCase.id)/claim").statusAndCode
                    == "410 recovery_closed")
            #expect(try await ownerCase.claimant.post("/v1/recoveries/\(ownerCase.id)/claim").status == 201)
        }
    }

    @Test func concurrentApprovalsIssueOneCode() async throws {
        try await Airmail.with(["AIRMAIL_RECOVERY_WAIT": "0"]) { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let id = try await maria.openVerifiedCase(for: zoe)
            let outcomes = try await runConcurrently(3) { _ in try await maria.approveCase(id, "--keep-devices") }
            #expect(
                outcomes.map(\.statusAndCode).sorted() == ["0"]
                    + Array(repeating: "1 recovery_already_approved", count: 2))
            let code = try #require(outcomes.first { $0.status == 0 }).json["code"].string
            try await airmail.server.redeemInvitation(code).requireStatus(201)
            #expect(try await zoe.phone.fetchDevices().count == 2)
        }
    }
}
