import AirmailDomain
import AirmailWire
import Cryptography
import Postgres

/// An `Idempotency-Key` header value and the hash of its request.
package struct IdempotencyKey: Sendable {
    fileprivate let secret: Secret<IdempotencyKey>
    fileprivate let requestHash: [UInt8]

    /// - Parameter request: Bytes that are equal for identical requests and differ for all other requests.
    package init(_ text: String, request: [UInt8]) throws(RequestError) {
        guard (22...255).contains(text.unicodeScalars.count) else {
            throw .invalidField("Idempotency-Key", "must be 22 to 255 random characters, such as a UUID")
        }
        secret = Secret(text)
        requestHash = Digest.sha256(request)
    }
}

/// A response, and the account and device that it belongs to.
struct ChangeOutcome<Response: Codable> {
    let reply: Response
    let accountId: ID<Account>
    let deviceId: ID<Device>?
    /// Whether the response is saved. If false, a retry runs the change again.
    var isSaved = true
}

/// Owns `saved_replies`, which stores responses so that a retry receives the response of the first attempt.
struct SavedResponseStore {
    let tx: Transaction

    /// The lookup and encryption keys for the saved response of one caller and `Idempotency-Key`.
    struct SavedResponseKeys {
        fileprivate let keyMAC: [UInt8]
        fileprivate let requestMAC: [UInt8]
        fileprivate let sealingKey: SymmetricKey
        /// The `saved_replies` row for `keyMAC`, read under the advisory lock.
        fileprivate let savedRow: PendingRows
    }

    static let accountTable = AccountTable("saved_replies", .delete, export: nil)
    static let retentionRule = RetentionRule(name: "saved_replies", table: "saved_replies", timeColumn: "expires_at")

    /// Derives the `SavedResponseKeys` for `idempotencyKey` and `caller`, and acquires an advisory lock on them.
    /// Returns nil if `idempotencyKey` is nil.
    func lockSlot(_ idempotencyKey: IdempotencyKey?, caller: [UInt8]) throws -> SavedResponseKeys? {
        guard let idempotencyKey else { return nil }
        let key = SymmetricKey(
            secret: tx.keyring.deriveKey(for: "retry").computeMAC(idempotencyKey.secret.hash + caller), purpose: "reply"
        )
        let keyMAC = key.deriveKey(for: "lookup").bytes
        try tx.acquireAdvisoryLock(Lock(.idempotencyKey, hash: keyMAC))
        let savedRow = try tx.enqueue(
            """
            SELECT request_mac, sealed_reply, member_id, saved_replies.expires_at, removed_at IS NOT NULL AS is_removed,
                   revoked_at IS NOT NULL AS is_revoked
            FROM saved_replies JOIN accounts ON accounts.id = account_id LEFT JOIN devices ON devices.id = device_id
            WHERE key_mac = \(keyMAC)
            """)
        return SavedResponseKeys(
            keyMAC: keyMAC, requestMAC: key.deriveKey(for: "request").computeMAC(idempotencyKey.requestHash),
            sealingKey: key.deriveKey(for: "seal"), savedRow: savedRow)
    }

    /// Returns the response saved under `responseKeys` if there is one. Otherwise runs `body` and saves its response.
    func runIdempotently<Response: Codable>(
        in responseKeys: SavedResponseKeys?, _ body: () throws -> ChangeOutcome<Response>
    )
        throws
        -> Response
    {
        guard let responseKeys else { return try body().reply }
        let keyMAC = responseKeys.keyMAC
        let requestMAC = responseKeys.requestMAC
        let sealingKey = responseKeys.sealingKey
        if let (sealed, memberId) = try fetchSavedResponse(for: responseKeys) {
            let json = sealingKey.open(sealed) ?? []
            guard Response.self == Membership.self else { return try WireJSON.decode(from: json) }
            // A `Membership` that was saved before migration 0036 lacks `member_id`.
            var fields = try WireJSON.decode(JSONValue.self, from: json).object ?? [:]
            fields["member_id"] = JSONValue(memberId)
            return try WireJSON.decode(from: WireJSON.encode(JSONValue.object(fields)))
        }
        let outcome = try body()
        guard outcome.isSaved else { return outcome.reply }
        try tx.execute("DELETE FROM saved_replies WHERE key_mac = \(keyMAC)")
        try tx.execute(
            """
            INSERT INTO saved_replies (key_mac, request_mac, sealed_reply, account_id, device_id, expires_at)
            VALUES (\(keyMAC), \(requestMAC), \(sealingKey.seal(try WireJSON.encode(outcome.reply))),
                    \(outcome.accountId), \(outcome.deviceId), \(tx.now + .hours(24)))
            """)
        return outcome.reply
    }

    private func fetchSavedResponse(for responseKeys: SavedResponseKeys) throws -> ([UInt8], ID<Member>?)? {
        guard let row = try tx.wait(for: responseKeys.savedRow).first, try row["expires_at"] as Instant > tx.now else {
            return nil
        }
        guard Digest.areEqual(try row["request_mac"], responseKeys.requestMAC) else {
            throw RequestError(
                .invalid(), "idempotency_key_reused",
                "This Idempotency-Key was used for a different request. Make a new key for each request.")
        }
        if let invalidReason = TokenRecord.terminationReason(
            isRemoved: try row["is_removed"], isRevoked: try row["is_revoked"])
        {
            throw RequestError(invalidToken: invalidReason)
        }
        return (try row["sealed_reply"], try row["member_id"])
    }

}

extension Transaction {
    var savedResponses: SavedResponseStore { SavedResponseStore(tx: self) }
}
