import AirmailDomain
import AirmailService
import AirmailWire
import CommandLineKit
import Cryptography
import Foundation
import TabularFile

/// Parses the cells of one row. An invalid or ambiguous value throws an error that names the line and column.
struct SourceRow {
    /// The strings that database exports use for NULL.
    private static let nullMarkers: Set = ["NULL", "null", "\\N"]

    static let apostropheAdvice =
        "Some exporters, such as Auth0, put an apostrophe before each value. Remove those apostrophes."

    let row: RowReader.Row
    let columnIndexes: [ImportColumn: Int]

    var line: Int { row.line }

    func makeCellError(in column: ImportColumn, _ cause: String) -> CommandError {
        let hint = self[column]?.utf8.first == UInt8(ascii: "'") ? " \(Self.apostropheAdvice)" : ""
        return .unreadableFile("On line \(line), in \(column.rawValue): \(cause)\(hint)")
    }

    /// Returns the trimmed cell, or nil if it is empty or NULL, or if the file has no such column.
    subscript(column: ImportColumn) -> String? {
        guard let index = columnIndexes[column], index < row.cells.count, let text = String(cell: row.cells[index]),
            !Self.nullMarkers.contains(text)
        else { return nil }
        return text
    }

    /// Returns the cell's text, validated against the server's length and character limits.
    func parseText(_ column: ImportColumn) throws -> String? {
        guard let text = self[column] else { return nil }
        guard Import.isStorable(text) else {
            throw makeCellError(
                in: column, "it has a line break or control character, or is over \(Import.maxTextBytes) bytes.")
        }
        return text
    }

    func parseID(_ column: ImportColumn) throws -> String? {
        guard let text = try parseText(column) else { return nil }
        if text.utf8.allSatisfy("0123456789.,Ee+".utf8.contains), !text.utf8.allSatisfy(\.isDigit),
            text.wholeMatch(
                of: /[0-9]([.,][0-9]+)?[eE]\+[0-9]+|[0-9][.,][0-9]+[eE][0-9]+|[0-9]+[.,]0+|[0-9]{1,3}(,[0-9]{3})+/)
                != nil
        {
            throw makeCellError(
                in: column,
                "'\(text)' is an id that a spreadsheet has turned into a number. Export again, with the column as text."
            )
        }
        return text
    }

    /// Parses an ID that a customer may have chosen. Such an ID is never trimmed, because "ann " and "ann" may be the
    /// logins of different people.
    func parseCustomerID(_ column: ImportColumn) throws -> String? {
        guard let id = try parseID(column), let index = columnIndexes[column] else { return nil }
        let cell = row.cells[index]
        let isProtectedNumber =
            cell.count == id.utf8.count + 3 && cell.starts(with: "=\"".utf8) && id.utf8.allSatisfy(\.isDigit)
        guard cell.count == id.utf8.count || isProtectedNumber || UUID(uuidString: id) != nil else {
            throw makeCellError(
                in: column,
                "the id has spaces or marks around it, and another customer may have the id without them. "
                    + "Delete them if they are not part of the login. Otherwise, rename the login in the old system.")
        }
        return id
    }

    /// Throws if the cell is a label such as "Total". Called for the last row, where spreadsheets put totals.
    func checkNotTotalsRow(in column: ImportColumn) throws {
        guard let id = self[column], id.lowercased().wholeMatch(of: /(grand |sub)?(totals?|sum) ?:?/) != nil else {
            return
        }
        throw makeCellError(
            in: column, "'\(id)' looks like a totals row. Delete it, or move it up if it is a customer.")
    }

    func parseBool(_ column: ImportColumn) throws -> Bool? {
        guard let text = self[column] else { return nil }
        switch text.lowercased() {
        case "true", "t", "yes", "y", "1": return true
        case "false", "f", "no", "n", "0": return false
        default: throw makeCellError(in: column, "'\(text.prefix(48))' is neither true nor false.")
        }
    }

    func parseTime(_ column: ImportColumn, _ defaultTime: DefaultTimeOfDay = .startOfDay) throws -> Instant? {
        guard let text = self[column] else { return nil }
        do {
            let time =
                try Instant(exported: text, defaultTime) ?? Instant(parsing: String(text.prefix(80)), defaultTime)
            // Clamp, because a time zone offset can move the time outside `Import.validTimeRange`.
            return Instant(
                seconds: min(max(time.seconds, Import.validTimeRange.lowerBound), Import.validTimeRange.upperBound))
        } catch let failure as CommandError {
            throw makeCellError(in: column, failure.detail)
        }
    }

