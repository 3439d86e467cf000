import AirmailBilling
import AirmailService
import CommandLineKit

/// The database, provider and server settings that a server-side command needs.
package struct Deployment {
    package let database: DatabaseSettings
    let providers: ProviderRegistry
    package let settings: Settings

    /// Reads the settings from `environment`. If `withProviders` is false, provider settings are skipped, so the
    /// command does not need the providers' keys.
    package init(_ environment: [String: String], withProviders: Bool = true) throws {
        (database, providers, settings) = try SettingsReader.read(environment) { reader in
            let database = DatabaseSettings(reader)
            let providers = withProviders ? reader.readProviders() : ProviderRegistry([])
            let settings = Settings(reader, withProviders: withProviders)
            return database.map { ($0, providers, settings) }
        }
    }

    /// Applies pending migrations and returns their names.
    package func runMigrations() async throws -> [String] {
        try await Migrator.migrate(database.url, secretKeys: database.secretKeys, testClock: database.usesTestClock)
    }

    /// Runs the pending backfills, then calls `body` with a service that rejects requests during a restore.
    package func withServerService<Value>(_ body: (Service) async throws -> Value) async throws -> Value {
        try await withService { try await $0.backfills.runPendingBackfills() }
        return try await withService(blocksDuringRestore: true, body)
    }

    package func withService<Value>(blocksDuringRestore: Bool = false, _ body: (Service) async throws -> Value)
        async throws
        -> Value
    {
        let service = try await Service.open(
            database.url, secretKeys: database.secretKeys, timeout: database.timeout, policy: settings.policy,
            providers: providers, blocksDuringRestore: blocksDuringRestore, tokenCacheSize: settings.tokenCacheSize)
        do {
            let value = try await body(service)
            await service.close()
            return value
        } catch {
            await service.close()
            throw error
        }
    }
}
