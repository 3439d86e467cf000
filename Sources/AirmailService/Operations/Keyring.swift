import AirmailWire
import Cryptography
import Postgres

/// The value of `AIRMAIL_SECRET_KEY`: one key or more, newest first.
package struct SecretKeys: Sendable {
    let newest: SymmetricKey
    let older: [SymmetricKey]

    var newestFingerprint: [UInt8] { Self.computeFingerprint(of: newest) }
    var olderFingerprints: [[UInt8]] { older.map(Self.computeFingerprint) }

    private static func computeFingerprint(of key: SymmetricKey) -> [UInt8] { key.deriveKey(for: "fingerprint").bytes }

    /// Parses a comma-separated list of keys of 64 hex digits each.
    package init?(_ text: String) {
        let parts = text.split(separator: ",", omittingEmptySubsequences: false)
        let keys = parts.compactMap { [UInt8](hex: $0.filter { !$0.isWhitespace }).flatMap(SymmetricKey.init(bytes:)) }
        guard keys.count == parts.count, let first = keys.first else { return nil }
        newest = first
        older = Array(keys.dropFirst())
    }

    /// Generates a random key in the hex format of `AIRMAIL_SECRET_KEY`.
    package static func generateHexKey() -> String { Random.generateBytes(32).hex }
}

/// The keys for MACs and encryption, all derived from one data key. The database stores the data key encrypted with the
/// secret key.
struct Keyring: Sendable {
    private let dataKey: SymmetricKey

    static func createDataKey(_ connection: Connection, sealedWith secretKeys: SecretKeys) throws {
        try insertSealedKey(dataKey: Random.generateBytes(32), connection, under: secretKeys)
    }

    /// Unseals the data key with any of `secretKeys`, and also seals it under the newest key, so that older keys can be
    /// retired.
    init(unsealing connection: Connection, with secretKeys: SecretKeys) throws {
        let sealedKeys = try connection.query("SELECT sealed_key FROM sealed_data_keys").map { try $0[0] as [UInt8] }
        let unsealedKeys = ([secretKeys.newest] + secretKeys.older).map {
            sealedKeys.compactMap($0.deriveKey(for: "seal").open).first
        }
        guard let dataKey = unsealedKeys.compactMap(\.self).first.flatMap(SymmetricKey.init(bytes:)) else {
            throw InstallationError.wrongSecretKey
        }
        self.dataKey = dataKey
        if unsealedKeys[0] == nil { try Self.insertSealedKey(dataKey: dataKey.bytes, connection, under: secretKeys) }
    }

    private static func insertSealedKey(dataKey: [UInt8], _ connection: Connection, under secretKeys: SecretKeys) throws
    {
        try connection.query(
            """
            INSERT INTO sealed_data_keys (fingerprint, sealed_key)
            VALUES (\(secretKeys.newestFingerprint), \(secretKeys.newest.deriveKey(for: "seal").seal(dataKey)))
            ON CONFLICT DO NOTHING
            """)
    }

    /// Derives the key for `purpose`. The string is part of the stored format: changing it makes the data stored under
    /// that key unusable.
    func deriveKey(for purpose: String) -> SymmetricKey { dataKey.deriveKey(for: purpose) }

    /// Returns the MAC under which a short code is stored. An unkeyed hash could be brute-forced from a database dump.
    func computeMAC<Kind: CodeKind>(of code: Secret<Kind>) -> [UInt8] {
        deriveKey(for: "code").computeMAC(Array(code.text.utf8))
    }
}
