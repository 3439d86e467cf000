import TextOutput

/// Splits text into rows of cells. Supports RFC 4180 quoting and LF, CR or CRLF line endings.
package struct RowReader {
    /// The UTF-8 bytes of a cell, without its quotes.
    package typealias Cell = ArraySlice<UInt8>

    package struct Row {
        /// The 1-based number of the line on which the row starts.
        package let line: Int
        package let cells: [Cell]
    }

    private enum ParserState { case unquoted, quoted, afterQuote, afterQuoteAndSpace }

    /// The number of rows in which a header must appear.
    package static let maxPreambleRows = 100
    private static let maxRowBytes = 1 << 20
    private static let quote = UInt8(ascii: "\"")
    private static let space = UInt8(ascii: " ")
    private static let lineFeed = UInt8(10)
    private static let carriageReturn = UInt8(13)

    private let separator: UInt8
    private var text: TextReader
    private var line = 1
    private var followsCarriageReturn = false
    /// The contents of the current row's cells, and the offset at which each cell ends.
    private var bytes: [UInt8] = []
    private var cellEnds: [Int] = []

    /// Selects the separator: a comma, a semicolon, a tab or a vertical bar. Ties are resolved in that order.
    /// - Parameter score: Rates how well the first rows, split at one separator, match the expected content.
    ///   Character frequency is unreliable, because titles and names contain punctuation.
    package init(_ text: TextReader, score: ([Row]) -> Int) throws {
        guard !text.sample.prefix(while: { $0 != Self.lineFeed }).contains(0) else {
            throw CommandError.unreadableFile(
                "It is not UTF-8 text, or UTF-16 with a byte order mark. Save it as UTF-8, or specify its encoding, "
                    + "as in --encoding utf-16le.")
        }
        let candidates = ",;\t|".utf8.map { separator in
            var reader = RowReader(TextReader(utf8: text.sample), separator: separator)
            var rows: [Row] = []
            while rows.count < Self.maxPreambleRows, let row = try? reader.readRow() { rows.append(row) }
            return (separator: separator, score: score(rows))
        }
        self.init(text, separator: candidates.reduce(candidates[0]) { $1.score > $0.score ? $1 : $0 }.separator)
    }

    private init(_ text: TextReader, separator: UInt8) {
        self.text = text
        self.separator = separator
    }

    /// Returns the next row that has a non-empty cell, or nil at the end of the text.
    package mutating func readRow() throws -> Row? {
        while case let firstLine = line, try scanRow() {
            guard !bytes.isEmpty else { continue }
            let contents = bytes[...].withUnsafeBufferPointer(Array.init)
            let cells = cellEnds.indices.map { contents[($0 == 0 ? 0 : cellEnds[$0 - 1])..<cellEnds[$0]] }
            return Row(line: firstLine, cells: cells)
        }
        return nil
    }

    /// Reads one row into `bytes` and `cellEnds`. Returns false at the end of the text.
    private mutating func scanRow() throws -> Bool {
        bytes.removeAll(keepingCapacity: true)
        cellEnds.removeAll(keepingCapacity: true)
        defer { cellEnds.append(bytes.count) }
        let firstLine = line
        var quoteLine = line
        var state = ParserState.unquoted
        var isCellBlank = true
        var byteCount = 0
        while let byte = try readNormalizedByte() {
            byteCount += 1
            guard byteCount <= Self.maxRowBytes else {
                guard state != .quoted else { throw Self.makeUnclosedQuoteError(on: quoteLine) }
                throw CommandError.unreadableFile("Line \(firstLine) is over 1 MiB long.")
            }
            if state == .quoted {
                if byte == Self.quote { state = .afterQuote } else { bytes.append(byte) }
            } else if byte == Self.lineFeed {
                return true
            } else if byte == separator {
                cellEnds.append(bytes.count)
                state = .unquoted
                isCellBlank = true
            } else if byte == Self.quote, state == .afterQuote {
                bytes.append(byte)
                state = .quoted
            } else if byte == Self.quote, isCellBlank {
                // Spaces outside the quotes are not part of the cell.
                bytes.removeLast(bytes.count - (cellEnds.last ?? 0))
                state = .quoted
                isCellBlank = false
                quoteLine = line
            } else if state == .unquoted {
                bytes.append(byte)
                isCellBlank = isCellBlank && byte == Self.space
            } else if byte == Self.space {
                state = .afterQuoteAndSpace
            } else {
                // If text follows a quote that seemed to close a multiline cell, that quote probably opens another
                // cell, so the quote on `quoteLine` was never closed.
                guard quoteLine == line else { throw Self.makeUnclosedQuoteError(on: quoteLine) }
                bytes += state == .afterQuote ? [byte] : [Self.space, byte]
                state = .unquoted
            }
        }
        guard state != .quoted else { throw Self.makeUnclosedQuoteError(on: quoteLine) }
        return byteCount > 0
    }

    private static func makeUnclosedQuoteError(on line: Int) -> CommandError {
        .unreadableFile("A quote on line \(line) is never closed.")
    }

    private mutating func readNormalizedByte() throws -> UInt8? {
        var byte = try text.readByte()
        if followsCarriageReturn, byte == Self.lineFeed { byte = try text.readByte() }
        followsCarriageReturn = byte == Self.carriageReturn
        guard followsCarriageReturn || byte == Self.lineFeed else { return byte }
        line += 1
        return Self.lineFeed
    }
}

extension RowReader.Cell {
    /// The cell as a column title for comparison: its letters and digits, in lowercase.
    package var normalizedTitle: String {
        String(decoding: prefix(200), as: UTF8.self).lowercased().filter { $0.isLetter || $0.isNumber }
    }
}
