import Foundation

/// An exclusive lock on a cluster's directory and socket directory. The lock is held until this process and every
/// server that it started have exited.
///
/// A cleanup process holds the lock while any process has `token` open, and then deletes the temporary files. After
/// `kill -9`, the next run therefore waits for the old server to stop, and nothing remains in /tmp.
final class DirectoryLease: Sendable {
    /// The socket directory. It is in /tmp because a socket path is limited to 107 bytes and libpq splits paths at
    /// commas.
    let socketDirectory: String
    let token: FileHandle
    private let cleanupProcess: pid_t

    init(on directory: String, removingItAfterwards: Bool) throws {
        let lock = try FileHandle.openPrivateFile("\(directory)/postgres.lock", O_RDWR | O_CREAT)
        let deadline = ContinuousClock.now + .seconds(5)
        while flock(lock.fileDescriptor, LOCK_EX | LOCK_NB) != 0 {
            guard errno == EWOULDBLOCK else { throw ClusterSetupError(cannot: "lock \(directory)") }
            guard ContinuousClock.now < deadline else {
                throw ClusterSetupError(
                    "\(directory) is in use by another process. Stop that one, or choose another folder.")
            }
            usleep(20_000)
        }
        let pipe = try Spawn.makePipe()
        token = pipe.write
        socketDirectory = "/tmp/airmail-pg-\(UUID().uuidString.prefix(13).lowercased())"
        guard mkdir(socketDirectory, 0o700) == 0 else { throw ClusterSetupError(cannot: "create \(socketDirectory)") }
        cleanupProcess = try Spawn.spawnShell(
            #"read -r _; rm -rf -- "$@""#, [socketDirectory] + (removingItAfterwards ? [directory] : []),
            files: [0: pipe.read, 3: lock])
    }

    /// Releases the lease and waits for the cleanup. Call once, after the server has stopped.
    func release() {
        try? token.close()
        Spawn.waitForExit(for: cleanupProcess)
    }
}

extension FileHandle {
    /// Opens a file with mode 0600 and `O_CLOEXEC`.
    package static func openPrivateFile(_ path: String, _ flags: Int32) throws -> FileHandle {
        let descriptor = open(path, flags | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw ClusterSetupError(cannot: "open \(path)") }
        return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }
}
