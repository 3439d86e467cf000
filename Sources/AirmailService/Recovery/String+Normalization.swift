import Foundation

extension String {
    /// Maps letters that have no Unicode decomposition to the spelling used on other keyboards.
    private static let letterSubstitutions: [Unicode.Scalar: String] = [
        "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th", "ς": "σ", "ß": "ss",
        // Arabic and Persian keyboards produce different code points for these letters.
        "\u{6CC}": "\u{64A}", "\u{649}": "\u{64A}", "\u{6A9}": "\u{643}",
    ]

    /// The string without case, accents, whitespace, punctuation or emoji. Facts are hashed in this form, so the
    /// algorithm must never change.
    package var normalizedForMatching: String {
        // ASCII fast path with identical results, because an import normalizes millions of ids.
        if utf8.allSatisfy({ $0 < 0x80 }) {
            let alphanumericBytes = utf8.filter { (0x30...0x39).contains($0) || (0x61...0x7A).contains($0 | 0x20) }
            return String(decoding: alphanumericBytes.map { $0 | 0x20 }, as: UTF8.self)
        }
        return decomposedStringWithCompatibilityMapping.uppercased().lowercased().unicodeScalars.reduce(into: "") {
            folded, scalar in
            if let substitution = Self.letterSubstitutions[scalar] {
                folded += substitution
            } else if scalar.properties.numericType == .decimal, let digit = scalar.properties.numericValue {
                folded += String(Int(digit))
            } else if scalar.isSignificantForMatching {
                folded.unicodeScalars.append(scalar)
            }
        }
    }
}

extension Unicode.Scalar {
    /// Whether normalization keeps the scalar. Combining marks in scripts such as Devanagari and Thai function as
    /// letters and are kept.
    fileprivate var isSignificantForMatching: Bool {
        // The ranges cover accents, modifier letters typed as apostrophes (such as the ʻokina), and the Arabic tatweel.
        let ignoredRanges: [ClosedRange<UInt32>] = [
            0x2B9...0x36F, 0x591...0x5C7, 0x640...0x640, 0x64B...0x65F, 0x670...0x670, 0x1AB0...0x1AFF, 0x1DC0...0x1DFF,
        ]
        guard !properties.isDefaultIgnorableCodePoint, !ignoredRanges.contains(where: { $0.contains(value) }) else {
            return false
        }
        return properties.isAlphabetic
            || [.nonspacingMark, .spacingMark].contains(properties.generalCategory)
    }
}
