/// Synchronizes an app's local store with the account's other devices through `airmail-sync`.
///
///     let sync = Synchronizer(file: file, server: url, client: airmail) { changes in try store.write(changes) }
///     try await sync.edit("envelopes", id: id, ["name": "Holidays"])
///     try await sync.sync()
///
/// An app and each of its extensions create one instance with the same file and store. Edits and phase changes from one
/// actor take effect in call order.
public final class Synchronizer: Sendable {
    /// The operations that this process may start. Operations in progress always finish.
    public enum Phase: Sendable {
        /// Allows edits and network requests.
        case active
        /// Allows edits, but no network requests.
        case background
        /// Allows no operations, so that the process holds no file lock when the system suspends it.
        case suspended
    }

    private let file: CacheFile
    private let connection: SyncConnection
    private let apply: @Sendable ([Change]) throws -> Void
    private let phase = Locked(Phase.active)
    /// Runs all storage operations, which block and therefore must not run on the cooperative thread pool.
    private let queue = DispatchQueue(label: "airmail.sync.storage")

    /// Creates a synchronizer in ``Phase/active``. Performs no file or network I/O.
    ///
    /// - Parameters:
    ///   - file: The cache file for pending changes, in an existing directory. Use a new file for another account or
    ///     store.
    ///   - server: The base URL of `airmail-sync`, including any proxy path prefix before `/v1`.
    ///   - client: Supplies the device token and the skew-corrected time.
    ///   - apply: Writes local and remote changes to the app's store, and must persist them before returning. The
    ///     closure must overwrite without comparing timestamps, and may receive a change more than once. The closure
    ///     runs on a background thread under the file lock, so it must be brief and must not wait for this
    ///     synchronizer.
    public init(file: URL, server: URL, client: DeviceClient, apply: @escaping @Sendable ([Change]) throws -> Void) {
        self.file = CacheFile(path: file.path)
        connection = SyncConnection(server: server, client: client) { [phase] in
            try phase.withValue { if $0 != .active { throw SyncError.paused($0) } }
        }
        self.apply = apply
    }

    /// Sets attributes of a record: saves the changes for the next ``sync(waitingUpTo:)``, and then applies them.
    ///
    /// Encodes `values` with a default `JSONEncoder`. To delete the record, set `deleted` to `true`. If `apply` throws,
    /// the edit remains pending and is applied again when it is downloaded from the server.
    public func edit(
        _ collection: String, id: String, _ values: [String: any Encodable],
        isolation: isolated (any Actor)? = #isolation
    ) async throws {
        let edits = try values.map {
            try Change(collection: collection, id: id, attribute: $0.key, value: $0.value, timestamp: 0)
        }
        try await withCache { [apply, clock = connection.client.clock] cache, save in
            // Until this process receives a server response, use the clock offset that an earlier process saved.
            let now = clock.now.timeIntervalSince1970 + (clock.offset == 0 ? cache.clockOffset : 0)
            let changes = edits.map { edit in
                var edit = edit
                edit.timestamp = Int(min(max(0, now), Double(ChangeCache.validTimestamps.upperBound)))
                return cache.recordEdit(edit)
            }
            try save(cache)
            try apply(changes.sortedByTimestamp)
        }
    }

    /// Downloads and applies remote changes, then uploads pending changes. No edit is lost if this method throws.
    ///
    /// With read-only access, downloads first and then throws `subscription_expired` if changes are pending.
    /// - Parameter wait: The long-poll timeout if no changes were downloaded or uploaded, capped at 30 seconds.
    public func sync(waitingUpTo wait: Duration = .zero) async throws {
        let hasReceivedChanges = try await downloadChanges()
        var sent: Set<Change> = []
        while case let (changes, account) = try await prepareUploadBatch(excluding: sent), !changes.isEmpty {
            try await connection.uploadChanges(changes, to: account)
            sent.formUnion(changes)
            try await downloadChanges()
        }
        let seconds = Int(min(max(wait / .seconds(1), 0).rounded(.up), Double(SyncLimits.maxWaitSeconds)))
        if seconds > 0, !hasReceivedChanges, sent.isEmpty { try await downloadChanges(waitSeconds: seconds) }
    }

