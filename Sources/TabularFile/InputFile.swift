import Foundation
import TextOutput

/// Returns the next chunk of a byte stream, or an empty array at its end.
package typealias ChunkReader = () throws -> [UInt8]

/// A file or standard input, which may be compressed with gzip.
package final class InputFile {
    private let path: String
    private var handle: FileHandle
    private var startOffset: off_t
    /// An unlinked temporary file that receives a copy of a pipe's bytes during the first read.
    private var spool: FileHandle?

    /// Opens the file at `path`, or standard input if `path` is `-`.
    /// - Parameter isRewindable: Whether the caller will call `rewind()`.
    package init(path: String, isRewindable: Bool = false) throws {
        let descriptor = path == "-" ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw Self.makeSystemError("read \(path)") }
        self.path = path
        handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: path != "-")
        startOffset = lseek(descriptor, 0, SEEK_CUR)
        guard isRewindable, startOffset < 0 else { return }
        var template = Array(FileManager.default.temporaryDirectory.appending(path: "airmail-XXXXXX").path.utf8CString)
        let spoolDescriptor = mkstemp(&template)
        guard spoolDescriptor >= 0, unlink(template) == 0 else { throw Self.makeSpoolError() }
        spool = FileHandle(fileDescriptor: spoolDescriptor, closeOnDealloc: true)
        startOffset = 0
    }

    /// Returns a reader of the decompressed and decoded contents, from the current offset.
    package func makeTextReader(encoding: FileEncoding? = nil) throws -> TextReader {
        try TextReader(encoding: encoding, read: GzipReader.decompressIfNeeded(readChunk))
    }

    /// Returns to the start of the file, which must have been read to its end.
    package func rewind() throws {
        handle = spool ?? handle
        spool = nil
        try handle.seek(toOffset: UInt64(startOffset))
    }

    private func readChunk() throws -> [UInt8] {
        let chunk: Data
        do { chunk = try handle.read(upToCount: 65_536) ?? Data() } catch { throw Self.makeSystemError("read \(path)") }
        do { try spool?.write(contentsOf: chunk) } catch { throw Self.makeSpoolError() }
        return Array(chunk)
    }

    private static func makeSpoolError() -> CommandError { makeSystemError("copy the input to a file in TMPDIR") }

    private static func makeSystemError(_ action: String) -> CommandError {
        CommandError("file_unreadable", "Cannot \(action): \(String(cString: strerror(errno))).")
    }
}

extension CommandError {
    package static func unreadableFile(_ detail: String, causes: [String] = []) -> CommandError {
        CommandError("file_invalid", "The file cannot be used, so nothing was changed. \(detail)", causes: causes)
    }
}
