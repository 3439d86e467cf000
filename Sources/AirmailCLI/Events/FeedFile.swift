import AirmailWire
import CommandLineKit
import Foundation

/// An append-only file of feed events, with one JSON event per line.
struct FeedFile {
    /// The number of bytes read from the end of the file to find the last event. Every event line is shorter than this.
    private static let tailByteCount: UInt64 = 65_536

    private let path: String
    private let handle: FileHandle
    let lastCursor: String?

    /// Opens and locks the file at `path`. Truncates a partial last line left by a crash, since that event is fetched
    /// again.
    init(path: String) throws {
        let descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else {
            throw CommandError("failed", "Cannot open \(path): \(String(cString: strerror(errno))).")
        }
        self.path = path
        handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw CommandError(
                "invalid_file",
                "\(path) is not a regular file. Specify a regular file, or omit --file to print the events.")
        }
        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
            throw CommandError(
                "file_in_use", "Another `airmail events follow` is writing to \(path). Stop it, or choose another file."
            )
        }
        let size = try handle.seekToEnd()
        try handle.seek(toOffset: size - min(size, Self.tailByteCount))
        var lines = Array(try handle.readToEnd() ?? Data()).split(
            separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let partialLine = lines.removeLast()
        lastCursor = lines.last { $0.count > 1 }.flatMap { try? WireJSON.decode(Event.self, from: Array($0)).cursor }
        let eventPrefix = Array(#"{"account_id":""#.utf8)
        guard lines.isEmpty || lastCursor != nil,
            partialLine.starts(with: eventPrefix) || eventPrefix.starts(with: partialLine)
        else {
            throw CommandError(
                "invalid_file",
                "\(path) does not end with a feed event, and was not modified. Choose another file.")
        }
        try handle.truncate(atOffset: size - UInt64(partialLine.count))
    }

    func append(_ events: [Event]) throws {
        guard !events.isEmpty else { return }
        do {
            try handle.write(contentsOf: try events.flatMap { try WireJSON.encode($0) + [UInt8(ascii: "\n")] })
            try handle.synchronize()
        } catch {
            throw CommandError(
                "failed", "Cannot write to \(path): \(error.localizedDescription) Rerun the command to resume.")
        }
    }
}
