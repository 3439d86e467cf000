import CLibPQ
import Foundation

/// A queued statement. `Connection.wait(for:)` returns its result.
package final class PendingRows {
    fileprivate var outcome: Result<Rows, PostgresError>?
    /// Whether this statement aborted its round trip. The skipped statements that follow it report the same error.
    fileprivate(set) var isCauseOfFailure = false

    /// Whether the statement has been sent and has succeeded or failed.
    package var isComplete: Bool { outcome != nil }
}

/// The statements that the next round trip sends.
struct StatementQueue {
    fileprivate struct Entry {
        let statement: Statement
        let isPreparable: Bool
        let onResult: ((Rows) -> Void)?
        let pendingRows = PendingRows()
    }

    fileprivate var entries: [Entry] = []
    fileprivate var parameterByteCount = 0

    var isEmpty: Bool { entries.isEmpty }
    /// Bounds the memory of a transaction that queues many writes and reads nothing.
    fileprivate var isFull: Bool { entries.count >= 256 || parameterByteCount >= 1 << 20 }
}

/// libpq's pipeline mode, which sends several statements in one round trip.
///
/// The server runs the statements in order, each with a snapshot of its own, and skips those that follow a failure.
extension Connection {
    /// Queues `sql` for the next round trip. If the statement fails, the call that makes that round trip throws.
    ///
    /// - Parameter onResult: Called as soon as the statement succeeds, even if a later statement waits for a lock.
    @discardableResult
    package func enqueue(_ sql: SQL, onResult: ((Rows) -> Void)? = nil) throws(PostgresError) -> PendingRows {
        try enqueue(Statement(sql), onResult: onResult)
    }

    package func enqueue(_ statement: Statement, onResult: ((Rows) -> Void)? = nil) throws(PostgresError) -> PendingRows
    {
        if queue.isFull { try flush() }
        let entry = StatementQueue.Entry(statement: statement, isPreparable: reusesPlans, onResult: onResult)
        queue.entries.append(entry)
        queue.parameterByteCount += statement.parameterByteCount
        return entry.pendingRows
    }

    /// Returns the result of a queued statement, and sends the queue first if necessary.
    package func wait(for pendingRows: PendingRows) throws(PostgresError) -> Rows {
        if !pendingRows.isComplete { try flush() }
        guard let outcome = pendingRows.outcome else { throw .unexpectedResult("a queued statement was discarded") }
        return try outcome.get()
    }

    /// Sends the queued statements and reads their results. Throws the error of the first statement that fails.
    func flush() throws(PostgresError) {
        guard !queue.isEmpty else { return }
        let entries = queue.entries
        queue = StatementQueue()
        do {
            try runPipeline(entries)
        } catch {
            let failedRows = entries.map(\.pendingRows).filter { !$0.isComplete }
            failedRows.first?.isCauseOfFailure = true
            for pendingRows in failedRows { pendingRows.outcome = .failure(error) }
            throw error
        }
    }

    private func runPipeline(_ entries: [StatementQueue.Entry]) throws(PostgresError) {
        guard !isBroken, PQenterPipelineMode(handle) == 1 else { throw markConnectionBroken() }
        roundTripCount += 1
        let newlyPreparedKeys = try entries.map(sendStatement)
        guard PQpipelineSync(handle) == 1 else { throw markConnectionBroken() }
        try flushOutput()

        var firstError: PostgresError?
        func readResult() throws(PostgresError) -> Rows? {
            do {
                let rows = try readLastResult()
                return firstError == nil ? rows : nil
            } catch {
                firstError = firstError ?? error
                if isBroken { throw firstError ?? error }
                return nil
            }
        }
        for (entry, key) in zip(entries, newlyPreparedKeys) {
            if let key, try readResult() == nil { preparedStatements.removeName(of: key) }
            guard let rows = try readResult() else { continue }
            entry.pendingRows.outcome = .success(rows)
            entry.onResult?(rows)
        }
        do {
            try leavePipelineMode()
        } catch {
            throw firstError ?? error
        }
        if let firstError { throw firstError }
    }

    /// Returns the statement's key if a request to prepare it was sent too, which has a result of its own.
    private func sendStatement(_ entry: StatementQueue.Entry) throws(PostgresError) -> PreparedStatements.Key? {
        let key = PreparedStatements.Key(entry.statement)
        let prepared = entry.isPreparable ? preparedStatements.assignName(to: key) : nil
        let count = Int32(key.parameterTypes.count)
        if let prepared, prepared.isNew, PQsendPrepare(handle, prepared.name, key.text, count, key.parameterTypes) != 1
        {
            throw markConnectionBroken()
        }
        guard sendQuery(entry.statement, preparedAs: prepared?.name) else { throw markConnectionBroken() }
        // Without a flush request, the server buffers its results until the end of the pipeline.
        guard entry.onResult == nil || PQsendFlushRequest(handle) == 1 else { throw markConnectionBroken() }
        return prepared?.isNew == true ? key : nil
    }

    private func leavePipelineMode() throws(PostgresError) {
        while PQisBusy(handle) == 1 { try waitForSocket(for: POLLIN) }
        let result = PQgetResult(handle)
        defer { PQclear(result) }
        guard PQresultStatus(result) == PGRES_PIPELINE_SYNC, PQexitPipelineMode(handle) == 1 else {
            throw markConnectionBroken()
        }
    }
}
