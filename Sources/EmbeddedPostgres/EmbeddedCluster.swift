import Foundation

/// A PostgreSQL cluster that listens on a private Unix socket and stops when this process exits.
///
///     let cluster = try EmbeddedCluster(directory: EmbeddedCluster.defaultDirectory())
///     try cluster.start()
///     defer { cluster.close() }
///     connect(to: cluster.url)
///
/// Every method blocks, so do not call any from the cooperative thread pool.
package final class EmbeddedCluster: @unchecked Sendable {
    package enum ShutdownMode: Sendable {
        /// Ends sessions, and writes a checkpoint.
        case fast
        /// Exits immediately, so that the next start has to recover from the write-ahead log.
        case crash
    }

    /// The directory that contains `postgres/`, `postgres.log` and `postgres.lock`. The caller may add its own files.
    package let directory: String
    package let installation: PostgresInstallation

    private let settings: [String: String]
    private let user: ServerUser
    private let lease: DirectoryLease
    private let lock = NSLock()
    private var server: ChildProcess?
    private var isClosed = false

    /// The timeout for starting or stopping the server, long enough for crash recovery on a busy machine.
    private static let operationTimeout = Duration.seconds(120)

    /// Locks `directory` for exclusive use, and creates the directory and the cluster if they do not exist.
    ///
    /// - Parameters:
    ///   - binDirectory: PostgreSQL's bin directory, or nil to search for it.
    ///   - settings: Server settings, such as `["max_connections": "200"]`.
    ///   - isTemporary: Deletes the whole of `directory` after `close()` or the end of this process.
    package init(
        directory: String, binDirectory: String? = nil, settings: [String: String] = [:], isTemporary: Bool = false
    ) throws {
        let directory = URL(fileURLWithPath: directory).path
        let version = try? String(contentsOfFile: "\(directory)/postgres/PG_VERSION", encoding: .utf8)
        self.directory = directory
        self.settings = settings
        installation = try PostgresInstallation(
            directory: binDirectory, preferring: version?.trimmingCharacters(in: .newlines))
        user = try ServerUser()
        try Self.createDirectory(directory)
        lease = try DirectoryLease(on: directory, removingItAfterwards: isTemporary)
        try user.takeOwnership(lease.socketDirectory)
        if !FileManager.default.fileExists(atPath: dataDirectory) { try initializeCluster(durably: !isTemporary) }
    }

    deinit { close() }

    /// The superuser's libpq URL for the `postgres` database. It is stable across restarts, but differs between
    /// instances.
    package var url: String { url(database: "postgres") }

    package func url(database: String) -> String {
        let name = database.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["_"])) ?? database
        return "postgresql://postgres@/\(name)?host=\(lease.socketDirectory)&port=5432"
    }

    package var logFile: String { "\(directory)/postgres.log" }

    /// Returns once the server accepts connections. Does nothing if it is running.
    package func start() throws {
        try lock.withLock {
            guard !isClosed else { throw ClusterSetupError("The cluster in \(directory) has been closed.") }
            if let server, server.exitStatus == nil { return }
            let requiredSettings = [
                "listen_addresses": "", "port": "5432", "unix_socket_directories": lease.socketDirectory,
                "unix_socket_permissions": "0700",
            ]
            let options = requiredSettings.merging(settings) { $1 }.flatMap { ["-c", "\($0.key)=\($0.value)"] }
            let started = try launchProgram("postgres", on: dataDirectory, options)
            server = started
            let deadline = ContinuousClock.now + Self.operationTimeout
            while try !acceptsConnections() {
                guard started.waitForExit(timeout: .milliseconds(20)) == nil, ContinuousClock.now < deadline else {
                    stopServer(.crash)
                    throw makeError("PostgreSQL did not start")
                }
            }
        }
    }

    /// Stops the server and waits for it to exit. `start()` restarts it at the same URL.
    package func stop(_ shutdown: ShutdownMode = .fast) {
        lock.withLock { stopServer(shutdown) }
    }

    /// Stops the server permanently, and releases the directory lock.
    package func close() {
        lock.withLock {
            guard !isClosed else { return }
            isClosed = true
            stopServer(.fast)
            lease.release()
        }
    }

    private var dataDirectory: String { "\(directory)/postgres" }

    /// Runs `initdb` in a temporary directory and then renames it, so that an incomplete cluster is never used.
    private func initializeCluster(durably: Bool) throws {
        let temporaryDirectory = "\(dataDirectory).unfinished"
        try? FileManager.default.removeItem(atPath: temporaryDirectory)
        try Self.createDirectory(temporaryDirectory)
        try user.takeOwnership(temporaryDirectory)
        // `trust` authentication is safe, because only this user and root can access the socket.
        let options = ["--username=postgres", "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8"]
        let initdb = try launchProgram(
            "initdb", on: temporaryDirectory, options + ["--locale=C"] + (durably ? [] : ["--no-sync"]))
        guard initdb.waitForExit(timeout: Self.operationTimeout) == 0 else {
            initdb.sendSignal(SIGKILL)
            throw makeError("PostgreSQL could not create a cluster")
        }
        guard rename(temporaryDirectory, dataDirectory) == 0 else {
            throw ClusterSetupError(cannot: "create \(dataDirectory)")
        }
    }

    private func launchProgram(_ program: String, on dataDirectory: String, _ options: [String]) throws -> ChildProcess
    {
        let log = try FileHandle.openPrivateFile(logFile, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND)
        return try ChildProcess(
            user.commandPrefix + [
                installation.executablePath(program), "-D", user.resolvePath(to: dataDirectory, openAs: 4),
            ]
                + options,
            environment: Spawn.minimalEnvironment,
            files: [1: log, 2: log, 3: lease.token, 4: .openPrivateFile(dataDirectory, O_RDONLY | O_DIRECTORY)],
            orphanSignal: "INT")
    }

    private func acceptsConnections() throws -> Bool {
        let command = [installation.executablePath("pg_isready"), "--dbname", url]
        return try ChildProcess(command, environment: Spawn.minimalEnvironment).waitForExit(
            timeout: Self.operationTimeout) == 0
    }

    private func stopServer(_ shutdown: ShutdownMode) {
        guard let server else { return }
        for signal in shutdown == .fast ? [SIGINT, SIGQUIT, SIGKILL] : [SIGQUIT, SIGKILL] {
            server.sendSignal(signal)
            if server.waitForExit(timeout: Self.operationTimeout) != nil { break }
        }
        self.server = nil
    }

    private func makeError(_ summary: String) -> ClusterSetupError {
        let log = String(decoding: FileManager.default.contents(atPath: logFile) ?? Data(), as: UTF8.self)
        let lastLines = log.split(separator: "\n").suffix(6).joined(separator: "\n  ")
        return ClusterSetupError("\(summary) in \(directory). It said:\n  \(lastLines)")
    }

    private static func createDirectory(_ path: String) throws {
        if mkdir(path, 0o700) == 0 || errno == EEXIST { return }
        guard errno == ENOENT else { throw ClusterSetupError(cannot: "create \(path)") }
        try createDirectory(URL(fileURLWithPath: path).deletingLastPathComponent().path)
        guard mkdir(path, 0o700) == 0 || errno == EEXIST else { throw ClusterSetupError(cannot: "create \(path)") }
    }
}
