import Foundation

/// The directory that contains PostgreSQL's server programs.
package struct PostgresInstallation: Sendable {
    package let directory: String

    /// Uses `directory` if given. Otherwise searches `pg_config --bindir`, the PATH, and Debian's directories.
    ///
    /// - Parameter version: The major version of existing data, which no other version can open.
    package init(
        directory: String? = nil, preferring version: String? = nil,
        environment: [String: String] = ProcessInfo.processInfo.environment
    ) throws {
        if let directory {
            guard Self.containsServer(directory) else {
                throw ClusterSetupError(
                    "\(directory) does not hold PostgreSQL's postgres, initdb and pg_isready programs.")
            }
            self.directory = URL(fileURLWithPath: directory).path
            return
        }
        let path = (environment["PATH"] ?? "").split(separator: ":").map(String.init).filter { $0.hasPrefix("/") }
        let versions = (try? FileManager.default.contentsOfDirectory(atPath: "/usr/lib/postgresql")) ?? []
        let newestFirst = versions.sorted { Double($0) ?? 0 > Double($1) ?? 0 }
        let debianDirectory = { (version: String) in "/usr/lib/postgresql/\(version)/bin" }
        let preferred = [version.map(debianDirectory), Self.queryPgConfig(environment)].compactMap { $0 }
        guard let found = (preferred + path + newestFirst.map(debianDirectory)).first(where: Self.containsServer) else {
            throw ClusterSetupError(
                """
                PostgreSQL's server is not installed. On Debian or Ubuntu run: sudo apt-get install postgresql
                Elsewhere install PostgreSQL 15 or later, and put the folder that holds initdb on the PATH.
                """)
        }
        self.directory = found
    }

    package func executablePath(_ name: String) -> String { "\(directory)/\(name)" }

    /// Returns whether `directory` contains the server programs. `pg_config` can report a directory without them,
    /// because client-only packages also install `pg_config`.
    private static func containsServer(_ directory: String) -> Bool {
        ["postgres", "initdb", "pg_isready"].allSatisfy { access("\(directory)/\($0)", X_OK) == 0 }
    }

    private static func queryPgConfig(_ environment: [String: String]) -> String? {
        guard let pipe = try? Spawn.makePipe(),
            let child = try? ChildProcess(["pg_config", "--bindir"], environment: environment, files: [1: pipe.write]),
            child.waitForExit(timeout: .seconds(30)) == 0, (try? pipe.write.close()) != nil,
            let output = try? pipe.read.readToEnd()
        else { return nil }
        return String(decoding: output, as: UTF8.self).trimmingCharacters(in: .newlines)
    }
}
