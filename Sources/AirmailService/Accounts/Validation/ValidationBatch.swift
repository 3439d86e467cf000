import AirmailDomain
import AirmailWire
import Cryptography
import Postgres

/// A callback that receives one result per token, in order. The callback runs on an I/O thread and must not block. The
/// buffer is valid only during the call.
package typealias ValidationCompletion = (Result<UnsafeBufferPointer<ValidationResult>, any Error>) -> Void

/// A request that waits for its validation.
struct ValidationJob {
    let lookup: TokenLookupRequest
    let deadline: ContinuousClock.Instant
    /// The receiver of the result, or nil once the job has timed out.
    var completion: ValidationCompletion?
    /// Set after a barrier invalidated one of the job's cache hits, so that the next query completes the job.
    var bypassesCache = false
    var hasLostConnection = false

    /// The job's size, counted against the batch and queue limits.
    var weight: Int { max(1, lookup.tokenCount) }
}

/// The jobs that share one query, and the state of each of their tokens.
///
/// Cache hits are copied when the query is built, together with the cache's cursor. The query's barrier then tells
/// whether each copy is current, whatever other threads do to the cache in the meantime.
struct ValidationBatch {
    private struct Token {
        let hash: SecretHash
        /// The token's state, or nil if the token is unknown or has not been fetched yet.
        var state: TokenState?
        let isCacheHit: Bool
    }

    /// Bounds the time for which one query delays the requests behind it.
    static var maxMissCount: Int { 1000 }
    /// Bounds the time for which one batch holds the cache's lock.
    private static var maxTokenCount: Int { 4000 }

    var jobs: [ValidationJob] = []
    private var tokens: [Token] = []
    /// The index in `tokens` of each token that the query fetches.
    private var missedTokenIndexes: [Int] = []
    /// The service keys that the query checks.
    private var missedKeys: [(hash: SecretHash, isValid: Bool)] = []
    /// For each job, the index of its key in `missedKeys`, or nil if the key was cached.
    private var missedKeyIndexes: [Int?] = []
    private var results: [ValidationResult] = []
    private var cursor: InvalidationCursor?
    private var cacheVersion = 0

    /// Moves jobs from the front of `queue` into the empty batch, and looks them up in `cache`.
    mutating func takeJobs(from queue: inout [ValidationJob], cache: TokenCache) {
        tokens.removeAll(keepingCapacity: true)
        missedTokenIndexes.removeAll(keepingCapacity: true)
        missedKeys.removeAll(keepingCapacity: true)
        missedKeyIndexes.removeAll(keepingCapacity: true)
        cache.withContents { contents in
            cursor = contents.cursor
            cacheVersion = contents.version
            for index in queue.indices {
                addLookup(queue[index].lookup, bypassesCache: queue[index].bypassesCache, contents: &contents)
                if missedTokenIndexes.count + missedKeys.count >= Self.maxMissCount { break }
                if tokens.count >= Self.maxTokenCount { break }
            }
        }
        swap(&jobs, &queue)
        queue.append(contentsOf: jobs[missedKeyIndexes.count...])
        jobs.removeLast(queue.count)
    }

    var query: SQL {
        let cursorArguments: SQL = "\(cursor?.databaseId), \(cursor?.snapshot)"
        if missedTokenIndexes.isEmpty, missedKeys.isEmpty { return "SELECT read_token_barrier(\(cursorArguments))" }
        var tokenHashes: [UInt8] = []
        var keyHashes: [UInt8] = []
        tokenHashes.reserveCapacity(missedTokenIndexes.count * Digest.length)
        for index in missedTokenIndexes { tokens[index].hash.append(to: &tokenHashes) }
        for key in missedKeys { key.hash.append(to: &keyHashes) }
        return """
            SELECT * FROM fetch_token_records(\(cursorArguments),
                \(packed: tokenHashes, width: Digest.length), \(packed: keyHashes, width: Digest.length))
            """
    }

