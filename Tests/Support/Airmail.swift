import Foundation

/// A per-test fixture that runs the built `airmail` binary against a dedicated database.
///
///     try await Airmail.with { airmail in
///         let adam = try await airmail.server.createAccount()
///         try await airmail.advanceClock("15d")
///         #expect(try await adam.validateToken()["access"] == "read_only")
///     }
///
/// On teardown the servers are stopped. The test fails if a server crashed, PostgreSQL detected a deadlock, or a
/// response violated the `Contract`. Write `airmail throws in` if every `try` in the closure is inside an `#expect`,
/// where the compiler cannot infer `throws`.
package struct Airmail: Sendable {
    package let database: TestDatabase
    /// An empty directory that commands receive as `HOME`.
    package let homeDirectory: String
    /// The service key named `tests`.
    package let serviceKey: String
    package let server: Server

    /// A proxy to the internal listener. Operator commands use it, so that their responses are validated too.
    let operatorProxy: FlakyProxy
    private let commandRunner: CommandRunner

    /// - Parameters:
    ///   - settings: Environment variables for the servers and for commands.
    ///   - dedicatedCluster: Pass true if the test stops `database.cluster`. Adds about 1 s.
    package static func with(
        _ settings: [String: String] = [:], dedicatedCluster: Bool = false, _ body: (Airmail) async throws -> Void
    ) async throws {
        guard dedicatedCluster else {
            return try await TestDatabase.withMigratedDatabase { try await serve($0, settings, body) }
        }
        try await TestCluster.withDedicatedCluster { cluster in
            let database = TestDatabase(cluster: cluster, name: "postgres")
            try await database.migrate()
            try await serve(database, settings, body)
        }
    }

    /// Starts another instance on the same database.
    package func addServer(_ settings: [String: String] = [:]) async throws -> Server {
        try await Server(commandRunner.start(["serve"], settings), serviceKey: serviceKey)
    }

    /// Runs `airmail` with `arguments` against the test database. A nil value in `environment` unsets that variable.
    package func runCommand(
        _ arguments: String..., environment: [String: String?] = [:], stdin: String = ""
    ) async throws -> Program.ProgramResult {
        try await startCommand(arguments, environment: environment, stdin: stdin).waitForExit()
    }

    /// Starts `airmail` with `arguments` and returns without waiting for it to exit.
    package func startCommand(
        _ arguments: [String], environment: [String: String?] = [:], stdin: String = ""
    ) async throws -> Program {
        try await commandRunner.start(arguments, environment, stdin: stdin)
    }

    /// Advances the database clock by `duration`, such as `"14d"`, and returns the new Unix time.
    @discardableResult
    package func advanceClock(_ duration: String) async throws -> Int {
        try await runCommand("clock", "advance", duration, "--json").requireSuccess().json["now"].int
    }

    /// Runs `body` with a fixture that uses the existing `database`.
    package static func serve(
        _ database: TestDatabase, _ settings: [String: String], _ body: (Airmail) async throws -> Void
    ) async throws {
        try await withTemporaryDirectory { homeDirectory in
            let ephemeralPorts = ["AIRMAIL_PUBLIC_LISTEN": "127.0.0.1:0", "AIRMAIL_INTERNAL_LISTEN": "127.0.0.1:0"]
            let noSweeps = ["AIRMAIL_SWEEP_EVERY": "0"]
            let commandRunner = CommandRunner(
                homeDirectory: homeDirectory, settings: [database.settings, ephemeralPorts, noSweeps, settings])
            try await withCleanup {
                async let serverProgram = commandRunner.start(["serve"])
                let key = try await commandRunner.start(["service-key", "add", "tests", "--json"])
                    .waitForExit().requireSuccess().json["key"].string
                let server = try await Server(serverProgram, serviceKey: key)
                let operatorProxy = try FlakyProxy(to: server.internal.port)
                defer { withExtendedLifetime(operatorProxy) {} }
                try await body(
                    Airmail(
                        database: database, homeDirectory: homeDirectory, serviceKey: key, server: server,
                        operatorProxy: operatorProxy,
                        commandRunner: commandRunner))
            } cleanup: {
                try await commandRunner.stopAllPrograms()
            }
        }
    }
}

/// Starts and tracks the `airmail` processes of one fixture.
private actor CommandRunner {
    private let homeDirectory: String
    private let environment: [String: String?]
    private var programs: [Program] = []

    /// Later settings override earlier ones.
    init(homeDirectory: String, settings: [[String: String]]) {
        self.homeDirectory = homeDirectory
        environment = settings.reduce(["HOME": homeDirectory]) { $0.merging($1) { $1 } }
    }

    func start(_ arguments: [String], _ overrides: [String: String?] = [:], stdin: String = "") throws -> Program {
        let environment = environment.merging(overrides) { $1 }.compactMapValues { $0 }
        let program = try Program(
            [TestPaths.airmailBinary] + arguments, environment: environment, stdin: stdin, in: homeDirectory)
        programs.append(program)
        return program
    }

    func stopAllPrograms() async throws {
        for program in programs { program.sendSignal(SIGTERM) }
        let crashStatuses = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV].map { 128 + $0 }
        for program in programs {
            let outcome = try await program.waitForExit()
            guard crashStatuses.contains(outcome.status) else { continue }
            // Also print the crash, because an error thrown by the test body takes precedence over this error.
            print("airmail crashed with \(outcome)")
            throw TestSupportError("airmail crashed with exit status \(outcome.status).")
        }
    }
}
