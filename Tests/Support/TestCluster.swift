import EmbeddedPostgres
import Foundation

/// The PostgreSQL cluster that tests share. Starts on first use and is removed with its directory when the test process
/// exits.
package enum TestCluster {
    package static var shared: EmbeddedCluster {
        get async throws { try await startupTask.value }
    }

    /// Runs `body` with a dedicated cluster, for a test that stops or crashes PostgreSQL.
    package static func withDedicatedCluster<Value>(
        settings: [String: String] = [:], _ body: (EmbeddedCluster) async throws -> Value
    ) async throws -> Value {
        try await FixtureSemaphore.withPermit {
            let cluster = try await startCluster(settings: settings)
            return try await withCleanup {
                try await body(cluster)
            } cleanup: {
                let deadlockCheck = Result { try cluster.requireNoDeadlock() }
                try await runBlocking { cluster.close() }
                try deadlockCheck.get()
            }
        }
    }

    private static let startupTask = Task { try await startCluster(settings: [:]) }

    private static func startCluster(settings: [String: String]) async throws -> EmbeddedCluster {
        // Without fsync, committed data survives a PostgreSQL crash, but not an operating system crash.
        let defaultSettings = ["fsync": "off", "full_page_writes": "off", "max_connections": "500"]
        let overrides = settings.merging(["log_line_prefix": EmbeddedCluster.logPrefix]) { $1 }
        return try await runBlocking {
            let cluster = try EmbeddedCluster(
                directory: TestPaths.makeTemporaryPath(), binDirectory: TestPaths.postgresBinDirectory,
                settings: defaultSettings.merging(overrides) { $1 }, isTemporary: true)
            try cluster.start()
            return cluster
        }
    }
}
