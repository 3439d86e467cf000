import AirmailDomain
import AirmailWire
import Postgres

/// Why an instance emptied its token cache. The raw values come from `fetch_token_invalidations`.
package enum CacheFlushReason: String, CaseIterable, Sendable {
    case databaseChanged = "database_changed"
    case snapshotRegressed = "snapshot_regressed"
    case logPruned = "log_pruned"
    case tooManyChanges = "too_many_changes"
    case globalChange = "global_change"
}

/// A position in the invalidation log: a snapshot, and the database in which it is meaningful.
struct InvalidationCursor {
    let databaseId: String
    let snapshot: String
    /// The test clock's offset in `snapshot`. Zero in a database that has no test clock.
    let clockOffset: TimeSpan
}

/// What changed in the database between the cursor that a query passed and the query's own snapshot.
struct ReadBarrier {
    let cursor: InvalidationCursor
    var flushReason: CacheFlushReason?
    var invalidatedAccounts: Set<ID<Account>> = []
    /// False if no transaction ended between the two snapshots.
    var hasAdvanced = true

    func invalidates(_ account: ID<Account>) -> Bool {
        flushReason != nil || (!invalidatedAccounts.isEmpty && invalidatedAccounts.contains(account))
    }
}

extension ReadBarrier {
    /// Decodes the result of `read_token_barrier`, which is the first column of `row`.
    init(_ row: Row, since previous: InvalidationCursor?) throws {
        if row.isNull(0), let previous {
            self.init(cursor: previous, hasAdvanced: false)
            return
        }
        let values: [[UInt8]] = try row.decodeArray(0)
        guard values.count == 5, let clockOffset = values[2].withUnsafeBytes(Int.init(binary:)),
            case let flushReason = CacheFlushReason(rawValue: String(decoding: values[3], as: UTF8.self)),
            flushReason != nil || values[3].isEmpty
        else { throw PostgresError.unexpectedResult("the read barrier cannot be decoded") }
        let accounts = values[4].withUnsafeBytes { bytes in
            stride(from: 0, to: bytes.count, by: 16).compactMap {
                ID<Account>(binary: UnsafeRawBufferPointer(rebasing: bytes[$0...].prefix(16)))
            }
        }
        self.init(
            cursor: InvalidationCursor(
                databaseId: String(decoding: values[0], as: UTF8.self),
                snapshot: String(decoding: values[1], as: UTF8.self), clockOffset: TimeSpan(seconds: clockOffset)),
            flushReason: flushReason, invalidatedAccounts: Set(accounts))
    }
}
