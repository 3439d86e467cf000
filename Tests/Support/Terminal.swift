import EmbeddedPostgres
import Foundation

/// Runs `airmail` on an 80-column pseudo-terminal that the test controls. Not safe for concurrent use.
///
///     let terminal = try maria.startInTerminal("recovery", "open", "--reason", "Lost phone")
///     try await terminal.answerPrompt("Recovery key (hidden):", with: key)
///     #expect(try await terminal.waitForExit() == 0)
package final class Terminal {
    private let primaryHandle: FileHandle
    private let replicaHandle: FileHandle
    private let process: ChildProcess
    private var received: [UInt8] = []
    /// The offset in `received` after the last matched prompt.
    private var consumedByteCount = 0

    package init(_ arguments: [String], environment: [String: String]) throws {
        var primaryDescriptor: Int32 = 0
        var replicaDescriptor: Int32 = 0
        var size = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
        guard openpty(&primaryDescriptor, &replicaDescriptor, nil, nil, &size) == 0 else {
            throw TestSupportError("No pseudo-terminal is free.")
        }
        for descriptor in [primaryDescriptor, replicaDescriptor] { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
        _ = fcntl(primaryDescriptor, F_SETFL, O_NONBLOCK)
        primaryHandle = FileHandle(fileDescriptor: primaryDescriptor, closeOnDealloc: true)
        replicaHandle = FileHandle(fileDescriptor: replicaDescriptor, closeOnDealloc: true)
        process = try ChildProcess(
            [TestPaths.airmailBinary] + arguments,
            environment: Program.inheritedEnvironment.merging(environment) { $1 },
            files: [0: replicaHandle, 1: replicaHandle, 2: replicaHandle])
    }

    deinit {
        process.sendSignal(SIGKILL)
        process.waitForExit(timeout: defaultTimeout)
    }

    /// All terminal output so far, including echoed input.
    package var screen: String {
        readAvailableOutput()
        return String(decoding: received, as: UTF8.self).replacing("\r\n", with: "\n")
    }

    /// The output with whitespace collapsed to single spaces, for matching wrapped text.
    package var normalizedText: String { screen.split(whereSeparator: \.isWhitespace).joined(separator: " ") }

    package func waitForPrompt(_ prompt: String) async throws {
        do {
            consumedByteCount = try await waitUntil("the prompt appears") { () -> Int? in
                let wasRunning = process.exitStatus == nil
                readAvailableOutput()
                let end = received[consumedByteCount...].firstRange(of: prompt.utf8)?.upperBound
                guard end != nil || wasRunning else { throw TestSupportError("The process exited.") }
                return end
            }
        } catch {
            throw TestSupportError("\(error) '\(prompt)' never appeared on:\n\(screen)")
        }
    }

    package func typeLine(_ line: String) throws { try primaryHandle.write(contentsOf: Data("\(line)\n".utf8)) }

    package func answerPrompt(_ prompt: String, with line: String) async throws {
        try await waitForPrompt(prompt)
        try typeLine(line)
    }

    /// Waits for the process to exit and returns its exit status.
    @discardableResult
    package func waitForExit() async throws -> Int32 {
        do {
            return try await waitUntil("the process exits") { () -> Int32? in
                readAvailableOutput()
                return process.exitStatus
            }
        } catch {
            throw TestSupportError("\(error) The screen:\n\(screen)")
        }
    }

    private func readAvailableOutput() {
        var chunk = [UInt8](repeating: 0, count: 4096)
        while case let count = read(primaryHandle.fileDescriptor, &chunk, chunk.count), count > 0 {
            received += chunk[..<count]
        }
    }
}
