import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit
import Foundation
import TabularFile

/// Streams an import file to the server. Each step reads the file again, and holds only a few batches in memory.
struct ImportRun {
    /// The server decodes one request while it writes the other.
    private static let maxPendingBatches = 2

    let console: Console
    let credentials: Credentials
    let input: InputFile
    let encoding: FileEncoding?

    /// Validates every row, so that no batch is rejected after an earlier batch has been committed. Prints notes about
    /// the file, and returns the number of rows to send.
    func validateFile() async throws -> Int {
        let admin = AdminClient(credentials)
        // An empty batch checks the operator's role and fetches the server's time.
        _ = try await admin.send(Admin.dryRunImport, body: ImportBatch(rows: []))
        let report = try ImportFileReport(validating: input.makeTextReader(encoding: encoding), now: admin.now)
        for (plan, line) in report.firstLineByPlan.sorted(by: { $0.value < $1.value }) {
            var row = ImportedRow(line: line, origin: .table, customer: "line \(line)")
            row.plan = plan
            do {
                _ = try await admin.send(Admin.dryRunImport, body: ImportBatch(rows: [row]))
            } catch let failure as CommandError where ["not_found", "invalid_field"].contains(failure.code) {
                throw CommandError.unreadableFile("On line \(line), in plan: '\(plan.prefix(48))'. \(failure.detail)")
            }
        }
        if !console.isJSONOutput { for note in report.notes { console.printMessage(StyledText(note, .dim)) } }
        for warning in report.warnings { console.printMessage(warning) }
        return report.statementCount
    }

    func importRows(rowCount: Int, isDryRun: Bool, reason: String?) async throws -> ImportSummary {
        let progressBar = ProgressBar(on: console)
        defer { progressBar.clear() }
        var summary = ImportSummary()
        var sentCount = 0
        do {
            try await sendRows(to: isDryRun ? Admin.dryRunImport : Admin.runImport, reason: reason, transform: \.self) {
                summary.add($1, for: $0)
                sentCount += $0.count
                progressBar.draw(
                    percent: sentCount * 100 / max(rowCount, 1), "\(sentCount) \(isDryRun ? "checked" : "imported")")
            }
        } catch let failure as CommandError where !isDryRun && sentCount > 0 {
            let hint = "At least \(sentCount) rows were imported. Rerunning the command creates no duplicates."
            throw CommandError(failure.code, failure.detail, causes: [hint])
        }
        return summary
    }

    /// Sends the file's rows in batches, and calls `handleResult` for each batch in file order.
    /// - Parameter transform: Returns the row to send.
    func sendRows(
        to operation: AdminOperation<ImportBatch, ImportBatchResult>, reason: String?,
        transform: (ImportedRow) -> ImportedRow, handleResult: ([ImportedRow], ImportBatchResult) throws -> Void
    ) async throws {
        try input.rewind()
        var table = try ImportTable(input.makeTextReader(encoding: encoding))
        var buffer: [ImportedRow] = []
        var pending: [(rows: [ImportedRow], response: Task<ImportBatchResult, any Error>)] = []
        repeat {
            while buffer.count < Import.maxRowsPerBatch, let row = try table.readRow() {
                buffer += try row.parseStatements(from: table.origin).map(transform)
            }
            if pending.count == Self.maxPendingBatches || buffer.isEmpty, !pending.isEmpty {
                let (rows, response) = pending.removeFirst()
                try handleResult(rows, await response.value)
            }
            let rows = Array(buffer.prefix(Import.maxRowsPerBatch))
            buffer.removeFirst(rows.count)
            guard !rows.isEmpty else { continue }
            let response = Task { [credentials] in
                let admin = AdminClient(credentials)
                admin.timeout = .minutes(5)
                let result = try await admin.send(operation, body: ImportBatch(rows: rows), reason: reason)
                guard result.accountIds.count == rows.count, result.outcomes.count == rows.count,
                    result.findings.allSatisfy({ rows.indices.contains($0.index) })
                else { throw CommandError("failed", "The server's response does not match the rows in the batch.") }
                return result
            }
            pending.append((rows, response))
        } while !pending.isEmpty
    }
}
