/// Implements the checksum algorithm from docs/api.md independently of the server, so that each verifies the other.
enum ReferenceCodeGenerator {
    private static let alphabet = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")

    static func appendCheckCharacters(to characters: String, count checkCharacterCount: Int) -> String {
        let values = characters.compactMap { alphabet.firstIndex(of: $0) }
        let checkCharacters = (1...checkCharacterCount).map { position in
            var sum = 0
            for value in values {
                sum ^= value
                for _ in 1...position { sum = sum < 16 ? 2 * sum : (2 * sum) ^ 37 }
            }
            return alphabet[sum]
        }
        return characters + checkCharacters
    }

    /// Returns a random invitation code that has a valid checksum but was never issued.
    static func makeUnknownInvitationCode() -> String {
        appendCheckCharacters(to: String((0..<15).map { _ in alphabet[Int.random(in: 0..<32)] }), count: 1)
    }
}
