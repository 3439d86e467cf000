import EmbeddedPostgres
import Foundation

/// A per-test database. The test fails if PostgreSQL detects a deadlock in it.
package struct TestDatabase: Sendable {
    /// The `AIRMAIL_SECRET_KEY` of every migrated test database.
    package static let secretKey = String(repeating: "5ec2e7", count: 10) + "0123"

    /// Overrides the server's 2 s connection timeout, which a loaded machine can exceed.
    static let connectTimeoutParameter = "&connect_timeout=\(defaultTimeout.components.seconds)"

    package let cluster: EmbeddedCluster
    package let name: String
    private var pooledURL: String?

    package init(cluster: EmbeddedCluster, name: String) {
        self.cluster = cluster
        self.name = name
    }

    /// The superuser connection URL, which bypasses the pooler.
    package var url: String { cluster.url(database: name) + Self.connectTimeoutParameter }

    /// The environment variables that configure a command to use this database.
    package var settings: [String: String] {
        [
            "AIRMAIL_DATABASE_URL": pooledURL ?? url, "AIRMAIL_SECRET_KEY": Self.secretKey,
            "AIRMAIL_TEST_CLOCK": "true", "AIRMAIL_DATABASE_TIMEOUT": "\(defaultTimeout.components.seconds)s",
        ]
    }

    /// Runs `body` with a temporary empty database.
    package static func withEmptyDatabase<Value>(
        allowingDeadlocks: Bool = false, _ body: (TestDatabase) async throws -> Value
    )
        async throws -> Value
    {
        try await withDatabaseCopy(of: "template1", pooledAs: "postgres", allowingDeadlocks: allowingDeadlocks, body)
    }

    /// Runs `body` with a temporary database that has all migrations applied and the test clock enabled.
    package static func withMigratedDatabase<Value>(_ body: (TestDatabase) async throws -> Value) async throws -> Value
    {
        try await withDatabaseCopy(of: template.value.name, pooledAs: "airmail_server", body)
    }

    /// Executes `sql` with psql and returns one line per row, with columns separated by `|`.
    @discardableResult
    package func executeSQL(_ sql: String) async throws -> String {
        let options = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--set=ON_ERROR_STOP=1"]
        return try await runClientProgram("psql", options, stdin: sql).trimmingCharacters(in: .newlines)
    }

    /// Returns the output of `pg_dump --data-only`. Two dumps are equal if no data changed between them.
    package func dumpData() async throws -> String {
        // Recent releases of pg_dump put a random key in two lines, `\restrict` and `\unrestrict`.
        try await runClientProgram("pg_dump", ["--data-only"]).split(separator: "\n")
            .filter { !$0.hasPrefix("\\restrict") && !$0.hasPrefix("\\unrestrict") }.joined(separator: "\n")
    }

    func migrate() async throws {
        try await Program.run([TestPaths.airmailBinary, "migrate"], environment: settings).requireSuccess()
    }

    private static let template = Task {
        let database = try await createDatabase("migrated", from: "template1")
        try await database.migrate()
        try await database.executeSQL(
            String(contentsOfFile: "\(TestPaths.repositoryRoot)/Deploy/postgres/server-role.sql", encoding: .utf8))
        return database
    }

    private static func withDatabaseCopy<Value>(
        of template: String, pooledAs role: String, allowingDeadlocks: Bool = false,
        _ body: (TestDatabase) async throws -> Value
    ) async throws -> Value {
        try await FixtureSemaphore.withPermit {
            var database = try await createDatabase("test_\(UInt64.random(in: 0 ... .max))", from: template)
            database.pooledURL = try await TestPooler.shared?.makeURL(database: database.name, role: role)
            return try await withCleanup {
                try await body(database)
            } cleanup: {
                try await TestDatabase(cluster: database.cluster, name: "postgres")
                    .executeSQL("DROP DATABASE \(database.name) WITH (FORCE)")
                if !allowingDeadlocks { try database.cluster.requireNoDeadlock(in: database.name) }
            }
        }
    }

    private static func createDatabase(_ name: String, from template: String) async throws -> TestDatabase {
        let cluster = try await TestCluster.shared
        try await TestDatabase(cluster: cluster, name: "postgres").executeSQL(
            "CREATE DATABASE \(name) TEMPLATE \(template)")
        return TestDatabase(cluster: cluster, name: name)
    }

    private func runClientProgram(_ program: String, _ options: [String], stdin: String = "") async throws -> String {
        let command = [cluster.installation.executablePath(program), "--dbname", url] + options
        return try await Program.run(command, stdin: stdin).requireSuccess().stdout
    }
}
