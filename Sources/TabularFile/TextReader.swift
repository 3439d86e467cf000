import Foundation
import TextOutput

/// The values of the `--encoding` option.
package enum FileEncoding: String, CaseIterable, Sendable {
    case utf8 = "utf-8"
    case utf16LittleEndian = "utf-16le"
    case utf16BigEndian = "utf-16be"
    case western = "windows-1252"
    case centralEuropean = "windows-1250"
    case cyrillic = "windows-1251"
    case latin1 = "iso-8859-1"
    case macintosh
    case shiftJIS = "shift-jis"

    /// The name for iconv, whose own Shift JIS lacks the characters that Windows adds.
    fileprivate var iconvName: String { self == .shiftJIS ? "cp932" : rawValue }
}

/// Reads a text file as UTF-8 bytes, without its byte order mark.
///
/// UTF-8 input is not validated here. Callers validate the values that they use, and can then name the line.
package struct TextReader {
    private static let byteOrderMarks: [(bytes: [UInt8], encoding: FileEncoding)] = [
        ([0xEF, 0xBB, 0xBF], .utf8), ([0xFF, 0xFE], .utf16LittleEndian), ([0xFE, 0xFF], .utf16BigEndian),
    ]

    /// The start of the text. `readByte()` still returns these bytes.
    let sample: [UInt8]
    private let read: ChunkReader
    private var chunk: [UInt8] = []
    private var offset = 0

    /// - Parameter encoding: The encoding of a file that has no byte order mark. The default is UTF-8.
    package init(encoding: FileEncoding? = nil, read: @escaping ChunkReader) throws {
        let (prefix, _) = try peek(byteCount: 4, from: read)
        guard !prefix.starts(with: [0x50, 0x4B, 3, 4]), !prefix.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) else {
            throw CommandError.unreadableFile("It is a workbook or an archive. Save the sheet as CSV, or unpack it.")
        }
        let mark = Self.byteOrderMarks.first { prefix.starts(with: $0.bytes) }
        let encoding = mark?.encoding ?? encoding ?? .utf8
        let body = prepend(Array(prefix.dropFirst(mark?.bytes.count ?? 0)), to: read)
        (sample, self.read) = try peek(
            byteCount: 262_144, from: encoding == .utf8 ? body : Transcoder(from: encoding, read: body).readChunk)
    }

    init(utf8 bytes: [UInt8]) {
        sample = bytes
        read = prepend(bytes) { [] }
    }

    package mutating func readByte() throws -> UInt8? {
        if offset == chunk.count {
            chunk = try read()
            offset = 0
            guard !chunk.isEmpty else { return nil }
        }
        offset += 1
        return chunk[offset - 1]
    }
}

/// Converts a byte stream to UTF-8 with iconv.
private final class Transcoder {
    private let descriptor: iconv_t
    private let encoding: FileEncoding
    private let read: ChunkReader
    /// The bytes of a character that continues in the next chunk.
    private var remainder: [UInt8] = []

    init(from encoding: FileEncoding, read: @escaping ChunkReader) throws {
        guard let descriptor = iconv_open("utf-8", encoding.iconvName), Int(bitPattern: descriptor) != -1 else {
            throw CommandError.unreadableFile("This system cannot decode \(encoding.rawValue). Save the file as UTF-8.")
        }
        self.descriptor = descriptor
        self.encoding = encoding
        self.read = read
    }

    deinit { iconv_close(descriptor) }

    func readChunk() throws -> [UInt8] {
        while case let chunk = try read(), !(chunk.isEmpty && remainder.isEmpty) {
            var input = remainder + chunk
            var output = [UInt8](repeating: 0, count: input.count * 3)
            var inputLeft = input.count
            var outputLeft = output.count
            let isValid = input.withUnsafeMutableBytes { source in
                output.withUnsafeMutableBytes { target in
                    var source = source.baseAddress?.assumingMemoryBound(to: CChar.self)
                    var target = target.baseAddress?.assumingMemoryBound(to: CChar.self)
                    return iconv(descriptor, &source, &inputLeft, &target, &outputLeft) != -1 || errno == EINVAL
                }
            }
            guard isValid, !chunk.isEmpty else {
                throw CommandError.unreadableFile("It is not valid \(encoding.rawValue) text. Check its encoding.")
            }
            remainder = input.suffix(inputLeft)
            if outputLeft < output.count { return output.dropLast(outputLeft) }
        }
        return []
    }
}

/// Reads at least `byteCount` bytes, or all of a shorter stream. Also returns a reader that starts with those bytes.
func peek(byteCount: Int, from read: @escaping ChunkReader) throws -> (prefix: [UInt8], read: ChunkReader) {
    var prefix: [UInt8] = []
    while prefix.count < byteCount, case let chunk = try read(), !chunk.isEmpty { prefix += chunk }
    return (prefix, prepend(prefix, to: read))
}

private func prepend(_ prefix: [UInt8], to read: @escaping ChunkReader) -> ChunkReader {
    var prefix = prefix
    return {
        defer { prefix = [] }
        return prefix.isEmpty ? try read() : prefix
    }
}
