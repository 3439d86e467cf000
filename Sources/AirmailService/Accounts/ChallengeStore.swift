import AirmailDomain
import AirmailWire
import Cryptography
import WebAuthn

/// Issues and verifies WebAuthn challenges, and owns the `used_challenges` table.
///
/// A challenge is a nonce, an expiry and a MAC, so issuing one stores nothing. The expiry uses the database's clock,
/// which all instances share.
struct ChallengeStore {
    let tx: Transaction

    enum Ceremony {
        case registration(by: ID<Device>)
        case signIn
    }

    struct VerifiedChallenge {
        let kind: Passkey.Kind
        fileprivate let nonce: [UInt8]
        fileprivate let expiresAt: Instant
    }

    private static let nonceLength = 16
    /// Rows outlive their expiry, because the sweep's clock may be ahead of the database's.
    static let retentionRule = RetentionRule(
        name: "used_challenges", table: "used_challenges", timeColumn: "expires_at", retentionPeriod: .days(1))

    /// Fetches the MAC key. The key depends on the feed's epoch, which a restore changes, because the backup lacks the
    /// challenges that were used since.
    func fetchKey() throws -> SymmetricKey {
        let epoch: ID<FeedCursor> = try tx.memoized.fetchValue("SELECT epoch FROM feed_state")
        return tx.keyring.deriveKey(for: "passkey challenge \(epoch)")
    }

    func issueChallenge(for ceremony: Ceremony, kind: Passkey.Kind) throws -> [UInt8] {
        let key = try fetchKey()
        var payload = Random.generateBytes(Self.nonceLength)
        (tx.clocks.database + Passkey.challengeLifetime).appendBinary(to: &payload)
        return payload + Self.computeMAC(of: payload, for: ceremony, kind: kind, key: key)
    }

    /// Checks that `challenge` was issued for `ceremony` and has not expired.
    func verifyChallenge(_ challenge: [UInt8], for ceremony: Ceremony) throws -> VerifiedChallenge {
        let key = try fetchKey()
        let payload = Array(challenge.dropLast(Digest.length))
        let mac = Array(challenge.suffix(Digest.length))
        let kind = Passkey.Kind.all.first {
            Digest.areEqual(mac, Self.computeMAC(of: payload, for: ceremony, kind: $0, key: key))
        }
        guard let kind, let expiresAt = payload.dropFirst(Self.nonceLength).withUnsafeBytes(Instant.init(binary:))
        else {
            throw WebAuthnError("The challenge was not issued for this request. Request new options.")
        }
        guard tx.clocks.database < expiresAt else {
            throw WebAuthnError("The challenge has expired. Request new options.")
        }
        return VerifiedChallenge(kind: kind, nonce: Array(payload.prefix(Self.nonceLength)), expiresAt: expiresAt)
    }

    func consumeChallenge(_ challenge: VerifiedChallenge) throws {
        let inserted = try tx.query(
            """
            INSERT INTO used_challenges (nonce, expires_at) VALUES (\(challenge.nonce), \(challenge.expiresAt))
            ON CONFLICT DO NOTHING
            """)
        guard inserted.affectedRowCount == 1 else {
            throw WebAuthnError("The challenge has already been used. Request new options.")
        }
    }

    private static func computeMAC(of payload: [UInt8], for ceremony: Ceremony, kind: Passkey.Kind, key: SymmetricKey)
        -> [UInt8]
    {
        let purpose =
            switch ceremony {
            case .registration(let device): "register \(kind) by \(device)"
            case .signIn: "sign in with \(kind)"
            }
        return key.deriveKey(for: purpose).computeMAC(payload)
    }
}

extension Transaction {
    var challenges: ChallengeStore { ChallengeStore(tx: self) }
}
