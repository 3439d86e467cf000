import Foundation

/// A child process that terminates when this process exits for any reason.
///
/// The child runs in its own process group, so the terminal's Ctrl-C reaches only the parent, which decides when to
/// stop the child. A watchdog process reads a pipe that the kernel closes when the parent exits. (A parent-death signal
/// would fire when the spawning *thread* exits.)
package final class ChildProcess: @unchecked Sendable {
    package let id: pid_t

    private let watchdog: pid_t
    private let watchdogPipe: FileHandle
    private let lock = NSLock()
    private var status: Int32?

    /// - Parameters:
    ///   - files: The descriptors that the program starts with, from 0 to 8. The standard three default to /dev/null.
    ///   - orphanSignal: The name of the signal that is sent to the child if this process dies first.
    package init(
        _ command: [String], environment: [String: String], files: [Int32: FileHandle] = [:],
        workingDirectory: String = "/", orphanSignal: String = "KILL"
    ) throws {
        let pipe = try Spawn.makePipe()
        watchdogPipe = pipe.write
        watchdog = try Spawn.spawnShell(
            #"read -r child || exit; read -r _; kill -s "$1" "$child""#, [orphanSignal], files: [0: pipe.read])
        do {
            // The child sends its pid to the watchdog before `exec`, so it is always monitored.
            id = try Spawn.spawnShell(
                #"echo $$ >&9 && cd "$1" && shift && exec "$@" 9>&-"#, [workingDirectory] + command,
                environment: environment, files: files.merging([9: pipe.write]) { $1 })
        } catch {
            kill(watchdog, SIGKILL)
            Spawn.waitForExit(for: watchdog)
            throw error
        }
    }

    /// The exit status, or nil while the process runs. Termination by a signal is reported as 128 plus the signal
    /// number.
    package var exitStatus: Int32? {
        lock.withLock {
            var waitStatus: Int32 = 0
            if status == nil, waitpid(id, &waitStatus, WNOHANG) != 0 {
                let signal = waitStatus & 0x7f
                status = signal == 0 ? (waitStatus >> 8) & 0xff : 128 + signal
                kill(watchdog, SIGKILL)
                Spawn.waitForExit(for: watchdog)
            }
            return status
        }
    }

    /// Sends `signal`, unless the process is known to have exited and its pid may have been reused.
    package func sendSignal(_ signal: Int32) {
        lock.withLock {
            if status == nil { kill(id, signal) }
        }
    }

    /// Blocks until the process exits and returns its status, or returns nil if the timeout expires first.
    @discardableResult
    package func waitForExit(timeout: Duration) -> Int32? {
        let deadline = ContinuousClock.now + timeout
        while exitStatus == nil, ContinuousClock.now < deadline { usleep(5000) }
        return exitStatus
    }
}
