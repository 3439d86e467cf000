import TestSupport
import Testing

@Suite struct SupportCommandTests {
    @Test func accountShowFitsTerminalWidthAndUsesServerClock() async throws {
        try await Airmail.with { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let wideNameDevice = try await zoe.phone.addDevice(String(repeating: "電話", count: 40))
            try await wideNameDevice.revokeDevice(wideNameDevice.addDevice("Old")).requireStatus(204)
            let id = try await maria.openCase(with: zoe.recoveryKey)
            try await maria.runJSONCommand("account", "note", zoe.accountID, "Will call back")
            try await airmail.advanceClock("3d")

            let terminal = try maria.startInTerminal("account", "show", String(zoe.accountID.prefix(8)))
            #expect(try await terminal.waitForExit() == 0)
            let lines = terminal.screen.split(separator: "\n")
            #expect(lines.filter { $0.count + $0.count { "電話".contains($0) } > 80 } == [])
            #expect(lines.contains { $0.hasPrefix(wideNameDevice.id.prefix(8)) && $0.contains(zoe.phone.id.prefix(8)) })
            for part in [
                "(3 days ago)", "(in 11 days)", "^ today", String(id.prefix(8)), "Will call back", "do not share",
            ] {
                #expect(terminal.normalizedText.contains(part))
            }
            #expect(!terminal.screen.contains("\u{1B}"))
            let coloured = try maria.startInTerminal("account", "show", zoe.accountID, useColor: true)
            try await coloured.waitForExit()
            #expect(coloured.screen.contains("\u{1B}[32mactive"))
        }
    }

    @Test func outputEscapesControlAndBidiCharacters() async throws {
        try await Airmail.with { airmail in
            let maria = try await airmail.createOperator("maria", as: "support")
            let device = try await airmail.server.createAccount("Ann\u{202E}enohp\u{2066}")
            let controlSequenceText = "\u{1B}[2J\u{9B}1A\rFrozen\u{202E}"
            try await maria.runJSONCommand(
                "account", "note", device.accountID, controlSequenceText, "--reason", controlSequenceText)
            for arguments in [
                ["account", "show", device.accountID], ["account", "show", device.accountID, "--json"],
                ["account", "history", device.accountID], ["audit", "list"], ["audit", "list", "--csv"],
                ["device", "revoke", device.id, "--reason", "Unasked"],
            ] {
                let outcome = try await maria.startCommand(arguments).waitForExit()
                let printed = outcome.stdout + outcome.stderr
                #expect(printed.lowercased().contains("202e"), "\(arguments)")
                #expect(
                    !printed.unicodeScalars.contains { "\u{1B}\u{9B}\r\u{202E}\u{2066}".unicodeScalars.contains($0) })
            }
        }
    }

    @Test func csvOutputEscapesFormulas() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("@maria", as: "support")
            for (reason, cell) in [
                ("=1+1", "'=1+1"), ("+1", "'+1"), ("-1", "'-1"), (" =A1", " '=A1"), ("a;=A1", #""a;'=A1""#),
                ("=\u{301}A1", "'=\u{301}A1"), ("Said \"no\", twice\nand left", "\"Said \"\"no\"\", twice\nand left\""),
            ] {
                try await maria.runJSONCommand("account", "note", adam.accountID, "--reason", reason)
                let csv = try await maria.runCommand(
                    "audit", "list", "--account", adam.accountID, "--limit", "1", "--csv"
                )
                .stdout
                #expect(csv.hasPrefix("at,operator,action,account_id,outcome,reason\n"))
                #expect(csv.hasSuffix(",'@maria,account.note,\(adam.accountID),done,\(cell)\n"), "\(csv)")
            }
        }
    }

    @Test func deviceRevokeRequiresConfirmation() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "support")
            #expect(try await maria.runCommand("device", "revoke", adam.id, "--reason", "Stolen").status == 2)
            let terminal = try maria.startInTerminal("device", "revoke", adam.id, "--reason", "Stolen")
            try await terminal.answerPrompt("[y/N]", with: "n")
            #expect(try await terminal.waitForExit() == 1)
            #expect(terminal.normalizedText.contains("It is the last one"))
            #expect(try await adam.validateToken()["valid"] == true)
            try await maria.runJSONCommand("device", "revoke", adam.id, "--reason", "Stolen", "--yes")
            #expect(try await adam.validateToken()["valid"] == false)
        }
    }

    @Test func accountListPaginatesAndAuditListFilters() async throws {
        try await Airmail.with { airmail in
            let maria = try await airmail.createOperator("maria", as: "support")
            let vera = try await airmail.createOperator("v&a+", as: "viewer")
            let adam = try await airmail.server.createAccount()
            let betty = try await airmail.server.createAccount()
            let firstPage = try await maria.runJSONCommand("account", "list", "--limit", "1")
            let secondPage = try await maria.runJSONCommand("account", "list", "--after", firstPage["cursor"].string)
            #expect(
                (firstPage["accounts"].items + secondPage["accounts"].items).map { $0["account_id"] }
                    == [betty, adam].map { .string($0.accountID) })

            #expect(try await maria.runCommand("account", "note", adam.accountID).status == 2)
            let advancedTime = try await airmail.advanceClock("3d")
            #expect(
                try await vera.runCommand("account", "freeze", adam.accountID, "--reason", "Why not", "--json")
                    .statusAndCode
                    == "1 forbidden")
            for filter in [
                ["--operator", vera.name], ["--account", adam.accountID],
                ["--since", "\(advancedTime)", "--operator", vera.name],
            ] {
                let entries = try await maria.startCommand(["audit", "list", "--json"] + filter).waitForExit().json[
                    "entries"
                ]
                .items
                #expect(entries.map { [$0["outcome"], $0["reason"]] } == [["forbidden", "Why not"]])
            }
            let earlier = try await maria.runJSONCommand("audit", "list", "--until", "\(advancedTime - 86400)")[
                "entries"
            ].items
            #expect(earlier.map { $0["action"] } == ["account.list", "account.list"])
        }
    }
}
