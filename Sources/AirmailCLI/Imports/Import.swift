import CommandLineKit
import Foundation
import TabularFile

extension Command {
    static let `import` = Command(
        "import", "Import customers from another system", subcommands: [importRun, importConfirm, importEnd])

    private static let importRun = Command(
        "run", "Create an account for each customer in a file",
        details: """
            FILE is CSV or TSV, optionally gzipped. It is a RevenueCat export, or has the column external_id and any \
            of created_at, expires_at, plan, token_sha256, app_store_transaction_id, google_play_token and \
            stripe_subscription. An error in FILE stops the import before any account is created. Rerun the command \
            after an interruption, or with a newer export.
            """,
        example: "import run customers.csv --map-out accounts.csv",
        takes: Argument("FILE", "The file to import (- for standard input)"),
        Flag("dry-run", "Validate the file and count accounts without changing anything"),
        Option("map-out", "FILE", "Write a CSV that maps external ids to account ids (not in a dry run)")
            .optional,
        Option.encoding, ReasonOptions.reason.optional
    ) { console, path, isDryRun, mapPath, encoding, reason in
        let credentials = try Credentials(for: console)
        if let mapPath { try validateMapPath(mapPath, importPath: path) }
        let run = ImportRun(
            console: console, credentials: credentials, input: try InputFile(path: path, isRewindable: true),
            encoding: encoding)
        let summary = try await run.importRows(rowCount: run.validateFile(), isDryRun: isDryRun, reason: reason)
        for message in summary.messages { console.printMessage(message) }
        let totals = summary.totals
        if let mapPath, !isDryRun { try await run.writeAccountMap(to: mapPath) }
        let skipped = totals.skipped > 0 ? ", \(totals.skipped) skipped because they were removed" : ""
        let counts: StyledText =
            "\(totals.created, .bold) created, \(totals.updated) updated, \(totals.unchanged) unchanged\(skipped)."
        return Report(
            json: totals,
            text: isDryRun ? "Dry run, so nothing has changed. Accounts: \(counts)" : "Accounts: \(counts)"
        )
    }

    private static func validateMapPath(_ path: String, importPath export: String) throws {
        let map = URL(filePath: path).resolvingSymlinksInPath()
        let importPath = URL(filePath: export).resolvingSymlinksInPath()
        guard map.path != importPath.path else {
            throw CommandError.usage("--map-out would overwrite the file to import.")
        }
        var isDirectory: ObjCBool = false
        if FileManager.default.fileExists(atPath: map.path, isDirectory: &isDirectory), isDirectory.boolValue {
            throw CommandError.usage("--map-out is a directory. Specify a file path.")
        }
        guard FileManager.default.isWritableFile(atPath: map.deletingLastPathComponent().path) else {
            throw CommandError(
                "failed", "Cannot write \(path), so nothing was changed. Check that its directory exists.")
        }
    }
}
