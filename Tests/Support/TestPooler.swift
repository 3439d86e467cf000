import EmbeddedPostgres
import Foundation

/// PgBouncer in transaction mode for the shared cluster. Used if `AIRMAIL_TEST_PGBOUNCER` is set to its executable.
package struct TestPooler: Sendable {
    package static let program = ProcessInfo.processInfo.environment["AIRMAIL_TEST_PGBOUNCER"]

    static var shared: TestPooler? {
        get async throws { try await startupTask.value }
    }

    private let socketDirectory: String
    private let process: Program

    func makeURL(database: String, role: String) -> String {
        "postgresql://\(role)@/\(database)?host=\(socketDirectory)&port=6432" + TestDatabase.connectTimeoutParameter
    }

    private static let startupTask = Task { () -> TestPooler? in
        guard let program else { return nil }
        let maintenance = TestDatabase(cluster: try await TestCluster.shared, name: "postgres")
        // The cluster's socket directory is private and is removed when the tests end.
        let directory = try await maintenance.executeSQL("SHOW unix_socket_directories")
        let users = #""postgres" """# + "\n" + #""airmail_server" """# + "\n"
        // Use round robin, so that a client's consecutive transactions are likely to use different server sessions.
        let configuration = """
            [databases]
            * = host=\(directory) port=5432
            [pgbouncer]
            pool_mode = transaction
            server_round_robin = 1
            unix_socket_dir = \(directory)
            listen_port = 6432
            auth_type = trust
            auth_file = \(directory)/users.txt
            max_client_conn = 500
            log_connections = 0
            log_disconnections = 0

            """
        try users.write(toFile: "\(directory)/users.txt", atomically: false, encoding: .utf8)
        try configuration.write(toFile: "\(directory)/pgbouncer.ini", atomically: false, encoding: .utf8)
        // PgBouncer refuses to run as root.
        let user = geteuid() == 0 ? ["--user=postgres"] : []
        let process = try Program([program] + user + ["\(directory)/pgbouncer.ini"])
        try await waitUntil("PgBouncer listens") {
            guard process.isRunning else { throw TestSupportError("PgBouncer did not start:\n\(process.stderr)") }
            return process.stderr.contains("process up")
        }
        return TestPooler(socketDirectory: directory, process: process)
    }
}
