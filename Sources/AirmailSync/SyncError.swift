/// An error from a ``Synchronizer``. Network errors are thrown as `AirmailError` instead.
public enum SyncError: Error, Sendable, Equatable {
    /// The current phase does not allow the operation. Retry after entering a phase that allows it.
    case paused(Synchronizer.Phase)
    /// The server would reject the edit, so none of its changes were recorded.
    case invalidEdit(String)
    /// The cache file and the token belong to different accounts, so nothing was applied or uploaded. Continue with a
    /// new file and an empty store.
    case otherAccount
    /// The cache file cannot be read or written, or has a later release's format. The file is never reset
    /// automatically.
    case storage(String)
}

extension SyncError: LocalizedError, CustomStringConvertible {
    public var description: String {
        switch self {
        case .paused(let phase): "Syncing is paused: the phase is \(phase)."
        case .otherAccount: "The synced data on this device belongs to another account."
        case .invalidEdit(let cause), .storage(let cause): cause
        }
    }

    public var errorDescription: String? { description }
}
