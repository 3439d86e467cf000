import AirmailWire

/// Finds secrets, and candidates for secrets, in text that an operator wrote. The cost is linear in the text's length.
package struct SecretPatterns {
    private static let hexDigits = Set("0123456789ABCDEFabcdef".utf8)
    private static let alphanumerics = hexDigits.union("GHIJKLMNOPQRSTUVWXYZghijklmnopqrstuvwxyz".utf8)
    /// The minimum number of characters after a token prefix. A shorter fragment identifies a token without disclosing
    /// it.
    private static let minimumTokenLength = 20

    private let bytes: [UInt8]
    /// The runs of letters and digits, normalized as in a typed code.
    private let words: [[UInt8]]

    package init(_ text: String) {
        let scalars = text.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
        bytes = Array(String(scalars).utf8)
        words = scalars.map { CodeFormat.normalizeCharacters(in: String($0)).first }
            .split(separator: nil).map { $0.compactMap(\.self) }
    }

    /// Whether the text contains an Airmail token, a Stripe API key or a webhook secret. The characters after each
    /// prefix are checked too, because a prefix can occur in ordinary text, as `ams_` does in
    /// `teams_support/escalations`.
    package var containsToken: Bool {
        containsPrefixedToken(prefixes: ["amd_", "ams_", "amo_", "amc_", "amb_"], alphabet: Self.hexDigits)
            || containsPrefixedToken(
                prefixes: ["sk_live_", "sk_test_", "rk_live_", "rk_test_"], alphabet: Self.alphanumerics)
            || containsPrefixedToken(prefixes: ["whsec_"], alphabet: Self.alphanumerics.union("+/".utf8))
    }

    package var containsPrivateKey: Bool { bytes.firstRange(of: Array("PRIVATE KEY-----".utf8)) != nil }

    /// Whether there are 8 consecutive groups of 4 characters that look random. This matches a mistyped recovery key,
    /// which fails its checksum but is easy to correct. Hexadecimal groups, as in an IPv6 address, do not match.
    package var containsRecoveryKeyPattern: Bool {
        words.indices.contains { index in
            let groups = words[index...].prefix(8)
            guard groups.count == 8, groups.allSatisfy({ $0.count == 4 }) else { return false }
            let mixedGroups = groups.filter(Self.mixesLettersAndDigits)
            return mixedGroups.count >= 3 && !mixedGroups.joined().allSatisfy(Self.hexDigits.contains)
        }
    }

    /// Every sequence of letters and digits that has the length and checksum of a `Kind`, and starts or ends at a word
    /// boundary. Ordinary text passes a checksum by chance, so the caller must look each candidate up.
    package func findCandidates<Kind: CodeKind>(_: Kind.Type) -> [Secret<Kind>] {
        let characters = words.flatMap(\.self)
        let length = Kind.format.length
        var boundaries = [0]
        for word in words { boundaries.append(boundaries[boundaries.count - 1] + word.count) }
        let startIndices = Set(boundaries + boundaries.map { $0 - length })
        return startIndices.filter { $0 >= 0 && $0 + length <= characters.count }.compactMap { start in
            try? Secret<Kind>(String(decoding: characters[start..<start + length], as: UTF8.self)).corrected()
        }
    }

    /// 0 and 1 do not count as digits, because O, I and L are normalized to them.
    private static func mixesLettersAndDigits(_ group: [UInt8]) -> Bool {
        group.contains { (UInt8(ascii: "2")...UInt8(ascii: "9")).contains($0) }
            && group.contains { $0 >= UInt8(ascii: "A") }
    }

    /// Whether one of `prefixes` is followed by at least `minimumTokenLength` characters of `alphabet`.
    private func containsPrefixedToken(prefixes: [String], alphabet: Set<UInt8>) -> Bool {
        bytes.indices.contains { index in
            prefixes.contains { prefix in
                guard bytes[index...].starts(with: prefix.utf8) else { return false }
                let body = bytes[(index + prefix.utf8.count)...].prefix(Self.minimumTokenLength)
                return body.count == Self.minimumTokenLength && body.allSatisfy(alphabet.contains)
            }
        }
    }
}
