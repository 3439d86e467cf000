import AirmailDomain
import AirmailWire
import Cryptography
import Postgres

struct ImportedDevice {
    let tokenHash: [UInt8]
    let account: ID<Account>
    /// The time of a revocation that a restore lost.
    let revokedAt: Instant?

    /// Derives the id from the token, so that an import after a restore assigns the same one.
    static func makeId(_ tokenHash: [UInt8]) -> ID<Device> { ID(hash: Digest.sha256(tokenHash)) }
}

extension DeviceStore {
    /// Returns the account id for each known token hash, including those of revoked devices.
    func fetchAccountIds(forTokenHashes hashes: [[UInt8]]) throws -> [[UInt8]: ID<Account>] {
        let rows = try tx.query("SELECT token_hash, account_id FROM devices WHERE token_hash = ANY(\(hashes))")
        return Dictionary(uniqueKeysWithValues: try rows.map { (try $0[0], try $0[1]) })
    }

    /// Returns the account's unrevoked devices, excluding those created from imported tokens.
    func fetchNonImportedDevices(of account: ID<Account>) throws -> ActiveDevices {
        ActiveDevices(
            ids: try tx.fetchValues(
                "SELECT id FROM devices WHERE account_id = \(account) AND revoked_at IS NULL AND NOT is_imported"))
    }

    /// Inserts a device for each imported token. The accounts must be locked. `last_seen_at` is set to now, because the
    /// tokens may be in use.
    func insertImportedDevices(_ tokens: [ImportedDevice]) throws {
        guard !tokens.isEmpty else { return }
        try tx.members.insertImportedMembers(into: tokens.map(\.account))
        let ids = tokens.map { ImportedDevice.makeId($0.tokenHash) }
        try tx.execute(
            """
            INSERT INTO devices (id, account_id, token_hash, revoked_at, created_at, last_seen_at, is_imported, member_id)
            SELECT *, \(tx.now), \(tx.now), true, (SELECT id FROM members WHERE account_id = new.account_id AND is_imported)
            FROM unnest(\(ids), \(tokens.map(\.account)), \(tokens.map(\.tokenHash)), \(nullable: tokens.map(\.revokedAt)))
                AS new (id, account_id, token_hash, revoked_at)
            """)
        let joined = zip(ids, tokens).filter { $1.revokedAt == nil }
        try tx.events.record(
            .deviceJoined, ofDevices: joined.map(\.0), in: joined.map(\.1.account), ["invited_by": .null])
    }
}
