import AirmailWire
import Foundation

/// An `AccountExport` encoded as JSON. The buffer spills to a temporary file when it exceeds `memoryLimit`.
///
/// The file is unlinked, so it is deleted on close even if the process is killed.
package struct ExportDocument: Sendable {
    private static let memoryLimit = 1 << 20

    package let accountId: ID<Account>
    /// The whole document if `file` is nil, and otherwise empty.
    package private(set) var bytes: [UInt8] = []
    package private(set) var file: FileHandle?
    package private(set) var byteCount = 0
    private let permit: ExportLimiter.Permit

    init(accountId: ID<Account>, permit: ExportLimiter.Permit) {
        self.accountId = accountId
        self.permit = permit
    }

    /// Releases the `ExportLimiter` permit so that the account's next export can start. Call this method after the
    /// document is sent or abandoned.
    package func releasePermit() { permit.release() }

    mutating func append(_ chunk: some Collection<UInt8>) throws {
        byteCount += chunk.count
        bytes += chunk
        guard byteCount > Self.memoryLimit else { return }
        if file == nil {
            try permit.acquireLargeExportPermit()
            file = try Self.makeUnlinkedFile()
        }
        try file?.write(contentsOf: bytes)
        bytes = []
    }

    private static func makeUnlinkedFile() throws -> FileHandle {
        var path = Array(FileManager.default.temporaryDirectory.appending(path: "airmail-XXXXXX").path.utf8CString)
        let descriptor = mkstemp(&path)
        guard descriptor >= 0 else { throw TemporaryFileError(cause: String(cString: strerror(errno))) }
        unlink(path)
        return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    private struct TemporaryFileError: Error, CustomStringConvertible {
        let cause: String
        var description: String { "a large export needs a file in the temporary directory (TMPDIR): \(cause)" }
    }
}
