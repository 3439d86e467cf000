import AirmailDomain
import AirmailWire
import Postgres

extension DeviceStore {
    /// Returns the device that `token` belongs to and its account, whether or not the token is still valid.
    func findDevice(for token: DeviceToken) throws -> (id: ID<Device>, accountId: ID<Account>)? {
        try tx.query("SELECT id, account_id FROM devices WHERE token_hash = \(token.hash)").first.map {
            (try $0["id"], try $0["account_id"])
        }
    }

    /// Authenticates a device token, and sets the device as the transaction's actor. A frozen account's device is
    /// accepted.
    func authenticateDevice(_ token: DeviceToken) throws -> AuthenticatedDevice {
        let found = try tx.memoized.query(
            """
            SELECT \(AccountRecord.columns), devices.id AS device_id, member_id, revoked_at IS NOT NULL AS is_revoked, last_seen_at
            FROM devices JOIN accounts ON accounts.id = devices.account_id WHERE token_hash = \(token.hash)
            """)
        guard let row = found.first else { throw RequestError.tokenUnknown }
        let authenticatedDevice = AuthenticatedDevice(
            deviceId: try row["device_id"], memberId: try row["member_id"], account: try AccountRecord(row))
        if let reason = TokenRecord.terminationReason(
            isRemoved: authenticatedDevice.account.isRemoved, isRevoked: try row["is_revoked"])
        {
            throw RequestError(invalidToken: reason)
        }
        if try row["last_seen_at"] as Instant + .minutes(1) <= tx.now {
            try tx.execute("UPDATE devices SET last_seen_at = \(tx.now) WHERE id = \(authenticatedDevice.deviceId)")
        }
        tx.actor = .device(authenticatedDevice.deviceId)
        return authenticatedDevice
    }

    /// Updates `last_seen_at` for validated devices. Like `authenticateDevice`, this method writes without the
    /// account's lock. The update skips locked rows, so it can neither wait for another transaction nor deadlock with
    /// one. It also skips a device that another instance has updated within `LastSeenWriter.precision`.
    ///
    /// Returns each device's resulting `last_seen_at`.
    static func updateLastSeen(_ batch: [(key: ID<Device>, value: Instant)], on connection: Connection) throws
        -> [(ID<Device>, Instant)]
    {
        try connection.query(
            """
            UPDATE devices SET last_seen_at = seen.at
            FROM (
                SELECT id, at FROM unnest(\(batch.map(\.key)), \(batch.map(\.value))) AS seen (id, at)
                JOIN devices USING (id) WHERE last_seen_at <= at - \(LastSeenWriter.precision.seconds) * interval '1 second'
                FOR NO KEY UPDATE OF devices SKIP LOCKED
            ) AS seen
            WHERE devices.id = seen.id
            """)
        return try connection.query("SELECT id, last_seen_at FROM devices WHERE id = ANY(\(batch.map(\.key)))")
            .map { (try $0.decodeColumn(0), try $0.decodeColumn(1)) }
    }
}
