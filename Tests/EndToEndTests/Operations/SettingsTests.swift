import Foundation
import TestSupport
import Testing

@Suite struct SettingsTests {
    @Test func allInvalidSettingsAreReportedTogether() async throws {
        let invalidSettings = [
            "AIRMAIL_DATABASE_URL": "mysql://app:hunter2@localhost/app", "AIRMAIL_SECRET_KEY": "hunter2",
            "AIRMAIL_PUBLIC_LISTEN": "127.0.0.1:65536", "AIRMAIL_INTERNAL_LISTEN": "8081", "AIRMAIL_TRIAL": "14",
            "AIRMAIL_GRACE": "-1d", "AIRMAIL_RETENTION": "99999999999999999999y", "AIRMAIL_MAX_DEVICES": "0",
            "AIRMAIL_TEST_CLOCK": "maybe", "AIRMAIL_TRUSTED_PROXIES": "10.0.0.0/33", "AIRMAIL_RATE_LIMITS": "some",
        ]
        try await withTemporaryDirectory { home in
            let plain = try await runAirmailCommand(["serve"], invalidSettings, home: home)
            let json = try await runAirmailCommand(["serve", "--json"], invalidSettings, home: home)
            #expect(plain.status == 1 && plain.stdout.isEmpty)
            #expect(json.status == 1 && json.json["code"] == "invalid_settings")
            for report in [plain.stderr, try json.json["detail"].string] {
                #expect(invalidSettings.keys.filter { !report.contains($0) }.isEmpty)
                #expect(!report.contains("hunter2"))
            }
        }
    }

    @Test(arguments: ["hunter2", "x@%2Fhunter2", "hunter2/x", "hunter2%zz", "x hunter2"])
    func errorsOmitDatabasePassword(password: String) async throws {
        try await withTemporaryDirectory { home in
            let url = "postgresql://app:\(password)@127.0.0.1:\(try RawConnection.findFreePort())/app"
            let settings = ["AIRMAIL_DATABASE_URL": url, "AIRMAIL_SECRET_KEY": TestDatabase.secretKey]
            let outcome = try await runAirmailCommand(["migrate"], settings, home: home)
            #expect(outcome.status == 1 && outcome.stderr.contains("AIRMAIL_DATABASE_URL"))
            #expect(!outcome.stderr.contains("hunter2") && outcome.stderr.count(where: \.isNewline) == 1)
        }
    }

