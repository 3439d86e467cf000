import Postgres

/// Creates Airmail's roles and database. Requires CREATEROLE and CREATEDB, but not superuser. All calls block.
package struct DatabaseAdministrator {
    package static let databaseName = "airmail"

    package enum Role: String, CaseIterable, Sendable {
        /// The role that owns the schema, used only for migrations and backups.
        case owner = "airmail_owner"
        /// The role with which the server reads and writes rows.
        case server = "airmail_server"
    }

    /// The existing roles, database and privileges on the PostgreSQL server.
    package struct ClusterState {
        package let roles: [Role]
        /// The owner of Airmail's database, or nil if the database does not exist.
        package let databaseOwner: String?
        package let mayCreateRoles: Bool
        package let mayCreateDatabases: Bool
        package let majorVersion: Int
        package let port: String
        /// The administrator's PostgreSQL role name. The user name in a connection pooler's URL may add a suffix to
        /// this name.
        package let sessionUser: String
    }

    /// The server accepts only plain-text passwords, and the connection is neither encrypted nor local.
    package struct InsecureConnectionError: Error {}

    private let connection: Connection

    package init(_ url: ConnectionString) throws {
        connection = try .open(to: url, timeout: .seconds(300))
    }

    package func inspectCluster() throws -> ClusterState {
        let row = try connection.query(
            """
            SELECT ARRAY(SELECT rolname::text FROM pg_roles WHERE rolname = ANY(\(Role.allCases.map(\.rawValue)))) AS roles,
                   (SELECT pg_get_userbyid(datdba)::text FROM pg_database WHERE datname = \(Self.databaseName)) AS owner,
                   rolsuper OR rolcreaterole AS creates_roles, rolsuper OR rolcreatedb AS creates_databases,
                   current_setting('server_version_num')::bigint / 10000 AS version, current_setting('port') AS port,
                   session_user::text AS session_role
            FROM pg_roles WHERE rolname = current_user
            """
        ).requireFirstRow()
        return ClusterState(
            roles: (try row.decodeArray("roles") as [String]).compactMap(Role.init), databaseOwner: try row["owner"],
            mayCreateRoles: try row["creates_roles"], mayCreateDatabases: try row["creates_databases"],
            majorVersion: try row["version"], port: try row["port"], sessionUser: try row["session_role"])
    }

    /// Returns whether the database at the owner's `url` has no account and no key. An unmigrated database is empty.
    package static func isDatabaseEmpty(_ url: ConnectionString) throws -> Bool {
        let connection = try Connection.open(to: url, timeout: .seconds(300))
        let tables: [(name: String, sql: SQL)] = [
            ("accounts", "accounts"), ("service_keys", "service_keys"), ("operators", "operators"),
        ]
        for table in tables {
            let exists: Bool = try connection.query("SELECT to_regclass(\(table.name)) IS NOT NULL").requireFirstRow()[
                0]
            guard exists else { continue }
            let hasRows: Bool = try connection.query("SELECT EXISTS (SELECT FROM \(table.sql))").requireFirstRow()[0]
            if hasRows { return false }
        }
        return true
    }

    /// Sends a SCRAM verifier, which keeps `password` out of the server's statement log. Sends `password` itself only
    /// if the server demands plain text, as Neon does.
    package func createRole(_ role: Role, password: String?) throws {
        let verifier = try password.map { try connection.makeSCRAMVerifier(ofPassword: $0, for: role.rawValue) }
        do {
            try executeCreateRole(role, passwordLiteral: verifier)
        } catch PostgresError.statement(_, let message) where message.contains(/(?i)plain.?text/) {
            guard connection.isConfidential else { throw InsecureConnectionError() }
            try executeCreateRole(role, passwordLiteral: password)
        }
    }

    private func executeCreateRole(_ role: Role, passwordLiteral: String?) throws {
        try connection.run(
            statementFrom: "SELECT format('CREATE ROLE %I LOGIN PASSWORD %L', \(role.rawValue), \(passwordLiteral))")
    }

    package func createDatabase() throws {
        let row = try connection.query(
            """
            SELECT current_setting('is_superuser') = 'on', pg_encoding_to_char(encoding) = 'UTF8'
            FROM pg_database WHERE datname = 'template0'
            """
        ).requireFirstRow()
        let isSuperuser: Bool = try row[0]
        let isTemplateUTF8: Bool = try row[1]
        let owner = Role.owner.rawValue
        // A non-superuser must be a member of the role that will own the database.
        if !isSuperuser { try connection.run(statementFrom: "SELECT format('GRANT %I TO CURRENT_USER', \(owner))") }
        // The default locale of a non-UTF8 template is incompatible with UTF8.
        let locale = isTemplateUTF8 ? "" : "LOCALE 'C'"
        try connection.run(
            statementFrom: """
                SELECT format('CREATE DATABASE %I OWNER %I TEMPLATE template0 ENCODING UTF8 %s',
                              \(Self.databaseName), \(owner), \(locale))
                """)
    }
}
