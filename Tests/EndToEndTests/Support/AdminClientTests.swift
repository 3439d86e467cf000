import Foundation
import TestSupport
import Testing

@Suite struct AdminClientTests {
    private let loggedOutEnvironment: [String: String?] = ["AIRMAIL_URL": nil, "AIRMAIL_OPERATOR_KEY": nil]

    @Test func commonErrorsPrintOneLineMessage() async throws {
        try await Airmail.with { airmail in
            let zoe = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            func expectFailure(
                _ arguments: [String], _ settings: [String: String?] = [:], stdin: String = "",
                result expectedResult: String,
                messageContaining expectedMessage: String
            ) async throws {
                let plain = try await maria.startCommand(arguments, environment: settings, stdin: stdin).waitForExit()
                #expect(expectedResult.hasPrefix("\(plain.status) ") && plain.stdout.isEmpty)
                #expect(
                    plain.stderr.split(separator: "\n").count == 1 && plain.stderr.contains(expectedMessage), "\(plain)"
                )
                #expect(!plain.stderr.contains(maria.key) && !plain.stderr.contains(zoe.recoveryKey.prefix(9)))
                let json = try await maria.startCommand(arguments + ["--json"], environment: settings, stdin: stdin)
                    .waitForExit()
                #expect(json.statusAndCode == expectedResult)
            }
            let list = ["account", "list"]
            try await expectFailure(
                list, ["AIRMAIL_OPERATOR_KEY": "amo_wrong"], result: "1 unauthorized", messageContaining: "not known")
            try await expectFailure(
                list, ["AIRMAIL_OPERATOR_KEY": "amo_a\nb"], result: "1 invalid_settings", messageContaining: "amo_")
            try await expectFailure(
                list, ["AIRMAIL_URL": maria.key], result: "1 invalid_settings", messageContaining: "AIRMAIL_URL")
            try await expectFailure(
                list, ["AIRMAIL_URL": airmail.server.public.url], result: "1 not_found", messageContaining: "internal")
            try await expectFailure(
                list, loggedOutEnvironment, result: "1 not_logged_in", messageContaining: "airmail login")
            try await expectFailure(
                ["account", "show", zoe.recoveryKey], result: "2 wrong_usage", messageContaining: "first 8")
            try await expectFailure(
                ["account", "freeze", zoe.accountID], result: "2 wrong_usage", messageContaining: "--reason")
            try await expectFailure(
                ["recovery", "open", "--reason", "Lost"], stdin: String(zoe.recoveryKey.dropLast()),
                result: "1 code_mistyped",
                messageContaining: "Check it")

            let samePrefixId = "\(zoe.accountID.prefix(8))-0000-4000-8000-000000000000"
            _ = try await airmail.database.executeSQL(
                "INSERT INTO accounts (id, created_at) VALUES ('\(samePrefixId)', now())")
            try await expectFailure(
                ["account", "show", String(samePrefixId.prefix(8))], result: "1 ambiguous_id",
                messageContaining: samePrefixId)

            try await airmail.runCommand("operator", "revoke", "maria").requireSuccess()
            try await expectFailure(list, result: "1 unauthorized", messageContaining: "revoked")
            try await airmail.server.program.stop()
            try await expectFailure(
                list, ["AIRMAIL_URL": maria.http.url], result: "1 unavailable", messageContaining: "Cannot reach")
        }
    }

    @Test func loginFileIsPrivateAndKeyIsSentOnlyToSavedURL() async throws {
        try await Airmail.with { airmail in
            let maria = try await airmail.createOperator("maria", as: "support")
            let file = "\(airmail.homeDirectory)/.config/airmail/login.json"
            #expect(
                try await maria.runCommand(
                    "login", maria.http.url, environment: loggedOutEnvironment, stdin: "amo_wrong"
                ).status == 1)
            #expect(!FileManager.default.fileExists(atPath: file))
            try await maria.runCommand(
                "login", maria.http.url + "/", environment: loggedOutEnvironment, stdin: maria.key + "\n"
            )
            .requireSuccess()
            #expect(try FileManager.default.attributesOfItem(atPath: file)[.posixPermissions] as? Int == 0o600)

            func runAccountList(at url: String?) async throws -> String {
                let settings = ["AIRMAIL_URL": url, "AIRMAIL_OPERATOR_KEY": nil]
                return try await maria.runCommand("account", "list", "--json", environment: settings).statusAndCode
            }
            #expect(try await runAccountList(at: nil) == "0")
            #expect(try await runAccountList(at: maria.http.url) == "0")
            #expect(try await runAccountList(at: airmail.addServer().internal.url) == "1 not_logged_in")
            try await maria.runCommand("logout").requireSuccess()
            #expect(try await runAccountList(at: nil) == "1 not_logged_in")
        }
    }

    @Test func clientIgnoresRedirectsAndProxySettings() async throws {
        try await Airmail.with { airmail in
            let maria = try await airmail.createOperator("maria", as: "support")
            let location = "\(maria.http.url)/admin/v1/accounts"
            let redirectServer = try FixedResponseServer(status: 307, headers: [("Location", location)])
            let redirected = try await maria.runCommand(
                "account", "list", environment: ["AIRMAIL_URL": redirectServer.url])
            #expect(redirected.status == 1 && redirected.stderr.contains("redirects"), "\(redirected)")
            try await maria.runCommand(
                "account", "list", environment: ["http_proxy": redirectServer.url, "ALL_PROXY": redirectServer.url]
            )
            .requireSuccess()
            #expect(
                try await maria.runJSONCommand("audit", "list")["entries"].items.count {
                    $0["action"] == "account.list"
                } == 1)
        }
    }

    @Test func writeTimeoutWarnsOfUnknownOutcome() async throws {
        try await withTemporaryDirectory { home in
            let proxy = try FixedResponseServer(status: 504)
            let settings = ["AIRMAIL_URL": proxy.url, "AIRMAIL_OPERATOR_KEY": "amo_any"]
            let writeOutcome = try await runAirmailCommand(
                ["account", "freeze", "12345678", "--reason", "Stolen"], settings, home: home)
            #expect(writeOutcome.status == 1 && writeOutcome.stderr.contains("may have been made"))
            let readOutcome = try await runAirmailCommand(["account", "list"], settings, home: home)
            #expect(readOutcome.status == 1 && !readOutcome.stderr.contains("may have been made"))
            withExtendedLifetime(proxy) {}
        }
    }

    @Test func devCreatesAdminLoginForOtherCommands() async throws {
        try await FixtureSemaphore.withPermit {
            try await withTemporaryDirectory { home in
                let dev = try Program(
                    [TestPaths.airmailBinary, "dev"], environment: ephemeralPortSettings.merging(["HOME": home]) { $1 })
                let adam = try await Server(dev, serviceKey: "").createAccount()
                try await waitUntil("the startup message is printed") { dev.stdout.contains("Airmail is running") }
                try await runAirmailCommand(["account", "note", adam.accountID, "Hello"], home: home).requireSuccess()
                let operators = try await runAirmailCommand(["operator", "list", "--json"], home: home).json[
                    "operators"
                ].items
                #expect(operators.map { [$0["name"], $0["role"]] } == [["dev", "admin"]])
                try await dev.stop()
            }
        }
    }
}