    @Test(arguments: ["\"hunter2\"", "'hunter2'", "“hunter2”"])
    func quotedValuesAreRejectedByName(value: String) async throws {
        let names = [
            "DATABASE_URL", "SECRET_KEY", "STRIPE_WEBHOOK_SECRET", "STRIPE_API_KEY", "OIDC_CLIENT_ID",
            "OIDC_CLIENT_SECRET", "APP_STORE_KEY_ID", "APP_STORE_ISSUER_ID", "APP_STORE_PRIVATE_KEY",
            "GOOGLE_PLAY_PUSH_AUDIENCE", "GOOGLE_PLAY_PUSH_EMAIL", "GOOGLE_PLAY_SERVICE_ACCOUNT",
        ].map { "AIRMAIL_\($0)" }
        try await withTemporaryDirectory { home in
            let settings = Dictionary(uniqueKeysWithValues: names.map { ($0, value) })
            let outcome = try await runAirmailCommand(["serve"], settings, home: home)
            #expect(outcome.status == 1 && !outcome.stderr.contains("AIRMAIL_STRIPE_API_KEY needs"))
            for name in names { #expect(outcome.stderr.contains("\(name) is wrapped in quotes")) }

            try "\(value)\n".write(toFile: "\(home)/secret", atomically: true, encoding: .utf8)
            let fromFile = try await runAirmailCommand(
                ["serve"], ["AIRMAIL_STRIPE_WEBHOOK_SECRET_FILE": "secret"], home: home)
            #expect(fromFile.stderr.contains("AIRMAIL_STRIPE_WEBHOOK_SECRET_FILE names is wrapped in quotes"))
            #expect(!fromFile.stderr.contains("hunter2"))
        }
    }

    @Test func quotedEntryInStripeSecretListIsRejected() async throws {
        try await withTemporaryDirectory { home in
            let settings = ["AIRMAIL_STRIPE_WEBHOOK_SECRET": "whsec_old,\"whsec_new\""]
            let outcome = try await runAirmailCommand(["serve"], settings, home: home)
            #expect(outcome.stderr.contains("AIRMAIL_STRIPE_WEBHOOK_SECRET must be"))
        }
    }

    @Test func syncServerRejectsQuotedKey() async throws {
        let outcome = try await Program.run(
            [TestPaths.syncServerBinary], environment: ["AIRMAIL_SERVICE_KEY": "\"ams_hunter2\""])
        #expect(outcome.status == 1 && outcome.stderr.contains("AIRMAIL_SERVICE_KEY is wrapped in quotes"))
        #expect(!outcome.stderr.contains("hunter2"))
    }

    @Test func secretsLoadFromFiles() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            try await withTemporaryDirectory { home in
                try "\(database.url)\n".write(toFile: "\(home)/url", atomically: true, encoding: .utf8)
                try "\(TestDatabase.secretKey)\r\n".write(toFile: "\(home)/key", atomically: true, encoding: .utf8)
                let settings = ["AIRMAIL_DATABASE_URL_FILE": "url", "AIRMAIL_SECRET_KEY_FILE": "key"]
                #expect(try await runAirmailCommand(["clock", "show"], settings, home: home).status == 0)
            }
        }
    }

    @Test(arguments: [
        (["AIRMAIL_SECRET_KEY_FILE": "hunter2"], "AIRMAIL_SECRET_KEY_FILE names a file that cannot be opened"),
        (["AIRMAIL_SECRET_KEY_FILE": "."], "AIRMAIL_SECRET_KEY_FILE must name a text file"),
        (["AIRMAIL_SECRET_KEY_FILE": "/dev/zero"], "AIRMAIL_SECRET_KEY_FILE must name a text file"),
        (["AIRMAIL_SECRET_KEY_FILE": "/dev/null"], "AIRMAIL_SECRET_KEY_FILE must name a file that holds 64 hex"),
        (["AIRMAIL_SECRET_KEY_FILE": "key", "AIRMAIL_SECRET_KEY": "hunter2"], "are both set"),
        (["AIRMAIL_SECRET_KEY": ""], "AIRMAIL_SECRET_KEY is not set"),
        (["AIRMAIL_PUBLIC_LISTEN": "127.0.0.1:8081"], "are both 127.0.0.1:8081"),
        (["AIRMAIL_PUBLIC_LISTEN": "0.0.0.0:8081"], "overlap, as 0.0.0.0:8081 and 127.0.0.1:8081"),
        (["AIRMAIL_RETENTION": "6M"], "M is a month to some people"),
        (["AIRMAIL_STOP_DELAY": "5"], "5 has no unit"),
        (["AIRMAIL_DATABASE_URL": "postgresql://a:hunter2@localhost/a?pgbouncer=true"], "the parameter 'pgbouncer'"),
        (["AIRMAIL_DATABASE_URL": "postgresql://localhost/a?password=x&hunter2=y"], "has a parameter which"),
        (["AIRMAIL_DATABASE_URL": "postgresql://a:hunter2@localhost/a?sslmode"], "not one name=value"),
        (["AIRMAIL_DATABASE_URL": "postgresql://a:hunter2@[::1/a"], "IPv6"),
        (["AIRMAIL_DATABASE_URL": "postgresql://a:hunter2%zz@localhost/a"], "Percent-encode"),
        (["AIRMAIL_DATABASE_URL": "jdbc:postgresql://a:hunter2@localhost/a"], "must start with postgresql://"),
        (["AIRMAIL_DATABASE_URL": "'postgresql://a:hunter2@localhost/a'"], "wrapped in quotes"),
    ])
    func invalidSettingErrorStatesCause(settings: [String: String], expected: String) async throws {
        try await withTemporaryDirectory { home in
            let outcome = try await runAirmailCommand(["migrate"], settings, home: home)
            #expect(outcome.status == 1 && outcome.stderr.contains(expected) && !outcome.stderr.contains("hunter2"))
        }
    }

    @Test func ambiguousMinuteUnitProducesWarning() async throws {
        try await Airmail.with(["AIRMAIL_RETENTION": "6m"]) { airmail in
            let warning = "In AIRMAIL_RETENTION=6m, m means minutes."
            #expect(airmail.server.log.contains(warning))
            #expect(try await airmail.runCommand("doctor", "--json").stdout.contains(warning))
            let ambiguityByValue = [
                "6m": true, "1y6m": true, "6mo": false, "6min": false, "1h30m": false, "PT6M": false,
            ]
            for (text, isAmbiguous) in ambiguityByValue {
                let sweep = try await airmail.runCommand("sweep", environment: ["AIRMAIL_RETENTION": text])
                    .requireSuccess()
                #expect(sweep.stderr.contains("means minutes") == isAmbiguous, "\(text)")
            }
        }
    }

    @Test func serverAppliesSettingsAndWarnsOnUnknownName() async throws {
        let settings = ["AIRMAIL_TRIAL": "3 days", "AIRMAIL_MAX_DEVICES": "1", "AIRMAIL_GRAEC": "1d"]
        try await Airmail.with(settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let account = try await adam.fetchAccount()
            #expect(try account["subscription"]["expires_at"].int - account["created_at"].int == 3 * 86400)
            #expect(
                try await airmail.server.redeemInvitation(adam.createInvitation()).statusAndCode == "409 device_limit")
            #expect(airmail.server.log.contains("AIRMAIL_GRAEC is not a setting. Did you mean AIRMAIL_GRACE?"))
        }
    }
}
