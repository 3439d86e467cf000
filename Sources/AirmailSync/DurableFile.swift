/// A file with mode 0600 whose writes are on disk when they return. Every method blocks.
struct DurableFile {
    let path: String

    /// Returns the file's contents, or nil if the file does not exist.
    func read() throws -> [UInt8]? {
        if access(path, F_OK) != 0, errno == ENOENT { return nil }
        return try withHandle(flags: O_RDONLY, operation: "read") { Array(try $0.readToEnd() ?? Data()) }
    }

    /// Replaces the contents atomically: a crash leaves either the old file or the new one.
    func replace(with bytes: [UInt8]) throws {
        let temporaryFile = DurableFile(path: path + ".draft")
        _ = try temporaryFile.write(bytes, flags: O_TRUNC)
        guard rename(temporaryFile.path, path) == 0 else { throw makeError(operation: "save") }
        let directory = try DurableFile(path: URL(fileURLWithPath: path).deletingLastPathComponent().path)
            .openDescriptor(flags: O_RDONLY)
        defer { close(directory) }
        // Some file systems cannot flush a directory. The rename has succeeded in either case.
        _ = Self.flush(directory)
    }

    /// Appends `bytes`, and returns the file's new size.
    func append(_ bytes: [UInt8]) throws -> Int { try write(bytes, flags: O_APPEND) }

    func remove() throws {
        guard unlink(path) == 0 || errno == ENOENT else { throw makeError(operation: "remove") }
    }

    func openDescriptor(flags: Int32) throws -> Int32 {
        let descriptor = open(path, flags | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw makeError(operation: "open") }
        return descriptor
    }

    /// Returns a storage error that names `operation`, `path` and the current `errno`.
    func makeError(operation: String) -> SyncError {
        .storage("Cannot \(operation) \(path): \(String(cString: strerror(errno))).")
    }

    private func write(_ bytes: [UInt8], flags: Int32) throws -> Int {
        try withHandle(flags: O_WRONLY | O_CREAT | flags, operation: "write") { handle in
            try handle.write(contentsOf: Data(bytes))
            guard Self.flush(handle.fileDescriptor) else { throw makeError(operation: "save") }
            return Int(try handle.seekToEnd())
        }
    }

    private func withHandle<Value>(flags: Int32, operation: String, _ body: (FileHandle) throws -> Value) throws
        -> Value
    {
        let descriptor = try openDescriptor(flags: flags)
        defer { close(descriptor) }
        do {
            return try body(FileHandle(fileDescriptor: descriptor))
        } catch let error where !(error is SyncError) {
            throw SyncError.storage("Cannot \(operation) \(path): \(error.localizedDescription)")
        }
    }

    private static func flush(_ descriptor: Int32) -> Bool {
        #if canImport(Darwin)
            // On Darwin, fsync leaves the data in the drive's own cache.
            if fcntl(descriptor, F_FULLFSYNC) == 0 { return true }
        #endif
        return fsync(descriptor) == 0
    }
}
