import AirmailWire

extension RecoveryCase {
    package static let undoWindow = TimeSpan.days(30)

    /// The last time at which the case can be undone, or nil if it is incomplete, already undone or not undoable.
    package var undoDeadline: Instant? {
        firstDeviceId == nil || undoneAt != nil ? nil : completedAt.map { $0 + Self.undoWindow }
    }

    package func checkMayUndo(at now: Instant) throws(RequestError) {
        guard completedAt != nil else {
            throw RequestError(
                .conflict, "recovery_not_completed", "Nobody has come in by this case, so there is nothing to undo.")
        }
        guard let undoDeadline else {
            throw RequestError(
                .conflict, "recovery_not_undoable",
                "An earlier release completed this case and kept none of the keys that it ended, so an undo would "
                    + "leave nobody a way in.")
        }
        guard now <= undoDeadline else {
            throw RequestError(
                .gone, "recovery_closed", "This case was completed over 30 days ago, and can no longer be undone.")
        }
    }
}
