import AirmailService
import CommandLineKit
import Postgres

extension DatabaseHost {
    private typealias Role = DatabaseAdministrator.Role

    /// Creates the secret key, the roles and the database if missing, and returns a description of each. Blocks the
    /// calling thread.
    ///
    /// Each secret is written to its file before it is sent to PostgreSQL, so an interrupted run loses no secret.
    func provisionDatabase(for directory: SetupDirectory, mayStartEmpty: Bool) throws -> [String] {
        let administrator = try connectAsAdministrator()
        let clusterState = try administrator.inspectCluster()
        try checkPreconditions(clusterState, against: directory)
        let wasSetUp = directory.containsFile(.secretKey) && !directory.isFirstRunIncomplete

        var createdItems = try addPoolerSuffixToURLs(in: directory, clusterState: clusterState)
        if !directory.containsFile(.secretKey) {
            try directory.writeFirstRunMarker()
            try directory.writeSecret(SecretKeys.generateHexKey(), to: .secretKey)
            createdItems.append("the secret key, in \(directory[.secretKey])")
        }
        for role in Role.allCases where !clusterState.roles.contains(role) {
            if !directory.containsFile(.url(of: role)) {
                var options = makeConnectionOptions(for: role, clusterState: clusterState)
                options["password"] = SecretKeys.generateHexKey()
                try directory.writeSecret(ConnectionString.url(with: options), to: .url(of: role))
            }
            do {
                try administrator.createRole(role, password: directory.readURL(for: role).options["password"])
            } catch is DatabaseAdministrator.InsecureConnectionError {
                throw CommandError(
                    "failed",
                    "This database accepts only plain-text passwords, and the connection has no TLS. Add "
                        + "sslmode=verify-full to the URL and to \(directory[.url(of: role)]), and run this again.")
            }
            createdItems.append("the role \(role.rawValue), with its URL in \(directory[.url(of: role)])")
        }
        if clusterState.databaseOwner == nil {
            try administrator.createDatabase()
            createdItems.append("the database \(DatabaseAdministrator.databaseName)")
        }
        // Servers started on an empty database would reject every device token as unknown.
        if wasSetUp, !mayStartEmpty, try DatabaseAdministrator.isDatabaseEmpty(directory.readURL(for: .owner)) {
            throw CommandError(
                "database_empty",
                "\(directory.path) is from an earlier setup, but the database is empty. Restore your backup into it, and "
                    + "run this again. Only if you mean to start with no accounts, add --start-empty.", status: .halted)
        }
        return createdItems
    }

    /// Adds the `.PROJECT` user name suffix, which a shared connection pooler requires, to the database URL files that
    /// earlier releases wrote without it. The passwords are kept. Returns a description of each correction.
    private func addPoolerSuffixToURLs(in directory: SetupDirectory, clusterState: DatabaseAdministrator.ClusterState)
        throws
        -> [String]
    {
        var corrections: [String] = []
        for role in Role.allCases where directory.containsFile(.url(of: role)) {
            let expected = makeConnectionOptions(for: role, clusterState: clusterState)
            guard let user = expected["user"], user != role.rawValue else { continue }
            var saved = try directory.readURL(for: role).options
            guard saved["user"] == role.rawValue, Self.isSameDatabase(saved, expected) else { continue }
            saved["user"] = user
            try directory.replaceContents(of: .url(of: role), with: ConnectionString.url(with: saved))
            corrections.append("the pooler's user name \(user), in \(directory[.url(of: role)])")
        }
        return corrections
    }

    private static func isSameDatabase(_ savedOptions: [String: String], _ expectedOptions: [String: String]) -> Bool {
        // Projects behind a shared pooler differ only in the suffix of the user name.
        let hasSuffix = savedOptions["user", default: ""].contains(".")
        return ["host", "dbname"].allSatisfy { savedOptions[$0] == expectedOptions[$0] }
            && savedOptions["port", default: "5432"] == expectedOptions["port", default: "5432"]
            && (!hasSuffix || savedOptions["user"] == expectedOptions["user"])
    }

    /// Throws, before any change is made, if setup would fail partway or lock out a running installation.
    private func checkPreconditions(
        _ clusterState: DatabaseAdministrator.ClusterState, against directory: SetupDirectory
    ) throws {
        guard clusterState.majorVersion >= 15 else {
            throw CommandError(
                "failed", "This is PostgreSQL \(clusterState.majorVersion), and Airmail needs 15 or later.")
        }
        if let owner = clusterState.databaseOwner, owner != Role.owner.rawValue {
            throw CommandError(
                "name_in_use",
                "A database named \(DatabaseAdministrator.databaseName) exists, and belongs to \(owner). Rename it, or "
                    + "if it is Airmail's, bring it up to date with `airmail migrate`.")
        }
        // Setup writes the secret key file first. If any other setup file exists, a secret key was already generated.
        let hadSecretKey =
            clusterState.databaseOwner != nil || SetupDirectory.File.allCases.contains(where: directory.containsFile)
        let requiredFiles = clusterState.roles.map(SetupDirectory.File.url) + (hadSecretKey ? [.secretKey] : [])
        let missingPaths = requiredFiles.filter { !directory.containsFile($0) }.map { directory[$0] }
        guard missingPaths.isEmpty else {
            throw CommandError(
                "files_missing",
                "Airmail has been set up here before, and new secrets would lock that installation out. "
                    + "Copy these from it: \(missingPaths.joined(separator: ", ")).")
        }
        if directory.containsFile(.secretKey) { _ = try directory.readSecretKeys() }
        guard clusterState.roles.count < Role.allCases.count || clusterState.databaseOwner == nil else { return }

        let missingPrivileges = [
            clusterState.mayCreateRoles ? nil : "CREATEROLE",
            clusterState.mayCreateDatabases || clusterState.databaseOwner != nil ? nil : "CREATEDB",
        ].compactMap(\.self)
        guard missingPrivileges.isEmpty else {
            throw CommandError(
                "forbidden", "The administrator's role lacks \(missingPrivileges.joined(separator: " and ")).")
        }
        if directory.containsFile(.ownerURL) {
            let saved = try directory.readURL(for: .owner).options
            let expected = makeConnectionOptions(for: .owner, clusterState: clusterState)
            guard Self.isSameDatabase(saved, expected) else {
                throw CommandError(
                    "invalid_file",
                    "\(directory[.ownerURL]) names another host, port, project or database. If the database is moving, correct it and "
                        + "\(directory[.serverURL]). For a second installation, choose another --folder.")
            }
        }
    }
}
