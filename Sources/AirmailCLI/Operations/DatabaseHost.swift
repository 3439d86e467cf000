import AirmailServer
import AirmailService
import CommandLineKit
import Foundation
import Postgres

/// The PostgreSQL server that `airmail setup` provisions, and how to connect to it as an administrator.
enum DatabaseHost {
    case remote(ConnectionString)
    /// The local server, which accepts the system user `postgresUserId` without a password.
    case local

    init(url: String?, isLocal: Bool, environment: [String: String]) throws {
        if isLocal {
            guard url == nil else { throw CommandError.usage("A URL and --local cannot be used together.") }
            self = .local
            return
        }
        let connectionString: ConnectionString?
        do {
            connectionString =
                try url.map(ConnectionString.init(reading:))
                ?? SettingsReader.read(environment) { .some($0.readDatabaseURL("AIRMAIL_SETUP_URL", required: false)) }
        } catch let error as ConnectionString.InvalidFormatError {
            throw CommandError.usage("The URL \(error.cause).")
        }
        // The URL must contain the host, because the systemd units do not inherit this shell's PGHOST.
        guard let connectionString, connectionString.options["host"] != nil else {
            throw CommandError.usage(
                "Give a database administrator's URL with its host, such as postgresql://admin@db.example.com/postgres, "
                    + "or --local for this machine's PostgreSQL.")
        }
        self = .remote(connectionString)
    }

    func connectAsAdministrator() throws -> DatabaseAdministrator {
        do {
            guard case .remote(let url) = self else { return try connectAsLocalAdministrator() }
            return try DatabaseAdministrator(url)
        } catch let error as PostgresError {
            throw CommandError("unavailable", "Nothing was set up: \(error)")
        }
    }

    /// Returns the connection options for `role`: the administrator's options without its credentials.
    func makeConnectionOptions(for role: DatabaseAdministrator.Role, clusterState: DatabaseAdministrator.ClusterState)
        -> [String: String]
    {
        // Uses TCP, because peer authentication on the Unix socket requires a system user with the role's name.
        var options = ["host": "localhost", "port": clusterState.port]
        if case .remote(let url) = self { options = url.options }
        for credentialOption in ["password", "passfile", "service", "sslcert", "sslkey", "sslpassword"] {
            options[credentialOption] = nil
        }
        // A shared pooler, such as Supabase's, routes by the suffix of a user name in the form ROLE.PROJECT.
        let loginName = options["user", default: ""]
        let suffix =
            loginName.hasPrefix("\(clusterState.sessionUser).")
            ? loginName.dropFirst(clusterState.sessionUser.count) : ""
        return options.merging(["user": "\(role.rawValue)\(suffix)", "dbname": DatabaseAdministrator.databaseName]) {
            $1
        }
    }

    private func connectAsLocalAdministrator() throws -> DatabaseAdministrator {
        guard let postgresUserId = getpwnam("postgres")?.pointee.pw_uid else {
            throw CommandError("failed", "This machine has no PostgreSQL. Install it, or give another one's URL.")
        }
        let originalUserId = geteuid()
        guard seteuid(postgresUserId) == 0 else {
            throw CommandError("failed", "--local needs root. Run it with sudo.")
        }
        defer { _ = seteuid(originalUserId) }
        return try DatabaseAdministrator(ConnectionString(reading: "user=postgres dbname=postgres"))
    }
}