    /// Returns the changes that the server has not yet confirmed, oldest first.
    public func waitingChanges() async throws -> [Change] {
        try await withCache { cache, _ in cache.pendingChanges.values.sortedByTimestamp }
    }

    /// Sets the phase and waits for queued storage operations to finish. After entering ``Phase/suspended``, no lock is
    /// held.
    public func enter(_ phase: Phase, isolation: isolated (any Actor)? = #isolation) async {
        self.phase.withValue { $0 = phase }
        await withCheckedContinuation { continuation in queue.async { continuation.resume() } }
    }

    /// Downloads and applies all available pages. Returns whether any page contained changes.
    @discardableResult
    private func downloadChanges(waitSeconds: Int = 0) async throws -> Bool {
        var hasReceivedChanges = false
        var hasResetCursor = false
        while true {
            let (account, cursor) = try await withCache { cache, _ in (cache.accountId, cache.cursor) }
            do {
                let response = try await connection.downloadChanges(
                    for: account, since: cursor, wait: hasReceivedChanges ? 0 : waitSeconds)
                hasReceivedChanges = hasReceivedChanges || !response.page.changes.isEmpty
                if try await applyDownload(response, requestCursor: cursor), !response.page.hasMore {
                    return hasReceivedChanges
                }
            } catch AirmailError.refused(let problem) where problem.code == "cursor_invalid" && !hasResetCursor {
                hasResetCursor = true
                try await withCache { [file] cache, save in
                    cache.cursor = nil
                    try file.downloadLog.markRestart(state: &cache.downloadLogState)
                    try save(cache)
                }
            }
        }
    }

    /// Applies a downloaded page. Returns false if a concurrent download has advanced the cursor, because this page
    /// could then overwrite newer values.
    private func applyDownload(_ response: SyncConnection.Download, requestCursor cursor: String?) async throws -> Bool
    {
        try await withCache { [apply, file, clock = connection.client.clock] cache, save in
            guard cache.cursor == cursor else { return false }
            let log = file.downloadLog
            // A new cache file must not inherit the log of a deleted one.
            if cache.accountId == nil { try log.file.remove() }
            var changes = try cache.receivePage(response.page, responseTime: response.serverTime, age: response.age)
            try log.append(response.page, state: &cache.downloadLogState)
            changes += cache.requeueChanges(
                try log.findLostChanges(after: response.page, state: &cache.downloadLogState))
            cache.clockOffset = clock.offset
            // Save the new cursor only after the store has persisted the changes.
            if !changes.isEmpty { try apply(changes) }
            try save(cache)
            return true
        }
    }

    private func prepareUploadBatch(excluding sentChanges: Set<Change>) async throws -> (
        changes: [Change], account: String?
    ) {
        try await withCache { cache, save in
            let changes = cache.makeUploadBatch(excluding: sentChanges)
            try save(cache)
            return (changes, cache.accountId)
        }
    }

    /// Runs `body` on the storage queue under the file lock. Enqueues before the first suspension point, which
    /// preserves an actor's call order.
    ///
    /// `body` is synchronous, so it cannot wait on the network while it holds the lock.
    private func withCache<Value: Sendable>(
        isolation: isolated (any Actor)? = #isolation,
        _ body: @escaping @Sendable (inout ChangeCache, (ChangeCache) throws -> Void) throws -> Value
    ) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            // Enqueue under the phase lock, so that no operation is enqueued after the phase becomes `suspended`.
            phase.withValue { current in
                guard current != .suspended else { return continuation.resume(throwing: SyncError.paused(current)) }
                queue.async { [file, phase] in
                    func checkNotSuspended() throws {
                        if phase.withValue({ $0 == .suspended }) { throw SyncError.paused(.suspended) }
                    }
                    continuation.resume(with: Result { try file.withLock(checkCanContinue: checkNotSuspended, body) })
                }
            }
        }
    }
}
