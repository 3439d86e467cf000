import TestSupport

extension RecoveryFixture {
    /// Takes a backup, runs `changesAfterBackup`, saves the event feed and restores the backup into a new database.
    /// Then calls `check` with a server on the restored database, a command runner for that database and the feed's
    /// path.
    ///
    /// - Parameter syncsClock: If true, copies the live database's clock offset to the restored database.
    func backUpAndRestore(
        syncingClock syncsClock: Bool = false, after changesAfterBackup: () async throws -> Void,
        check: (Server, _ run: @escaping @Sendable ([String]) async throws -> Program.ProgramResult, _ feed: String)
            async throws
            ->
            Void
    ) async throws {
        let airmail = self.airmail
        let feed = airmail.homeDirectory + "/feed.jsonl"
        let backup = try await airmail.database.makeBackup()
        try await changesAfterBackup()
        try await airmail.createOperator("vic", as: "viewer").runCommand("events", "follow", "--once", "--file", feed)
            .requireSuccess()
        try await TestDatabase.withEmptyDatabase { restored in
            try await restored.executeSQL(backup)
            if syncsClock {
                let offset = try await airmail.database.executeSQL("SELECT clock_offset FROM installation")
                try await restored.executeSQL("UPDATE installation SET clock_offset = \(offset)")
            }
            let server = try await airmail.addServer(restored.settings)
            try await check(
                server,
                { try await airmail.startCommand($0 + ["--json"], environment: restored.settings).waitForExit() }, feed)
        }
    }

    /// Returns the status of `recoveryKey` on `server`, determined by opening a recovery case as `staff`.
    func fetchKeyStatus(of recoveryKey: String, on server: Server, as staff: TestOperator) async throws
        -> RecoveryKeyTestStatus
    {
        let response = try await requestOpenCase(recoveryKey, as: server.internal.withBearerToken(staff.key))
        if response.statusAndCode == "404 recovery_key_unknown" { return .rejected }
        return try response.requireStatus(201)["admin_reason_codes"].items.contains("key_replaced")
            ? .replaced : .current
    }
}

enum RecoveryKeyTestStatus: Comparable {
    case rejected, replaced, current
}

extension TestDatabase {
    /// Returns the schema and data as a SQL script from `pg_dump`.
    func makeBackup(_ options: String...) async throws -> String {
        try await Program.run([cluster.installation.executablePath("pg_dump"), url] + options).requireSuccess().stdout
    }
}
