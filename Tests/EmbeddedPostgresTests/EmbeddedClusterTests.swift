import EmbeddedPostgres
import Foundation
import TestSupport
import Testing

@Suite struct EmbeddedClusterTests {
    private func startCluster(in directory: String, settings: [String: String] = [:]) async throws -> EmbeddedCluster {
        try await runBlocking {
            let cluster = try EmbeddedCluster(
                directory: directory, binDirectory: TestPaths.postgresBinDirectory, settings: settings)
            try cluster.start()
            return cluster
        }
    }

    private func runSQL(_ cluster: EmbeddedCluster, _ sql: String) async throws -> String {
        try await TestDatabase(cluster: cluster, name: "postgres").executeSQL(sql)
    }

    private func withClusterDirectory(_ body: (String) async throws -> Void) async throws {
        try await FixtureSemaphore.withPermit { try await withTemporaryDirectory(body) }
    }

    @Test func dataPersistsInPrivateDirectoryWithLongSpecialPath() async throws {
        try await withClusterDirectory { root in
            chmod(root, 0o700)
            let directory = "\(root)/it's a \"long\", $odd/\(String(repeating: "é", count: 80))"
            let first = try await startCluster(in: directory)
            _ = try await runSQL(first, "CREATE TABLE t AS SELECT 42")
            try await runBlocking { first.close() }

            let second = try await startCluster(in: directory)
            #expect(try await runSQL(second, "TABLE t") == "42")
            try await runBlocking { second.close() }
        }
    }

    @Test func clusterRestartsAtSameURLAfterCrash() async throws {
        try await TestCluster.withDedicatedCluster(settings: ["max_connections": "17"]) { cluster in
            #expect(try await runSQL(cluster, "CREATE TABLE t AS SELECT 42; SHOW max_connections") == "17")
            try await runBlocking { cluster.stop(.crash) }
            await #expect(throws: TestSupportError.self) { try await runSQL(cluster, "TABLE t") }
            try await runBlocking { try cluster.start() }
            #expect(try await runSQL(cluster, "TABLE t") == "42")
            #expect(try String(contentsOfFile: cluster.logFile, encoding: .utf8).contains("automatic recovery"))
        }
    }

    @Test func clusterUsesOnlyPrivateSocketAndRemovesDirectories() async throws {
        let directories = try await TestCluster.withDedicatedCluster { cluster in
            #expect(try await runSQL(cluster, "SHOW listen_addresses") == "")
            let sockets = try await runSQL(cluster, "SHOW unix_socket_directories")
            for path in [sockets, "\(sockets)/.s.PGSQL.5432"] {
                #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o700)
            }
            return [sockets, cluster.directory]
        }
        #expect(directories.filter(FileManager.default.fileExists(atPath:)) == [])
    }

    @Test func interruptedInitializationIsRestarted() async throws {
        try await withClusterDirectory { directory in
            mkdir("\(directory)/postgres.unfinished", 0o700)
            try "15\n".write(toFile: "\(directory)/postgres.unfinished/PG_VERSION", atomically: false, encoding: .utf8)
            let cluster = try await startCluster(in: directory)
            #expect(try await runSQL(cluster, "SELECT 1") == "1")
            try await runBlocking { cluster.close() }
        }
    }

    @Test func lockedDirectoryIsRejectedWithoutStoppingServer() async throws {
        let running = try await TestCluster.shared
        let error = await #expect(throws: ClusterSetupError.self) { try await startCluster(in: running.directory) }
        #expect(error?.description.contains("in use by another process") == true)
        #expect(try await runSQL(running, "SELECT 1") == "1")
    }

    @Test func startupErrorIncludesServerMessage() async throws {
        try await withClusterDirectory { directory in
            let error = await #expect(throws: ClusterSetupError.self) {
                try await startCluster(in: directory, settings: ["wat": "1"])
            }
            #expect(error?.description.contains(#"unrecognized configuration parameter "wat""#) == true)
        }
    }

    @Test func missingBinariesErrorNamesDirectory() async throws {
        try await withTemporaryDirectory { directory in
            let error = #expect(throws: ClusterSetupError.self) { try PostgresInstallation(directory: directory) }
            #expect(error?.description.contains(directory) == true)
        }
    }

    @Test func defaultDirectoryFollowsXDG() {
        let directory = EmbeddedCluster.defaultDirectory(environment:)
        #expect(directory(["HOME": "/home/a"]) == "/home/a/.local/share/airmail/dev")
        #expect(directory(["HOME": "/home/a", "XDG_DATA_HOME": "/data"]) == "/data/airmail/dev")
        #expect(directory(["HOME": "/home/a", "XDG_DATA_HOME": "data"]) == "/home/a/.local/share/airmail/dev")
    }
}
