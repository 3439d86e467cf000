import CommandLineKit

let serve = Command(
    "serve", "Run the sync server",
    details: """
        Needs AIRMAIL_SYNC_COUCHDB_URL (with an admin's name and password), AIRMAIL_URL (Airmail's internal listener) \
        and AIRMAIL_SERVICE_KEY. Devices call AIRMAIL_SYNC_LISTEN (127.0.0.1:8082).

        It logs to standard error. On SIGTERM or Ctrl-C it waits up to 3 seconds for in-flight requests, then exits.
        """,
    example: "serve"
) { console in
    try await SettingsReader.read(console.environment, SyncServerSettings.init).serve()
    return .alreadyPrinted
}
let program = Program(
    "airmail-sync", version: "0.2.0", summary: "A sync server on CouchDB, for the devices of Airmail's accounts",
    sections: [Program.Section("Commands", [serve])])
// Default to `serve`, the only command.
let arguments = Array(CommandLine.arguments.dropFirst())
await program.runAndExit(arguments.isEmpty ? [serve.name] : arguments)
