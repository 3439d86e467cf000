import EmbeddedPostgres
import Foundation

/// A child process with captured output. The child is killed no later than when the test process exits.
package final class Program: Sendable {
    package struct ProgramResult: Sendable, CustomStringConvertible {
        /// The exit status, or 128 plus the signal number if a signal terminated the process.
        package let status: Int32
        package let stdout: String
        package let stderr: String

        package var json: JSON { JSON(parsing: stdout.utf8) }
        package var description: String { "exit status \(status)\n\(stdout)\(stderr)" }

        /// Throws unless the status is 0.
        @discardableResult
        package func requireSuccess() throws -> ProgramResult {
            guard status == 0 else { throw TestSupportError("A command failed with \(self)") }
            return self
        }
    }

    private let command: [String]
    private let process: ChildProcess
    private let stdoutFile: FileHandle
    private let stderrFile: FileHandle

    /// Starts `command` with only `environment` and `inheritedVariables`, so that a developer's settings cannot affect
    /// tests.
    package init(
        _ command: [String], environment: [String: String] = [:], stdin: String = "", in directory: String = "/"
    ) throws {
        self.command = command
        let stdinFile = try Self.makeUnlinkedFile()
        try stdinFile.write(contentsOf: Data(stdin.utf8))
        try stdinFile.seek(toOffset: 0)
        stdoutFile = try Self.makeUnlinkedFile()
        stderrFile = try Self.makeUnlinkedFile()
        process = try ChildProcess(
            command, environment: Self.inheritedEnvironment.merging(environment) { $1 },
            files: [0: stdinFile, 1: stdoutFile, 2: stderrFile],
            workingDirectory: directory)
    }

    deinit {
        process.sendSignal(SIGKILL)
        process.waitForExit(timeout: defaultTimeout)
    }

    /// Runs `command` and waits for it to exit.
    package static func run(
        _ command: [String], environment: [String: String] = [:], stdin: String = "", in directory: String = "/"
    ) async throws -> ProgramResult {
        try await Program(command, environment: environment, stdin: stdin, in: directory).waitForExit()
    }

    package var id: pid_t { process.id }
    package var isRunning: Bool { process.exitStatus == nil }
    /// The standard output written so far.
    package var stdout: String { Self.readContents(of: stdoutFile) }
    package var stderr: String { Self.readContents(of: stderrFile) }

    package func sendSignal(_ signal: Int32) { process.sendSignal(signal) }

    /// Waits for the process to exit and returns its status and output.
    @discardableResult
    package func waitForExit(timeout: Duration = defaultTimeout) async throws -> ProgramResult {
        let status = try await waitUntil("\(command) ends", within: timeout) { process.exitStatus }
        return ProgramResult(status: status, stdout: stdout, stderr: stderr)
    }

    @discardableResult
    package func stop(with signal: Int32 = SIGTERM) async throws -> ProgramResult {
        sendSignal(signal)
        return try await waitForExit()
    }

    /// `LD_LIBRARY_PATH` supports a toolchain in any directory, `TSAN_OPTIONS` the sanitizer, and `LLVM_PROFILE_FILE`
    /// coverage. Airmail runs no exit handlers, so coverage requires `%c` in the file name and `-Xllvm
    /// -runtime-counter-relocation`.
    private static let inheritedVariables = ["PATH", "LD_LIBRARY_PATH", "TSAN_OPTIONS", "LLVM_PROFILE_FILE"]

    static let inheritedEnvironment = ProcessInfo.processInfo.environment.filter { inheritedVariables.contains($0.key) }

    /// Creates an unlinked temporary file. Unlike a pipe, a file never blocks the writer, and unlinking ensures
    /// cleanup.
    private static func makeUnlinkedFile() throws -> FileHandle {
        let path = "/tmp/airmail-test-\(UUID().uuidString)"
        defer { unlink(path) }
        return try .openPrivateFile(path, O_RDWR | O_CREAT | O_EXCL | O_APPEND)
    }

    private static func readContents(of file: FileHandle) -> String {
        var bytes: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 16_384)
        while case let count = pread(file.fileDescriptor, &chunk, chunk.count, off_t(bytes.count)), count > 0 {
            bytes += chunk[..<count]
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
