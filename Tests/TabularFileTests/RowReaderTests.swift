import Foundation
import TabularFile
import Testing
import TextOutput

/// Returns each row as its line number followed by its cells. Selects the separator that yields the most cells.
func readRows(from text: TextReader) throws -> [[String]] {
    var reader = try RowReader(text) { $0.first?.cells.count ?? 0 }
    var rows: [[String]] = []
    while let row = try reader.readRow() {
        rows.append(["\(row.line)"] + row.cells.map { String(decoding: $0, as: UTF8.self) })
    }
    return rows
}

struct RowReaderTests {
    /// Feeds one byte per chunk, so that chunk boundaries split every character and line ending.
    private func parseRows(in bytes: some Sequence<UInt8>, encoding: FileEncoding? = nil) throws -> [[String]] {
        var iterator = Array(bytes).makeIterator()
        return try readRows(from: TextReader(encoding: encoding) { iterator.next().map { [$0] } ?? [] })
    }

    @Test(arguments: [",", ";", "\t", "|"], ["\n", "\r", "\r\n"])
    func quotedCellsKeepSeparatorsAndLineBreaks(separator: String, lineEnding: String) throws {
        let text = "a,b\n\n,\n\"c,\"\"d\"\"\ne\", \" f\" \n5\" disk, g"
        let rows = try parseRows(in: text.replacing(",", with: separator).replacing("\n", with: lineEnding).utf8)
        #expect(rows == [["1", "a", "b"], ["4", "c\(separator)\"d\"\ne", " f"], ["6", "5\" disk", " g"]])
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
    func byteOrderMarkSelectsEncoding(encoding: String.Encoding) throws {
        let data = try #require("\u{FEFF}一上;л\nzoë;🦆".data(using: encoding))
        #expect(try parseRows(in: data) == [["1", "一上", "л"], ["2", "zoë", "🦆"]])
    }

    @Test(arguments: [
        (FileEncoding.western, [0x80, 0xEB] as [UInt8], "€ë"), (.centralEuropean, [0xB3], "ł"),
        (.cyrillic, [0xEB], "л"),
        (.latin1, [0xEB], "ë"), (.macintosh, [0x91], "ë"), (.shiftJIS, [0x95, 0x5C, 0x5C], "表\\"),
        (.utf16BigEndian, [0, 0x61], "a"),
    ])
    func encodingOptionDecodesText(encoding: FileEncoding, bytes: [UInt8], expectedCell: String) throws {
        #expect(try parseRows(in: bytes, encoding: encoding) == [["1", expectedCell]])
    }

    @Test(arguments: [
        ([0xFF, 0xFE, 0x61, 0, 0x62] as [UInt8], "not valid utf-16le"),
        ([0xFF, 0xFE, 0, 0xDC, 0x61, 0], "not valid utf-16le"), ([0x61, 0, 0x0A, 0], "--encoding"),
        (Array("a\n\"b\nc".utf8), "quote on line 2"),
    ])
    func malformedTextErrorNamesCause(bytes: [UInt8], expectedMessage: String) {
        let error = #expect(throws: CommandError.self) { try parseRows(in: bytes) }
        #expect(error?.detail.contains(expectedMessage) == true, "\(error?.detail ?? "")")
    }
}
