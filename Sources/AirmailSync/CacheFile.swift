/// The on-disk cache, shared between processes. Every method blocks.
struct CacheFile: Sendable {
    let path: String

    var downloadLog: DownloadLog { DownloadLog(file: DurableFile(path: path + ".downloads")) }

    /// Runs `body` with the cache under the file lock. The cache is written only if `body` calls `save`.
    /// - Parameter checkCanContinue: Called every 5 ms while the lock is contended. Throw from it to stop waiting.
    func withLock<Value>(
        checkCanContinue: () throws -> Void,
        _ body: (inout ChangeCache, _ save: (ChangeCache) throws -> Void) throws -> Value
    ) throws -> Value {
        // Lock a separate file, because each save replaces the cache file. The lock is released if the process exits.
        let lockFile = DurableFile(path: path + ".lock")
        let lock = try lockFile.openDescriptor(flags: O_RDWR | O_CREAT)
        defer { close(lock) }
        while flock(lock, LOCK_EX | LOCK_NB) != 0 {
            guard errno == EWOULDBLOCK || errno == EINTR else { throw lockFile.makeError(operation: "lock") }
            Thread.sleep(forTimeInterval: 0.005)
            try checkCanContinue()
        }
        // Unlock explicitly, because a newly forked child process may still share the descriptor after `close`.
        defer { flock(lock, LOCK_UN) }
        let storedCache = try loadCache()
        var cache = storedCache
        return try body(&cache) { if $0 != storedCache { try DurableFile(path: path).replace(with: $0.bytes) } }
    }

    private func loadCache() throws -> ChangeCache {
        guard let bytes = try DurableFile(path: path).read() else { return ChangeCache() }
        guard let cache = ChangeCache(parsing: bytes) else {
            throw SyncError.storage("\(path) is damaged, or a later release wrote it.")
        }
        return cache
    }
}
