import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `external_ids` table.
struct ExternalIDStore {
    enum Kind: String, PostgresValue {
        /// The app's own id for the customer.
        case own
        /// An anonymous id that RevenueCat generated.
        case anonymous
        /// Another customer id that an import file lists with the same purchase. The id may belong to another person,
        /// so only searches use it.
        case hint
    }

    struct Mapping {
        let account: ID<Account>
        let kind: Kind
    }

    let tx: Transaction

    /// Removal keeps the MACs, so that a later import recognizes the customer and creates no new account.
    static let accountTable = AccountTable("external_ids", .keep, export: nil)

    /// Returns the MACs under which each id may be stored, in order of precedence. A new id is stored under the last.
    /// Release 3d98b4d stored a UUID in the case in which it was written.
    func computeMACs(of texts: [String]) -> [[[UInt8]]] {
        let key = tx.keyring.deriveKey(for: "external id")
        return texts.map { text in
            let id = ExternalID(text)
            return ((id.isUUID ? [Array(text.utf8), Array(id.text.uppercased().utf8)] : []) + [id.bytes]).map {
                key.computeMAC($0)
            }
        }
    }

    func fetchMappings(of macs: [[UInt8]]) throws -> [[UInt8]: Mapping] {
        let rows = try tx.query("SELECT mac, account_id, kind FROM external_ids WHERE mac = ANY(\(macs))")
        return Dictionary(
            uniqueKeysWithValues: try rows.map { (try $0[0], Mapping(account: try $0[1], kind: try $0[2])) })
    }

    /// Returns the mapping of `text`, unless its account is removed.
    func findMapping(_ text: String) throws -> Mapping? {
        let macs = computeMACs(of: [text])[0]
        let mappings = try fetchMappings(of: macs)
        guard let mapping = macs.compactMap({ mappings[$0] }).first else { return nil }
        return try tx.accounts.fetchAccount(mapping.account).isRemoved ? nil : mapping
    }

    func upsertMappings(_ entries: [[UInt8]: Mapping]) throws {
        try tx.execute(
            """
            INSERT INTO external_ids (mac, account_id, kind)
            SELECT * FROM unnest(\(entries.map(\.key)), \(entries.map(\.value.account)), \(entries.map(\.value.kind)))
            ON CONFLICT (mac) DO UPDATE SET account_id = excluded.account_id, kind = excluded.kind
            """)
    }
}

extension Transaction {
    var externalIds: ExternalIDStore { ExternalIDStore(tx: self) }
}
