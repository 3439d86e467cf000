import AirmailDomain
import AirmailWire
import Postgres
import WebAuthn

/// The store for the `passkeys` table, which holds passkeys and restore keys.
struct PasskeyStore {
    let tx: Transaction

    /// A credential with the data that verifies its assertions.
    struct StoredCredential {
        let passkey: Passkey
        let accountId: ID<Account>
        let publicKey: [UInt8]
        let signCount: Int
    }

    static let accountTable = AccountTable(
        "passkeys", .delete,
        export: .init(
            title: "passkeys",
            columns: """
                id AS passkey_id, kind, member_id, device_id, registered_by, unix_seconds(created_at) AS created_at,
                unix_seconds(last_used_at) AS last_used_at
                """, order: "position"))
    private static let columns: SQL =
        "id, kind, credential_id, member_id, device_id, registered_by, created_at, last_used_at"

    /// Fetches the account's credentials, oldest first.
    func fetchPasskeys(of account: ID<Account>) throws -> [Passkey] {
        try tx.memoized.query("SELECT \(Self.columns) FROM passkeys WHERE account_id = \(account) ORDER BY position")
            .map(
                Passkey.init)
    }

    /// Fetches the credential ids of the member's passkeys, excluding restore keys.
    func fetchCredentialIds(of member: ID<Member>) throws -> [[UInt8]] {
        try tx.memoized.fetchValues(
            "SELECT credential_id FROM passkeys WHERE member_id = \(member) AND kind = \(Passkey.Kind.passkey) ORDER BY position"
        )
    }

    func findCredential(_ credentialId: [UInt8]) throws -> StoredCredential? {
        try tx.memoized.query(
            "SELECT \(Self.columns), account_id, public_key, sign_count FROM passkeys WHERE credential_id = \(credentialId)"
        ).first.map { row in
            StoredCredential(
                passkey: try Passkey(row), accountId: try row["account_id"], publicKey: try row["public_key"],
                signCount: try row["sign_count"])
        }
    }

    /// Inserts a credential and notifies all devices. A restore key replaces the device's previous one.
    func insertPasskey(_ registration: Registration, kind: Passkey.Kind, by deviceContext: LockedDeviceContext) throws
        -> Passkey
    {
        let (account, device) = (deviceContext.account, deviceContext.deviceId)
        if kind == .restoreKey { try deleteRestoreKeys(of: [device], in: account, cause: .replaced) }
        let inserted = try tx.query(
            """
            INSERT INTO passkeys (id, account_id, member_id, kind, credential_id, public_key, sign_count, device_id,
                                  registered_by, created_at)
            VALUES (\(ID<Passkey>.random()), \(account.id), \(deviceContext.memberId), \(kind), \(registration.credentialId),
                    \(registration.publicKey.encoding), \(registration.signCount), \(device), \(device), \(tx.now))
            ON CONFLICT (credential_id) DO NOTHING RETURNING \(Self.columns)
            """)
        guard let passkey = try inserted.first.map(Passkey.init) else {
            throw WebAuthnError("This credential is already registered.")
        }
        try announce(passkey, event: .passkeyAdded, notice: .passkeyAdded, device: device, in: account)
        return passkey
    }

    /// Ties `passkey` to the device that signed in with it, or deletes it if it is a restore key. Notifies all devices.
    func recordSignIn(with passkey: Passkey, signCount: Int, by device: ID<Device>, in account: LockedAccount) throws {
        try announce(passkey, event: .passkeyUsed, notice: .passkeyUsed, device: device, in: account)
        if passkey.kind == .restoreKey {
            try deletePasskeys([passkey.passkeyId], in: account, cause: .used)
        } else {
            try tx.execute(
                """
                UPDATE passkeys SET device_id = \(device), sign_count = \(signCount), last_used_at = \(tx.now)
                WHERE id = \(passkey.passkeyId)
                """)
        }
    }

    func deletePasskeys(_ ids: [ID<Passkey>], in account: LockedAccount, cause: Passkey.RemovalCause) throws {
        if !ids.isEmpty { try deletePasskeys(where: "id = ANY(\(ids))", in: account, cause: cause) }
    }

    func deletePasskeys(ofMembers members: [ID<Member>], in account: LockedAccount, cause: Passkey.RemovalCause) throws
    {
        try deletePasskeys(where: "member_id = ANY(\(members))", in: account, cause: cause)
    }

    /// Deletes the credentials that end when the transaction's actor revokes `devices`. Afterwards, no credential refers
    /// to those devices.
    func deletePasskeys(ofRevokedDevices devices: [ID<Device>], in account: LockedAccount) throws {
        let passkeys = try fetchPasskeys(of: account.id)
        guard !passkeys.isEmpty else { return }
        let endedPasskeys = passkeys.filter { passkey in
            devices.contains { passkey.isEnded(byRevoking: $0, as: tx.actor.deviceId) }
        }
        try deletePasskeys(endedPasskeys.map(\.passkeyId), in: account, cause: .deviceRevoked)
        try tx.execute(
            "UPDATE passkeys SET registered_by = NULL WHERE account_id = \(account.id) AND registered_by = ANY(\(devices))"
        )
    }

    func deleteRestoreKeys(of devices: [ID<Device>], in account: LockedAccount, cause: Passkey.RemovalCause) throws {
        try deletePasskeys(
            where: "kind = \(Passkey.Kind.restoreKey) AND device_id = ANY(\(devices))", in: account, cause: cause)
    }

    /// Every deletion records `passkey.removed`, which a restore replays.
    private func deletePasskeys(where condition: SQL, in account: LockedAccount, cause: Passkey.RemovalCause) throws {
        try tx.events.record(
            .passkeyRemoved,
            ofChangedPasskeys: "DELETE FROM passkeys WHERE account_id = \(account.id) AND \(condition)",
            ["cause": .string(cause.rawValue)])
    }

    private func announce(
        _ passkey: Passkey, event: Event.Kind, notice: Notice.Kind, device: ID<Device>, in account: LockedAccount
    ) throws {
        let data = ["passkey_id": JSONValue(passkey.passkeyId), "passkey_kind": .string(passkey.kind.rawValue)]
        try tx.events.record(event, of: account, device: device, data)
        try tx.notices.postNotice(notice, of: account, data.merging(["device_id": JSONValue(device)]) { $1 })
    }
}

extension Transaction {
    var passkeys: PasskeyStore { PasskeyStore(tx: self) }
}

extension Passkey.Kind: PostgresValue {}

extension Passkey {
    fileprivate init(_ row: Row) throws {
        self.init(
            passkeyId: try row["id"], kind: try row["kind"],
            credentialId: Base64URL.encode(try row["credential_id"] as [UInt8]), memberId: try row["member_id"],
            deviceId: try row["device_id"], registeredBy: try row["registered_by"], createdAt: try row["created_at"],
            lastUsedAt: try row["last_used_at"])
    }
}
