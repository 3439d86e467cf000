import AirmailWire
import Foundation

package struct TokenCacheMetrics: Sendable {
    /// The number of tokens that were validated from the cache.
    package var hitCount = 0
    /// The number of tokens that were validated from the database.
    package var missCount = 0
    package var flushCounts: [CacheFlushReason: Int] = [:]
    package var deviceCount = 0
}

/// The token states and service keys that an instance's I/O threads share.
///
/// The invariant: an entry differs from the database only if a transaction that `cursor` cannot see has logged an
/// invalidation for it. A cached entry may therefore be used only with a `ReadBarrier` for the cursor that was current
/// when the entry was read.
final class TokenCache: @unchecked Sendable {
    struct Contents: ~Copyable {
        /// Bounds the memory of `recentInvalidations`.
        private static var maxRecentInvalidationCount: Int { 4096 }

        var planNames = PlanNameTable()
        var metrics = TokenCacheMetrics()
        /// The position in the invalidation log, or nil until the first barrier has been applied.
        private(set) var cursor: InvalidationCursor?
        /// Increases whenever `cursor` changes.
        private(set) var version = 0
        fileprivate var table: TokenTable
        private var serviceKeys: [SecretHash] = []
        /// For each account that was invalidated after `oldestKnownVersion`, the version of its latest invalidation.
        private var recentInvalidations: [ID<Account>: Int] = [:]
        private var oldestKnownVersion = 0

        init(capacity: Int) { table = TokenTable(capacity: capacity) }

        func containsServiceKey(_ hash: SecretHash) -> Bool { serviceKeys.contains(hash) }

        mutating func findState(of hash: SecretHash) -> TokenState? { table.findState(of: hash, planNames: planNames) }

        mutating func updateLastSeen(of hash: SecretHash, to time: Instant) { table.updateLastSeen(of: hash, to: time) }

        /// Applies the barrier of a query that was sent at `queryVersion`. Returns the version to pass to `storeState`
        /// and `storeServiceKey` with the query's rows, or nil if the rows must not be stored.
        ///
        /// Only the first result for a version moves the cursor, so barriers apply in the order of their snapshots. The
        /// next query reads the invalidations of a result that lost this race again.
        mutating func applyBarrier(_ barrier: ReadBarrier, sentAt queryVersion: Int) -> Int? {
            guard queryVersion == version else {
                return barrier.flushReason == nil && queryVersion >= oldestKnownVersion ? queryVersion : nil
            }
            guard barrier.hasAdvanced else { return version }
            version += 1
            if let reason = barrier.flushReason {
                if cursor != nil { metrics.flushCounts[reason, default: 0] += 1 }
                table = TokenTable(capacity: table.capacity)
                serviceKeys = []
            }
            cursor = barrier.cursor
            for account in barrier.invalidatedAccounts { table.removeDevices(of: account) }
            if barrier.flushReason != nil
                || recentInvalidations.count + barrier.invalidatedAccounts.count > Self.maxRecentInvalidationCount
            {
                recentInvalidations = [:]
                oldestKnownVersion = version
            } else {
                for account in barrier.invalidatedAccounts { recentInvalidations[account] = version }
            }
            return version
        }

        /// Stores `state`, unless its account was invalidated after `stateVersion`.
        mutating func storeState(_ state: TokenState, of hash: SecretHash, readAt stateVersion: Int) {
            if stateVersion < version, recentInvalidations[state.record.accountId] ?? 0 > stateVersion { return }
            table.storeState(state, of: hash)
        }

        mutating func storeServiceKey(_ hash: SecretHash) {
            if table.capacity > 0, !containsServiceKey(hash) { serviceKeys.append(hash) }
        }
    }

    private let lock = NSLock()
    private var contents: Contents

    /// - Parameter capacity: The maximum number of devices. With 0, every lookup is a miss.
    init(capacity: Int) { contents = Contents(capacity: capacity) }

    var metrics: TokenCacheMetrics {
        withContents { contents in
            var metrics = contents.metrics
            metrics.deviceCount = contents.table.count
            return metrics
        }
    }

    func withContents<Value>(_ body: (inout Contents) throws -> Value) rethrows -> Value {
        lock.lock()
        defer { lock.unlock() }
        return try body(&contents)
    }
}
