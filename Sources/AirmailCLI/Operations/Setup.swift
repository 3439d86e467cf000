import AirmailServer
import AirmailService
import CommandLineKit
import Foundation
import Postgres

extension Command {
    static let setup = Command(
        "setup", "Set up a database and keys for production",
        details: """
            Makes the roles airmail_owner and airmail_server, the database airmail, the secret key and the first \
            keys, applies the migrations, and writes the files that the systemd units read. It is safe to run again: \
            it adds what is missing, and changes no password or key. Where the files are from an earlier setup \
            and the database is empty, it exits with 3 until you have restored a backup.

            The administrator needs CREATEROLE and CREATEDB, and its URL is not kept. To keep its password off the \
            command line, give the URL as AIRMAIL_SETUP_URL or AIRMAIL_SETUP_URL_FILE.
            """,
        example: "setup postgresql://admin@db.example.com/postgres",
        takes: Argument("URL", "A database administrator's URL").optional,
        Flag("local", "As root, use this machine's PostgreSQL in place of a URL"),
        Flag("start-empty", "Start with no accounts, though the files are from an earlier setup"),
        Option("folder", "DIR", "Where the files go (default: /etc/airmail)").optional
    ) { console, url, isLocal, mayStartEmpty, path in
        let host = try DatabaseHost(url: url, isLocal: isLocal, environment: console.environment)
        let directory = try SetupDirectory(path ?? "/etc/airmail")
        var made = try await runBlocking { try host.provisionDatabase(for: directory, mayStartEmpty: mayStartEmpty) }

        let ownerURL = try directory.readURL(for: .owner)
        let secretKeys = try directory.readSecretKeys()
        let applied = try await Migrator.migrate(ownerURL, secretKeys: secretKeys, testClock: false)
        try await runBlocking {
            let connection = try Connection.open(to: ownerURL, timeout: .seconds(300))
            for grants in embeddedFiles { try connection.run(script: grants.text) }
        }
        let service = try await Service.open(directory.readURL(for: .server), secretKeys: secretKeys)
        do {
            for key in InitialKey.allCases {
                if let description = try await key.createKeyIfMissing(in: service, directory: directory) {
                    made.append(description)
                }
            }
        } catch {
            await service.close()
            throw error
        }
        await service.close()
        let outcome = SetupOutcome(
            folder: directory.path, made: made, applied: applied, backUp: [directory[.secretKey]])
        return Report(json: outcome, text: outcome.renderText(in: directory))
    }
}

private struct SetupOutcome: Encodable {
    let folder: String
    let made: [String]
    let applied: [String]
    let backUp: [String]

    func renderText(in setupDirectory: SetupDirectory) -> StyledText {
        let steps = made.map { "Made \($0)" } + (applied.isEmpty ? [] : ["Applied migrations: \(applied.count)"])
        let summary: StyledText = """
            \("Airmail is set up.", .green)\(steps.isEmpty ? " Nothing was missing." : "")

            \("Back up", .bold) \(setupDirectory[.secretKey]) now, apart from your database backups.
            Without it the database cannot be opened. Then keep backing up the database
            (airmail-backup.timer) and the event feed (airmail-feed.service).

            `systemctl enable --now airmail` starts the server. Commands in a shell need:

              export AIRMAIL_DATABASE_URL_FILE=\(setupDirectory[.serverURL])
              export AIRMAIL_SECRET_KEY_FILE=\(setupDirectory[.secretKey])
            """
        return StyledText(lines: steps.map { StyledText($0) } + [summary])
    }
}
