import Foundation

/// Starts a process with `posix_spawn` in its own process group, with default signal handling and only the given
/// descriptors.
enum Spawn {
    static let minimalEnvironment = ["PATH": "/usr/bin:/bin:/usr/sbin:/sbin", "LC_ALL": "C"]

    /// Creates a pipe with `FD_CLOEXEC` set on both ends.
    static func makePipe() throws -> (read: FileHandle, write: FileHandle) {
        var ends: [Int32] = [0, 0]
        guard Foundation.pipe(&ends) == 0 else { throw ClusterSetupError(cannot: "make a pipe") }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        return (
            FileHandle(fileDescriptor: ends[0], closeOnDealloc: true),
            FileHandle(fileDescriptor: ends[1], closeOnDealloc: true)
        )
    }

    /// Starts a constant shell script. Pass run-time values in `arguments`, which the shell does not interpret.
    static func spawnShell(
        _ script: StaticString, _ arguments: [String], environment: [String: String] = minimalEnvironment,
        files: [Int32: FileHandle]
    ) throws -> pid_t {
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t?
            var attributes: posix_spawnattr_t?
        #else
            var actions = posix_spawn_file_actions_t()
            var attributes = posix_spawnattr_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
        }

        // Duplicate the sources above the target range, so that one `dup2` cannot overwrite the source of another.
        let copies = files.mapValues { fcntl($0.fileDescriptor, F_DUPFD_CLOEXEC, 10) }
        defer { for copy in copies.values { close(copy) } }
        guard !copies.values.contains(-1) else { throw ClusterSetupError(cannot: "hand a file to a child process") }
        for (target, copy) in copies { posix_spawn_file_actions_adddup2(&actions, copy, target) }
        for target in Int32(0)...2 where files[target] == nil {
            posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0)
        }
        for descriptor in listInheritableDescriptors() where descriptor > 2 && files[descriptor] == nil {
            posix_spawn_file_actions_addclose(&actions, descriptor)
        }

        var signals = sigset_t()
        sigemptyset(&signals)
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        posix_spawnattr_setflags(
            &attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

        let argumentPointers = (["sh", "-c", script.description, "sh"] + arguments).map { strdup($0) }
        let variables = environment.map { strdup("\($0.key)=\($0.value)") }
        defer { for text in argumentPointers + variables { free(text) } }
        var id: pid_t = 0
        let code = posix_spawn(&id, "/bin/sh", &actions, &attributes, argumentPointers + [nil], variables + [nil])
        guard code == 0 else { throw ClusterSetupError(cannot: "start /bin/sh", code: code) }
        return id
    }

    static func waitForExit(for processId: pid_t) {
        while waitpid(processId, nil, 0) == -1, errno == EINTR {}
    }

    private static func listInheritableDescriptors() -> [Int32] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: "/dev/fd")) ?? []
        return names.compactMap { Int32($0) }.filter { fcntl($0, F_GETFD) == 0 }
    }
}
