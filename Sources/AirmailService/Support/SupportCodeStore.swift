import AirmailDomain
import AirmailWire

/// The store for the `support_codes` table.
struct SupportCodeStore {
    let tx: Transaction

    static let accountTable = AccountTable(
        "support_codes", .delete,
        export: .init(
            title: "support_codes", columns: "device_id, unix_seconds(expires_at) AS expires_at",
            order: "expires_at"))
    static let retentionRule = RetentionRule(name: "support_codes", table: "support_codes", timeColumn: "expires_at")
    private static let lifetime = TimeSpan.hours(24)

    /// Issues a support code. Only a device's newest ten codes are kept, so that one device cannot fill the table.
    func issueCode(to deviceContext: LockedDeviceContext) throws -> IssuedSupportCode {
        let issuedCode = IssuedSupportCode(code: .random(), expiresAt: tx.now + Self.lifetime)
        try tx.execute(
            """
            DELETE FROM support_codes WHERE code_mac IN (
                SELECT code_mac FROM support_codes WHERE account_id = \(deviceContext.account.id) AND device_id = \(deviceContext.deviceId)
                ORDER BY expires_at DESC OFFSET 9)
            """)
        try tx.execute(
            """
            INSERT INTO support_codes (code_mac, account_id, device_id, expires_at, database_deadline)
            VALUES (\(tx.keyring.computeMAC(of: issuedCode.code)), \(deviceContext.account.id), \(deviceContext.deviceId), \(issuedCode.expiresAt),
                    \(tx.clocks.database + Self.lifetime))
            """)
        try tx.events.record(.supportCodeCreated, of: deviceContext.account, device: deviceContext.deviceId)
        return issuedCode
    }

    /// Deletes all codes after a restore, because a code's device may have been revoked since the backup.
    func deleteAllSupportCodes() throws { try tx.execute("DELETE FROM support_codes") }
}

extension Transaction {
    var supportCodes: SupportCodeStore { SupportCodeStore(tx: self) }
}
