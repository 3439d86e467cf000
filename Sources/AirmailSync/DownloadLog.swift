/// An append-only file of the pages that a device has downloaded, one JSON document on each line. After the server is
/// restored from a backup, the log supplies the changes that the backup lacks.
///
/// The log is separate from the cache file so that an edit's cost does not grow with the account's data. Every method
/// blocks, and requires the cache file's lock.
struct DownloadLog {
    /// The log's bookkeeping, which is saved in the cache file together with the cursor.
    struct State: Equatable {
        /// The size in bytes after the last compaction.
        var compactedSize = 0
        /// The byte offset at which a full download began, until that download is complete.
        var restartOffset: Int?
    }

    private static let minimumCompactionSize = 64 << 10
    private static let newline = UInt8(ascii: "\n")

    let file: DurableFile

    /// Appends `page`, and compacts the log if its size has doubled.
    func append(_ page: ChangePage, state: inout State) throws {
        guard !page.changes.isEmpty else { return }
        // The leading newline terminates a line that a crash left incomplete.
        let size = try file.append([Self.newline] + page.bytes)
        guard state.restartOffset == nil, size > 2 * state.compactedSize + Self.minimumCompactionSize else { return }
        let latest = Self.parseChanges(in: try file.read() ?? [], accountId: page.accountId).latestByKey
        let bytes = ChangePage(accountId: page.accountId, changes: Array(latest.values), cursor: "", hasMore: false)
            .bytes
        try file.replace(with: bytes)
        state.compactedSize = bytes.count
    }

    /// Records that the pages which follow are a full download.
    func markRestart(state: inout State) throws {
        state.restartOffset = try file.append([])
    }

    /// If `page` completes a full download, returns the previously logged changes that the download neither contains
    /// nor supersedes. Otherwise returns an empty array.
    func findLostChanges(after page: ChangePage, state: inout State) throws -> [Change] {
        guard let offset = state.restartOffset, !page.hasMore else { return [] }
        let bytes = try file.read() ?? []
        let earlier = Self.parseChanges(in: Array(bytes.prefix(offset)), accountId: page.accountId).latestByKey
        let current = Self.parseChanges(in: Array(bytes.dropFirst(offset)), accountId: page.accountId).latestByKey
        state.restartOffset = nil
        return earlier.values.filter { change in current[change.key].map(change.supersedes) ?? true }
    }

    /// Parses the changes for `accountId`. An incomplete line is skipped, because the cursor did not advance past its
    /// page and the page was downloaded again.
    private static func parseChanges(in bytes: [UInt8], accountId: String) -> [Change] {
        bytes.split(separator: newline).compactMap { ChangePage(parsing: Array($0)) }
            .filter { $0.accountId == accountId }.flatMap(\.changes)
    }
}
