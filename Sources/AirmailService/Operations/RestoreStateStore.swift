/// Thrown for every request to a restored database until `airmail restore finish` has completed.
package struct RestorePendingError: Error, CustomStringConvertible {
    /// The SQLSTATE that the SQL functions `require_finished_restore` and `raise_restore_pending` raise.
    static let sqlState = "57R01"

    package init() {}

    package var description: String { "The database was restored, and `airmail restore finish` has not completed." }
}

/// Owns `installation.servable_copy_id`, which records whether a restore is unfinished.
struct RestoreStateStore {
    let tx: Transaction

    func isPending() throws -> Bool { try tx.fetchValue("SELECT EXISTS (SELECT FROM pending_restore)") }

    /// Marks the restore as pending. A restored dump is already pending, but a point-in-time recovery is not.
    func markRestorePending() throws { try tx.execute("UPDATE installation SET servable_copy_id = NULL") }

    func markRestoreCompleted() throws {
        try tx.execute("UPDATE installation SET servable_copy_id = (SELECT id FROM this_copy)")
    }
}

extension Transaction {
    var restoreState: RestoreStateStore { RestoreStateStore(tx: self) }
}
