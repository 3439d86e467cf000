import AirmailService
import AirmailWire
import CommandLineKit
import TabularFile

extension SavedFeed {
    private struct SavedEventPage: Decodable {
        let events: [SavedEvent]
    }

    /// The line length limit, which is several times the size of a response with 1,000 events.
    private static let maxLineBytes = 4_000_000

    /// Reads a file in which each line is an event or a complete `/v1/events` response.
    ///
    /// Throws for any other line, because skipping the line could lose a revocation. A truncated last line only
    /// produces a warning.
    init(path: String, warn: (StyledText) -> Void) throws {
        self.init()
        var text = try InputFile(path: path).makeTextReader()
        var line = [UInt8]()
        var lineNumber = 1
        var previousByte = UInt8(0)
        while let byte = try text.readByte() {
            defer { previousByte = byte }
            guard byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") else {
                guard line.count < Self.maxLineBytes else {
                    throw CommandError.unreadableFile(
                        "Line \(lineNumber) is over 4 MB long. Each event needs a line of its own.")
                }
                line.append(byte)
                continue
            }
            guard try parseLine(line, lineNumber: lineNumber) else { throw Self.makeInvalidLineError(line: lineNumber) }
            line.removeAll(keepingCapacity: true)
            if byte == UInt8(ascii: "\r") || previousByte != UInt8(ascii: "\r") { lineNumber += 1 }
        }
        guard try !parseLine(line, lineNumber: lineNumber) else { return }
        guard eventCount > 0, line.first == UInt8(ascii: "{") else { throw Self.makeInvalidLineError(line: lineNumber) }
        warn("Line \(lineNumber), the last, is truncated and was skipped. Check it: it may be a revocation.")
    }

    private mutating func parseLine(_ bytes: [UInt8], lineNumber: Int) throws -> Bool {
        // Events are ASCII. Other bytes, such as a byte order mark where two files were concatenated, are dropped.
        let line = bytes.filter { $0 < 0x80 }
        if line.allSatisfy({ $0 <= UInt8(ascii: " ") }) { return true }
        let entries =
            (try? [WireJSON.decode(SavedEvent.self, from: line)])
            ?? (try? WireJSON.decode(SavedEventPage.self, from: line).events)
        for entry in entries ?? [] {
            if let field = entry.invalidField {
                throw CommandError.unreadableFile(
                    "Line \(lineNumber) has an event whose \(field) is missing, or not as `airmail events follow` writes it."
                )
            }
            appendEvent(entry)
        }
        return entries != nil
    }

    private static func makeInvalidLineError(line: Int) -> CommandError {
        .unreadableFile("Line \(line) is not an event. Each line must be one, as `airmail events follow` writes them.")
    }
}
