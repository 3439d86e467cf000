extension String {
    /// The string with Unicode spaces, dashes, digits and full-width letters mapped to ASCII. Format characters are
    /// removed, and whitespace is trimmed and collapsed.
    package var normalizedInput: String {
        let scalars = unicodeScalars.compactMap { scalar -> Unicode.Scalar? in
            switch scalar.properties.generalCategory {
            case .format: nil
            case .dashPunctuation: "-"
            case .decimalNumber: Character(scalar).wholeNumberValue.map { Unicode.Scalar(UInt8(48 + $0)) }
            case _ where scalar == "\u{2212}": "-"
            case _ where (0xFF01...0xFF5E).contains(scalar.value): Unicode.Scalar(scalar.value - 0xFEE0)
            default: scalar
            }
        }
        return String(String.UnicodeScalarView(scalars)).split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
}
