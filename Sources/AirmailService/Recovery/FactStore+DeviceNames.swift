import AirmailDomain
import AirmailWire
import Postgres

/// Device names as recovery answers. `known_device_names` stores the digest of each normalized name.
extension FactStore {
    private static let maxNamesPerAccount = 1000
    /// The maximum number of names recorded per device, so that repeated renames of one device cannot exhaust the
    /// account's name limit.
    private static let maxNamesPerDevice = 200

    /// Stores the current name of `device` in `former_device_names` for the account export. Call this method before
    /// renaming the device.
    func recordFormerName(of device: ID<Device>, in account: LockedAccount) throws {
        try tx.execute(
            """
            INSERT INTO former_device_names (account_id, device_id, name)
            SELECT account_id, id, name FROM devices JOIN known_device_names USING (account_id, name)
            WHERE id = \(device) AND account_id = \(account.id)
            ON CONFLICT DO NOTHING
            """)
    }

    /// Records `name` as a correct recovery answer, unless `account` or `device` has reached its limit of recorded
    /// names.
    func recordName(_ name: Name, of device: ID<Device>, in account: LockedAccount) throws {
        try tx.execute(
            """
            INSERT INTO known_device_names (account_id, device_id, name, digest)
            SELECT \(account.id), \(device), \(name.text), \(DeviceNames.computeDigest(of: name.text))
            FROM known_device_names WHERE account_id = \(account.id)
            HAVING count(*) < \(Self.maxNamesPerAccount)
               AND count(*) FILTER (WHERE device_id = \(device)) < \(Self.maxNamesPerDevice)
            ON CONFLICT DO NOTHING
            """)
    }

    func fetchDeviceNames(of account: ID<Account>) throws -> DeviceNames {
        let digests: [UInt8]? = try tx.fetchOptionalValue(
            "SELECT string_agg(digest, ''::bytea) FROM known_device_names WHERE account_id = \(account)")
        return DeviceNames(
            digests: digests ?? [], unrecordedNames: try tx.fetchValues(makeUnrecordedNamesQuery(for: "\(account)")))
    }

    /// The select-list columns, for a query on `accounts`, that `hasAnswerableName` reads.
    var nameColumns: SQL {
        let hasDigest: SQL = "EXISTS (SELECT FROM known_device_names WHERE account_id = accounts.id AND digest <> '')"
        let unrecordedNames = makeUnrecordedNamesQuery(for: "accounts.id")
        return """
            \(hasDigest) AS has_name_digest,
            CASE WHEN NOT \(hasDigest) THEN ARRAY(\(unrecordedNames)) END AS unrecorded_names
            """
    }

    /// Returns whether the account has a device name that is accepted as a recovery answer. `row` must contain
    /// `nameColumns`.
    func hasAnswerableName(in row: Row) throws -> Bool {
        if try row["has_name_digest"] { return true }
        let names: [String] = try row.decodeArray("unrecorded_names")
        return names.contains { !DeviceNames.computeDigest(of: $0).isEmpty }
    }

    /// Computes one batch of the digests that earlier releases left null, and returns the batch's row count.
    func backfillNameDigests() throws -> Int {
        let rows = try tx.query(
            """
            SELECT account_id, name FROM known_device_names WHERE digest IS NULL
            ORDER BY account_id, name LIMIT 200 FOR UPDATE
            """)
        guard !rows.isEmpty else { return 0 }
        let accountIds: [ID<Account>] = try rows.map { try $0[0] }
        let names: [String] = try rows.map { try $0[1] }
        try tx.execute(
            """
            UPDATE known_device_names AS known SET digest = batch.digest
            FROM unnest(\(accountIds), \(names), \(names.map(DeviceNames.computeDigest))) AS batch (account_id, name, digest)
            WHERE known.account_id = batch.account_id AND known.name = batch.name
            """)
        return names.count
    }

    /// Returns a query for the current names of active devices that have no stored digest because a name limit was
    /// reached. Those names are still correct answers.
    private func makeUnrecordedNamesQuery(for account: SQL) -> SQL {
        """
        SELECT name FROM devices WHERE account_id = \(account) AND revoked_at IS NULL AND name IS NOT NULL
          AND (SELECT digest FROM known_device_names WHERE account_id = \(account) AND name = devices.name) IS NULL
        """
    }
}
