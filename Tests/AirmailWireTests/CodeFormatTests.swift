import AirmailWire
import TestSupport
import Testing

struct CodeFormatTests {
    static let formats = [SecretKind.InvitationCode.format, SecretKind.RecoveryKey.format]
    let alphabet = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")

    private func makeRandomCode(of format: CodeFormat, _ random: inout SeededRandom) -> (code: String, [Character]) {
        let code = format.generateCode { count in (0..<count).map { _ in .random(in: 0...255, using: &random) } }
        return (code, Array(code.filter { $0 != "-" }))
    }

    private func isAccepted(_ characters: [Character], by format: CodeFormat) -> Bool {
        (try? format.read(String(characters))) != nil
    }

    @Test(arguments: formats) func parsingNormalizesSeparatorsCaseAndLookalikes(format: CodeFormat) throws {
        var random = SeededRandom(seed: 1)
        let noise = [
            "", "", "", " ", "-", "–", "—", "‑", ".", ",", "_", "/", "\t", "\r\n", "\u{A0}", "\u{200B}", "\u{200E}",
            "\u{AD}", "\u{FEFF}", "\u{2060}", "\u{3164}", "“", "”", "'", "`", "*", "(", ")", "\n> ",
        ]
        let lookalikes: [Character: [String]] = ["0": ["O", "o"], "1": ["I", "i", "L", "l", "ı", "İ"]]
        for _ in 0..<500 {
            let (code, characters) = makeRandomCode(of: format, &random)
            var input = try #require(noise.randomElement(using: &random))
            for character in characters {
                let fullWidth = try #require(Unicode.Scalar(UInt32(character.asciiValue ?? 0) + 0xFEE0))
                let variants =
                    ["\(character)", character.lowercased(), "\(fullWidth)"] + lookalikes[character, default: []]
                input += try #require(variants.randomElement(using: &random))
                input += try #require(noise.randomElement(using: &random))
            }
            #expect(try format.read(input) == code)
        }
    }

    @Test(arguments: formats) func checksumDetectsSingleSubstitution(format: CodeFormat) {
        var random = SeededRandom(seed: 2)
        for _ in 0..<5 {
            let (code, characters) = makeRandomCode(of: format, &random)
            for position in characters.indices {
                let accepted = (alphabet + ["U", "?", "é"]).filter { replacement in
                    var input = characters
                    input[position] = replacement
                    return isAccepted(input, by: format)
                }
                #expect(accepted == [characters[position]], "\(code) at \(position)")
            }
        }
    }

    @Test(arguments: formats) func checksumDetectsAdjacentTransposition(format: CodeFormat) {
        var random = SeededRandom(seed: 3)
        for _ in 0..<50 {
            let (code, characters) = makeRandomCode(of: format, &random)
            for position in characters.indices.dropLast() where characters[position] != characters[position + 1] {
                var input = characters
                input.swapAt(position, position + 1)
                #expect(!isAccepted(input, by: format), "\(code) at \(position)")
            }
        }
    }

    @Test func lengthErrorReportsCharacterCount() {
        #expect(throws: CodeFormat.Mistake.wrongLength(found: 7, expected: 16)) {
            try InvitationCode("ABCD-EFG").corrected()
        }
    }

    /// The checksum algorithm must never change, because customers keep printed codes and other clients implement it.
    @Test func checksumMatchesKnownVectors() {
        let sequentialBytes = { (count: Int) in (0..<count).map(UInt8.init) }
        #expect(SecretKind.InvitationCode.format.generateCode(from: sequentialBytes) == "0123-4567-89AB-CDE4")
        #expect(
            SecretKind.RecoveryKey.format.generateCode(from: sequentialBytes)
                == "0123-4567-89AB-CDEF-GHJK-MNPQ-RSTV-WXA7")
    }
}
