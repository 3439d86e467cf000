/// An incompatibility between this program or its settings and the database.
package enum InstallationError: Error, Equatable, CustomStringConvertible {
    case pendingMigrations([String])
    case schemaTooNew([String])
    /// Other Airmail processes are connected. The associated value lists the process ids of their PostgreSQL backends.
    case instancesConnected([Int])
    case editedMigration(String)
    case failedMigration(String, cause: String)
    case wrongEncoding(String)
    case wrongSecretKey
    case outdatedSecretKey

    package var code: String {
        switch self {
        case .pendingMigrations: "migrations_pending"
        case .schemaTooNew: "schema_too_new"
        case .instancesConnected: "instances_connected"
        case .editedMigration: "migration_edited"
        case .failedMigration: "migration_failed"
        case .wrongEncoding: "encoding_wrong"
        case .wrongSecretKey: "secret_key_wrong"
        case .outdatedSecretKey: "secret_key_outdated"
        }
    }

    package var description: String {
        switch self {
        case .pendingMigrations(let names):
            "The database has pending migrations (\(names.joined(separator: ", ")))."
        case .schemaTooNew(let names):
            "The database schema is newer than this binary (unknown migrations: \(names.joined(separator: ", "))). "
                + "Install the release that migrated it, or restore the pre-upgrade backup."
        case .instancesConnected(let backendIds):
            "Cannot migrate while another Airmail process is connected (PostgreSQL backend PIDs: "
                + backendIds.map(\.description).joined(separator: ", ")
                + "). Stop every server and sweep, then retry. If you use a connection pooler, also close its idle "
                + "server connections."
        case .editedMigration(let name):
            "Migration \(name) was edited after it was applied: its checksum differs from the database's. "
                + "Restore the file, and put the change in a new migration."
        case .failedMigration(let name, let cause):
            "Migration \(name) failed and was rolled back: \(cause)."
        case .wrongEncoding(let encoding):
            "The database's encoding is \(encoding), and Airmail needs UTF8 to hold every name. Create the database "
                + "with ENCODING 'UTF8' TEMPLATE template0, or let `airmail setup` create it."
        case .wrongSecretKey:
            "AIRMAIL_SECRET_KEY is not this database's secret key. Set it to the key that the database was set up with, "
                + "or to a list that includes it."
        case .outdatedSecretKey:
            "The database has a newer secret key than this AIRMAIL_SECRET_KEY, and nothing was retired. Set it to NEW,OLD. "
                + "To undo the rotation instead, set it to OLD,NEW."
        }
    }
}
