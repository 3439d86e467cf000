import AirmailDomain
import AirmailWire
import Postgres

/// Tracks the name that each device joined with. Anyone with access to a device can rename it, so the owner may know
/// only the initial name.
extension DeviceStore {
    /// Returns a single-row query over the `devices` row with the alias `device` and the first 10 devices that joined
    /// before it.
    static func makeInitialNamesQuery(upTo device: SQL) -> SQL {
        """
        SELECT coalesce(bool_or(joined_named), false) AS joined_named,
               array_agg(name) FILTER (WHERE joined_named IS NULL AND name IS NOT NULL) AS first_names
        FROM (
            (SELECT joined_named, name FROM devices
             WHERE account_id = \(device).account_id AND position < \(device).position ORDER BY position LIMIT 10)
            UNION ALL SELECT \(device).joined_named, \(device).name
        ) AS first_devices
        """
    }

    /// Returns whether any device in `row`, a result of `makeInitialNamesQuery`, joined with a name that is valid as a
    /// recovery answer.
    static func hasPersonalInitialName(in row: Row) throws -> Bool {
        let isRecorded: Bool = try row["joined_named"]
        let names: [String] = try row.decodeArray("first_names")
        return isRecorded || names.contains { isPersonalName($0) }
    }

    /// Records whether the device joined with a name that is valid as a recovery answer, unlike a model name such as
    /// "iPhone 15". Call this method before renaming the device.
    func recordInitialName(of device: ID<Device>, in account: LockedAccount) throws {
        let found = try tx.query(
            "SELECT name FROM devices WHERE id = \(device) AND account_id = \(account.id) AND joined_named IS NULL")
        guard let row = found.first else { return }
        try tx.execute("UPDATE devices SET joined_named = \(Self.isPersonalName(try row[0])) WHERE id = \(device)")
    }

    private static func isPersonalName(_ name: String?) -> Bool {
        name.map { !ModelName.isGenericName($0.normalizedForMatching) } ?? false
    }
}
