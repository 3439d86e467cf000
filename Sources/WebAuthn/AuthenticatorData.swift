import Cryptography

/// The authenticator data of a ceremony (WebAuthn section 6.1).
struct AuthenticatorData: Sendable {
    struct Flags: OptionSet {
        let rawValue: UInt8

        static let userPresent = Flags(rawValue: 0x01)
        static let userVerified = Flags(rawValue: 0x04)
        static let backupEligible = Flags(rawValue: 0x08)
        static let backedUp = Flags(rawValue: 0x10)
        static let hasAttestedCredential = Flags(rawValue: 0x40)
        static let hasExtensions = Flags(rawValue: 0x80)
    }

    private static let aaguidLength = 16

    let encoding: [UInt8]
    let relyingPartyHash: [UInt8]
    let flags: Flags
    let signCount: Int
    /// The new credential of a registration.
    private(set) var attestedCredential: (id: [UInt8], publicKey: [UInt8])?

    init(encoding: [UInt8]) throws(WebAuthnError) {
        var input = encoding[...]
        self.encoding = encoding
        relyingPartyHash = try input.readBytes(count: Digest.length)
        flags = Flags(rawValue: try input.readBytes(count: 1)[0])
        signCount = try input.readBigEndianInteger(byteCount: 4)
        if flags.contains(.hasAttestedCredential) {
            _ = try input.readBytes(count: Self.aaguidLength)
            let idLength = try input.readBigEndianInteger(byteCount: 2)
            attestedCredential = (try input.readBytes(count: idLength), try input.readEncodedMap())
        }
        if flags.contains(.hasExtensions) { _ = try input.readEncodedMap() }
        guard input.isEmpty else { throw WebAuthnError("The authenticator data has trailing bytes.") }
    }
}

extension ArraySlice<UInt8> {
    fileprivate mutating func readBytes(count byteCount: Int) throws(WebAuthnError) -> [UInt8] {
        guard byteCount <= count else { throw WebAuthnError("The authenticator data is truncated.") }
        defer { self = dropFirst(byteCount) }
        return Array(prefix(byteCount))
    }

    fileprivate mutating func readBigEndianInteger(byteCount: Int) throws(WebAuthnError) -> Int {
        try readBytes(count: byteCount).reduce(0) { $0 << 8 | Int($1) }
    }

    fileprivate mutating func readEncodedMap() throws(WebAuthnError) -> [UInt8] {
        var remainder = self
        guard CBOR.parsePrefix(of: &remainder)?.map != nil else {
            throw WebAuthnError("The authenticator data has a malformed CBOR map.")
        }
        return try readBytes(count: count - remainder.count)
    }
}
