import AirmailDomain
import AirmailService
import CommandLineKit
import Postgres

package struct DatabaseSettings {
    package static let urlVariable = "AIRMAIL_DATABASE_URL"
    package static let keyVariable = "AIRMAIL_SECRET_KEY"

    package let url: ConnectionString
    package let secretKeys: SecretKeys
    let usesTestClock: Bool
    let timeout: Duration

    init?(_ settings: SettingsReader) {
        let url = settings.readDatabaseURL(Self.urlVariable, required: true)
        let secretKeys = settings.readSecret(
            Self.keyVariable, "64 hex digits, as from `openssl rand -hex 32`, or a comma-separated list of such keys",
            required: true, parse: SecretKeys.init)
        usesTestClock = settings.readBool("AIRMAIL_TEST_CLOCK") ?? false
        timeout =
            settings.readValue("AIRMAIL_DATABASE_TIMEOUT", "a length from 5s to 1h") { text in
                TimeSpan(text).flatMap { (5...3600).contains($0.seconds) ? Duration.seconds($0.seconds) : nil }
            } ?? Database.defaultTimeout
        guard let url, let secretKeys else { return nil }
        self.url = url
        self.secretKeys = secretKeys
    }
}

extension SettingsReader {
    package func readDatabaseURL(_ name: String, required: Bool) -> ConnectionString? {
        let expected = "a PostgreSQL URL such as postgresql://user:password@host/database"
        guard let text = readSecret(name, expected, required: required, parse: { $0 }) else { return nil }
        do {
            return try ConnectionString(reading: text)
        } catch {
            addError("\(name) \(error.cause).")
            return nil
        }
    }
}
