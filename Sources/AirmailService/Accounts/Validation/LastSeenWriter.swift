import AirmailDomain
import AirmailWire
import Foundation
import Postgres
import StructuredLog

/// Writes `last_seen_at` for validated devices in batches, outside the validation hot path.
///
/// Dropping an update is harmless, because the device's next validation queues it again. The cache therefore
/// gets a new `last_seen_at` only after the database has stored it.
final class LastSeenWriter: @unchecked Sendable {
    private typealias Activity = (tokenHash: SecretHash, seenAt: Instant)

    /// The minimum interval between two writes of a device's `last_seen_at`.
    static let precision = TimeSpan.minutes(10)
    private static let batchLimit = 5000

    private let database: Database
    private let cache: TokenCache
    private let logger: Logger
    /// Guards the variables below.
    private let lock = NSLock()
    private var pendingUpdates: [ID<Device>: Activity] = [:]
    private var writer: Task<Void, Never>?

    init(database: Database, cache: TokenCache, logger: Logger) {
        self.cache = cache
        self.database = database
        self.logger = logger
    }

    func recordActivity(_ device: ID<Device>, _ tokenHash: SecretHash, at now: Instant) {
        lock.withLock {
            if pendingUpdates.count < Self.batchLimit { pendingUpdates[device] = (tokenHash, now) }
            if writer == nil { writer = Task { await writeBatchesUntilIdle() } }
        }
    }

    /// Flushes the pending updates.
    func close() async {
        let writer = lock.withLock { self.writer }
        writer?.cancel()
        await writer?.value
    }

    private func writeBatchesUntilIdle() async {
        while case let batch = dequeueBatch(), !batch.isEmpty {
            do {
                let storedTimes = try await database.withTransaction {
                    try DeviceStore.updateLastSeen(batch.map { ($0.key, $0.value.seenAt) }, on: $0)
                }
                let updates = storedTimes.compactMap { device, time in batch[device].map { ($0.tokenHash, time) } }
                cache.withContents { for (hash, time) in updates { $0.updateLastSeen(of: hash, to: time) } }
            } catch {
                logger.warning("last_seen_at was not written", ["devices": batch.count, "error": "\(error)"])
            }
            try? await Task.sleep(for: .seconds(1))
        }
    }

    private func dequeueBatch() -> [ID<Device>: Activity] {
        lock.withLock {
            if pendingUpdates.isEmpty { writer = nil }
            defer { pendingUpdates = [:] }
            return pendingUpdates
        }
    }
}