    /// Stores the result of `query` in the batch and in `cache`. Returns the barrier and the time to validate at.
    mutating func applyRows(_ rows: Rows, cache: TokenCache, machineTime: Instant) throws -> (ReadBarrier, Instant) {
        let barrier = try ReadBarrier(rows.requireFirstRow(), since: cursor)
        let now = machineTime + barrier.cursor.clockOffset
        try cache.withContents { contents in
            let storableVersion = contents.applyBarrier(barrier, sentAt: cacheVersion)
            for rowIndex in 1..<rows.count {
                let row = rows[rowIndex]
                let inputIndex: Int = try row.decodeColumn(1)
                guard inputIndex > 0 else {
                    missedKeys[-inputIndex - 1].isValid = true
                    if storableVersion != nil { contents.storeServiceKey(missedKeys[-inputIndex - 1].hash) }
                    continue
                }
                let tokenIndex = missedTokenIndexes[inputIndex - 1]
                let state = try TokenState(row, at: now, planNames: &contents.planNames)
                tokens[tokenIndex].state = state
                if let storableVersion {
                    contents.storeState(state, of: tokens[tokenIndex].hash, readAt: storableVersion)
                }
            }
        }
        return (barrier, now)
    }

    /// Completes the jobs and empties the batch. Returns the jobs that need another query, because `barrier` or the
    /// time has invalidated one of their cache hits.
    mutating func completeJobs(after barrier: ReadBarrier, at now: Instant, context: ValidationContext)
        -> [ValidationJob]
    {
        // Adds `clock.lag`, the time by which the instance clock is behind the database clock. Otherwise the device
        // could appear inactive, and a recovery case would not wait for the device to object.
        let seenAt = now + context.clock.lag
        let lastSeenCutoff = seenAt.seconds - LastSeenWriter.precision.seconds
        var staleJobs: [ValidationJob] = []
        var hitCount = 0
        var missCount = 0
        var tokenRange = 0..<0
        for jobIndex in jobs.indices {
            tokenRange = tokenRange.upperBound..<tokenRange.upperBound + jobs[jobIndex].lookup.tokenCount
            guard let completion = jobs[jobIndex].completion else { continue }
            let keyIndex = missedKeyIndexes[jobIndex]
            if let keyIndex, !missedKeys[keyIndex].isValid {
                completion(.failure(RequestError.serviceKeyUnknown))
                continue
            }
            if (keyIndex == nil && barrier.flushReason != nil) || hasStaleHit(in: tokenRange, barrier, at: now) {
                jobs[jobIndex].bypassesCache = true
                staleJobs.append(jobs[jobIndex])
                continue
            }
            results.removeAll(keepingCapacity: true)
            for index in tokenRange {
                if tokens[index].isCacheHit { hitCount += 1 } else { missCount += 1 }
                guard let state = tokens[index].state else {
                    results.append(.unknown)
                    continue
                }
                results.append(ValidationResult(state, at: now))
                if state.lastSeenAt.seconds <= lastSeenCutoff, !state.record.isRevoked, !state.record.isRemoved {
                    context.lastSeenWriter.recordActivity(state.record.deviceId, tokens[index].hash, at: seenAt)
                }
            }
            results.withUnsafeBufferPointer { completion(.success($0)) }
        }
        jobs.removeAll(keepingCapacity: true)
        context.cache.withContents {
            $0.metrics.hitCount += hitCount
            $0.metrics.missCount += missCount
        }
        return staleJobs
    }

    private mutating func addLookup(
        _ lookup: TokenLookupRequest, bypassesCache: Bool, contents: inout TokenCache.Contents
    ) {
        if !bypassesCache, contents.containsServiceKey(lookup.keyHash) {
            missedKeyIndexes.append(nil)
        } else if let index = missedKeys.firstIndex(where: { $0.hash == lookup.keyHash }) {
            missedKeyIndexes.append(index)
        } else {
            missedKeyIndexes.append(missedKeys.count)
            missedKeys.append((lookup.keyHash, false))
        }
        lookup.forEachTokenHash { hash in
            let state = bypassesCache ? nil : contents.findState(of: hash)
            if state == nil { missedTokenIndexes.append(tokens.count) }
            tokens.append(Token(hash: hash, state: state, isCacheHit: state != nil))
        }
    }

    private func hasStaleHit(in tokenRange: Range<Int>, _ barrier: ReadBarrier, at now: Instant) -> Bool {
        tokenRange.contains { index in
            guard tokens[index].isCacheHit, let state = tokens[index].state else { return false }
            return barrier.invalidates(state.record.accountId) || !state.planPeriod.contains(now.seconds)
        }
    }
}
