import StrictJSON

/// A device's persistent sync state and its transitions. Performs no I/O and receives the time as a parameter.
///
/// A change stays pending until a download contains it or a change that supersedes it. An upload response removes
/// nothing, so lost responses and edits during an upload need no special handling.
struct ChangeCache: Equatable {
    /// The target size of an upload, small enough to finish within the timeout on a slow connection.
    private static let maxUploadBytes = 256 << 10

    private(set) var pendingChanges: [Change.Key: Change] = [:]
    /// The latest downloaded or uploaded change per key. A change is retained while its timestamp is recent enough to
    /// supersede a new local edit.
    private var recentChanges: [Change.Key: Change] = [:]
    /// The server timestamp of the last response, which is independent of device clocks.
    private var serverTime = 0
    /// The account that owns the data, or nil before the first download.
    private(set) var accountId: String?
    var cursor: String?
    var clockOffset: TimeInterval = 0
    var downloadLogState = DownloadLog.State()

    /// Records `edit` as pending, with a timestamp that supersedes every value of its attribute known to this device.
    mutating func recordEdit(_ edit: Change) -> Change {
        var change = edit
        change.timestamp = max(
            edit.timestamp, computeMinimumTimestamp(for: edit.key), pendingChanges[edit.key]?.timestamp ?? 0)
        pendingChanges[edit.key] = change
        return change
    }

    /// Merges a downloaded `page` and returns the changes to apply.
    /// - Parameters:
    ///   - time: The server timestamp of the response.
    ///   - age: An upper bound on the seconds elapsed since `time`. A suspended process may read a response hours late.
    mutating func receivePage(_ page: ChangePage, responseTime time: Int, age: Int) throws(SyncError) -> [Change] {
        guard accountId == nil || accountId == page.accountId else { throw .otherAccount }
        accountId = page.accountId
        cursor = page.cursor
        let latestServerTime = time + age
        // A delayed response must not overwrite the `serverTime` of a newer response.
        serverTime = (time...latestServerTime).contains(serverTime) ? serverTime : time
        let applicable = page.changes.filter { change in
            recordRecentChange(change)
            guard pendingChanges[change.key]?.supersedes(change) != true else { return false }
            pendingChanges[change.key] = nil
            return true
        }
        // The margin tolerates clock skew between server instances and out-of-order responses.
        let retentionWindow =
            time - SyncLimits.maxClockSkewSeconds...latestServerTime + 2 * SyncLimits.maxClockSkewSeconds
        recentChanges = recentChanges.filter { retentionWindow.contains($0.value.timestamp) }
        // Clamp pending timestamps to the current server time, in case the device clock was ahead.
        for key in Array(pendingChanges.keys) {
            let limit = max(latestServerTime, computeMinimumTimestamp(for: key))
            if pendingChanges[key]?.timestamp ?? 0 > limit { pendingChanges[key]?.timestamp = limit }
        }
        return applicable.sortedByTimestamp
    }

    /// Queues changes that the server has lost for upload, and returns the changes to apply. A pending edit that
    /// supersedes a lost change is retained.
    mutating func requeueChanges(_ lostChanges: [Change]) -> [Change] {
        let requeued = lostChanges.filter { pendingChanges[$0.key]?.supersedes($0) != true }
        for change in requeued { pendingChanges[change.key] = change }
        return requeued.sortedByTimestamp
    }

    /// Returns the next batch to upload. Changes dated more than `SyncLimits.maxClockSkewSeconds` after `serverTime`
    /// are deferred to a later sync.
    mutating func makeUploadBatch(excluding sentChanges: Set<Change>) -> [Change] {
        let ready = pendingChanges.values.filter {
            $0.timestamp <= serverTime + SyncLimits.maxClockSkewSeconds && !sentChanges.contains($0)
        }
        var upload: [Change] = []
        var size = 0
        for change in ready.sortedByTimestamp.prefix(SyncLimits.maxChangeCount) where size < Self.maxUploadBytes {
            size += [change].node.canonical.count
            upload.append(change)
            recordRecentChange(change)
        }
        return upload
    }

    private func computeMinimumTimestamp(for key: Change.Key) -> Int {
        max(serverTime, recentChanges[key].map { $0.timestamp + 1 } ?? 0)
    }

    private mutating func recordRecentChange(_ change: Change) {
        guard change.timestamp > recentChanges[change.key]?.timestamp ?? -1 else { return }
        recentChanges[change.key] = Change(
            collection: change.collection, id: change.id, attribute: change.attribute, value: .scalar("null"),
            timestamp: change.timestamp)
    }
}

extension ChangeCache {
    private static let version = 1

    init?(parsing bytes: [UInt8]) {
        guard let node = try? JSONNode(parsing: bytes, maxDepth: SyncLimits.maxBodyDepth + 1),
            node["version"]?.integer == Self.version,
            let pendingChanges = try? [Change](decoding: node["waiting"]),
            let recentChanges = try? [Change](decoding: node["recent"]),
            let time = node["server_time"]?.integer, Self.validTimestamps.contains(time),
            let offset = node["clock_offset"]?.scalar.flatMap({ Double($0) }), offset.isFinite
        else { return nil }
        self.init(
            pendingChanges: pendingChanges.latestByKey, recentChanges: recentChanges.latestByKey, serverTime: time,
            accountId: node["account_id"]?.string, cursor: node["cursor"]?.string, clockOffset: offset,
            downloadLogState: DownloadLog.State(
                compactedSize: max(0, node["log_compacted_size"]?.integer ?? 0),
                restartOffset: node["log_restart_offset"]?.integer.map { max(0, $0) }))
    }

    var bytes: [UInt8] {
        JSONNode([
            "version": JSONNode(Self.version), "waiting": Array(pendingChanges.values).node,
            "recent": Array(recentChanges.values).node, "server_time": JSONNode(serverTime),
            "account_id": accountId.map(JSONNode.string) ?? .scalar("null"),
            "cursor": cursor.map(JSONNode.string) ?? .scalar("null"), "clock_offset": .scalar(String(clockOffset)),
            "log_compacted_size": JSONNode(downloadLogState.compactedSize),
            "log_restart_offset": downloadLogState.restartOffset.map { JSONNode($0) } ?? .scalar("null"),
        ]).canonical
    }

    /// The timestamps that leave room for addition without overflow, including on watchOS with a 32-bit `Int`.
    static let validTimestamps = 0...min(Int(clamping: 1 << 50 as Int64), .max - (1 << 24))
}