    /// Parses a whole number. Data frame libraries write `3.0` for 3 in a column that has empty cells.
    func parseInteger(_ column: ImportColumn) throws -> Int? {
        guard let text = self[column] else { return nil }
        guard let value = Double(text).flatMap(Int32.init(exactly:)) else {
            throw makeCellError(in: column, "'\(text.prefix(48))' is not a whole number.")
        }
        return Int(value)
    }

    /// Parses a price such as `1299.50`, `1,299.50` or `1.299,50`, and returns it in millionths.
    func parseMicros(_ column: ImportColumn) throws -> Int? {
        guard let text = self[column] else { return nil }
        var value = Double(text)
        // `1,200` and `1,200,000` do not match, because a comma before exactly three final digits is ambiguous.
        if value == nil,
            let match = text.wholeMatch(
                of: /(-?[0-9]{1,3}(?:[,.\s]?[0-9]{3}){0,3})(?:\.([0-9]+)|,([0-9]{1,2}|[0-9]{4,}))/),
            let decimals = match.2 ?? match.3, match.2 == nil || !match.1.contains(".")
        {
            value = Double("\(match.1.filter { $0.isNumber || $0 == "-" }).\(decimals)")
        }
        guard let value, abs(value) < 1e12 else {
            throw makeCellError(
                in: column,
                "'\(text.prefix(48))' is not a price such as 1299.50, with no symbol or thousands separator.")
        }
        return Int((value * 1e6).rounded())
    }

    /// Parses a SHA-256 hash and returns it in hex. Errors omit the cell, which may contain a plaintext token.
    func parseTokenHash(_ column: ImportColumn) throws -> String? {
        guard let text = self[column] else { return nil }
        // PostgreSQL prefixes hex with `\x`, and MySQL with `0x`.
        let isPrefixed = text.utf8.count == 66 && (text.hasPrefix("\\x") || text.hasPrefix("0x"))
        let hash = text.utf8.count > 44 ? [UInt8](hex: text.dropFirst(isPrefixed ? 2 : 0)) : Self.decodeBase64(text)
        guard let hash, hash.count == Digest.length else {
            throw makeCellError(in: column, "it is not a SHA-256, which is 64 hex digits or 44 characters of base64.")
        }
        guard !Import.isGuessable(hash) else {
            throw makeCellError(
                in: column,
                "it is the hash of an empty or well-known text, so anyone could authenticate. Leave the cell empty.")
        }
        return hash.hex
    }

    /// Decodes standard or URL-safe base64, with or without padding.
    private static func decodeBase64(_ text: String) -> [UInt8]? {
        let standard = text.utf8.map {
            $0 == UInt8(ascii: "-") ? UInt8(ascii: "+") : $0 == UInt8(ascii: "_") ? UInt8(ascii: "/") : $0
        }
        return Data(base64Encoded: Data(standard + (standard.count == 43 ? [UInt8(ascii: "=")] : []))).map(Array.init)
    }
}

extension UInt8 {
    var isDigit: Bool { (48...57).contains(self) }
}

extension String {
    /// Decodes `cell` without surrounding whitespace, zero-width characters or `="…"`. Returns nil if nothing remains.
    init?(cell: RowReader.Cell) {
        guard let first = cell.first, let last = cell.last else { return nil }
        self.init(decoding: cell, as: UTF8.self)
        if (33..<127).contains(first), (33..<127).contains(last), first != UInt8(ascii: "=") { return }
        func isBlank(_ scalar: Unicode.Scalar?) -> Bool {
            scalar.map { $0.properties.isWhitespace || $0 == "\u{FEFF}" || $0 == "\u{200B}" } ?? false
        }
        var scalars = unicodeScalars[...]
        func trimBlanks() {
            while isBlank(scalars.first) { scalars.removeFirst() }
            while isBlank(scalars.last) { scalars.removeLast() }
        }
        trimBlanks()
        // Exporters write ="123" to prevent a spreadsheet from converting an ID to a number.
        if scalars.count >= 3, scalars.starts(with: "=\"".unicodeScalars), scalars.last == "\"" {
            scalars = scalars.dropFirst(2).dropLast()
            trimBlanks()
        }
        guard !scalars.isEmpty else { return nil }
        self.init(scalars)
    }
}
