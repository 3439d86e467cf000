extension String {
    /// The string with control characters, line separators and bidirectional controls escaped, as in `\u{1B}`.
    package var escapedForTerminal: String {
        guard unicodeScalars.contains(where: \.needsTerminalEscaping) else { return self }
        return unicodeScalars.reduce(into: "") { escaped, scalar in
            switch scalar {
            case "\n": escaped += #"\n"#
            case "\r": escaped += #"\r"#
            case "\t": escaped += #"\t"#
            case _ where scalar.needsTerminalEscaping:
                escaped += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
            default: escaped.unicodeScalars.append(scalar)
            }
        }
    }

    /// The string's width in terminal columns. Unlike `wcswidth`, the result does not depend on the locale.
    package var displayWidth: Int { reduce(0) { $0 + $1.displayWidth } }
}

extension Character {
    var displayWidth: Int {
        guard !isASCII, let base = unicodeScalars.first?.properties else { return 1 }
        let hasEmojiModifier = unicodeScalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier }
        if base.isEmojiPresentation || (base.isEmoji && hasEmojiModifier) { return 2 }
        return unicodeScalars.reduce(0) { $0 + $1.displayWidth }
    }
}

extension Unicode.Scalar {
    package var needsTerminalEscaping: Bool {
        switch properties.generalCategory {
        case .control, .lineSeparator, .paragraphSeparator: true
        default: properties.isBidiControl
        }
    }

    fileprivate var displayWidth: Int {
        switch properties.generalCategory {
        case .nonspacingMark, .enclosingMark: 0
        case .format: self == "\u{AD}" ? 1 : 0
        default:
            Self.hangulVowelsAndFinals.contains(value) ? 0 : Self.wideRanges.contains { $0.contains(value) } ? 2 : 1
        }
    }

    /// Hangul vowels and final consonants, which combine with the preceding consonant and have zero width.
    private static let hangulVowelsAndFinals: ClosedRange<UInt32> = 0x1160...0x11FF

    /// The Unicode ranges whose East Asian Width is Wide or Fullwidth, excluding emoji.
    private static let wideRanges: [ClosedRange<UInt32>] = [
        0x1100...0x115F, 0x2329...0x232A, 0x2E80...0x303E, 0x3041...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3,
        0xF900...0xFAFF, 0xFE10...0xFE19, 0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x16FE0...0x1B2FF,
        0x1F200...0x1F2FF, 0x20000...0x3FFFD,
    ]
}
