/// Crockford base32 in groups of four, ending in check characters.
///
/// The check characters are checksums in GF(32). One check character detects every single-character error and every
/// transposition, and two check characters detect any two incorrect characters.
public struct CodeFormat: Sendable {
    public enum Mistake: Error, Equatable {
        case wrongLength(found: Int, expected: Int)
        case wrongCharacter
    }

    private static let alphabet = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ".utf8)

    /// The total number of characters, including check characters.
    public let length: Int
    let checkCharacterCount: Int

    /// Generates a code from the low five bits of each byte that `random` returns.
    package func generateCode(from random: (_ count: Int) -> [UInt8]) -> String {
        let values = random(length - checkCharacterCount).map { $0 & 31 }
        return Self.formatGroups(values + computeCheckValues(of: values))
    }

    /// Returns the canonical form of `text`. Ignores case, separators, punctuation and invisible characters, and reads
    /// O as 0 and I or L as 1.
    public func read(_ text: String) throws(Mistake) -> String {
        let characters = Self.normalizeCharacters(in: text)
        guard characters.count == length else { throw .wrongLength(found: characters.count, expected: length) }
        let values = characters.compactMap { Self.alphabet.firstIndex(of: $0).map(UInt8.init) }
        guard values.count == length,
            computeCheckValues(of: values.dropLast(checkCharacterCount)) == Array(values.suffix(checkCharacterCount))
        else {
            throw .wrongCharacter
        }
        return Self.formatGroups(values)
    }

    /// Returns the ASCII letters and digits of `text`, normalized as in `read`.
    package static func normalizeCharacters(in text: String) -> [UInt8] {
        text.unicodeScalars.compactMap(normalizeScalar)
    }

    private func computeCheckValues(of values: [UInt8]) -> [UInt8] {
        (1...checkCharacterCount).map { doublings in
            values.reduce(0) { sum, value in
                (0..<doublings).reduce(sum ^ value) { sum, _ in sum < 16 ? sum << 1 : (sum << 1) ^ 0b100101 }
            }
        }
    }

    private static func normalizeScalar(_ scalar: Unicode.Scalar) -> UInt8? {
        // East Asian keyboards type full-width forms, and Turkish ones change the case of I to İ and ı.
        let value = (0xFF01...0xFF5E).contains(scalar.value) ? scalar.value - 0xFEE0 : scalar.value
        if value == 0x130 || value == 0x131 { return UInt8(ascii: "1") }
        guard let byte = UInt8(exactly: (0x61...0x7A).contains(value) ? value - 0x20 : value) else { return nil }
        switch Unicode.Scalar(byte) {
        case "O": return UInt8(ascii: "0")
        case "I", "L": return UInt8(ascii: "1")
        case "0"..."9", "A"..."Z": return byte
        default: return nil
        }
    }

    private static func formatGroups(_ values: [UInt8]) -> String {
        stride(from: 0, to: values.count, by: 4)
            .map { String(decoding: values[$0...].prefix(4).map { alphabet[Int($0)] }, as: UTF8.self) }
            .joined(separator: "-")
    }
}
