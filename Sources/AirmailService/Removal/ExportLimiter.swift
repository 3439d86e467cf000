import AirmailDomain
import AirmailWire
import Foundation

/// Limits concurrent exports in one process, which bounds their memory, files and connections.
final class ExportLimiter: @unchecked Sendable {
    /// Admin exports are counted separately from device exports, so that a member cannot block an export by support.
    struct PermitKey: Hashable {
        let account: ID<Account>
        let isAdminExport: Bool
    }

    /// A permit for one export, held until `release` is called or the permit is deallocated.
    final class Permit: Sendable {
        private let limiter: ExportLimiter
        private let key: PermitKey
        private let id: UUID

        fileprivate init(of limiter: ExportLimiter, key: PermitKey, id: UUID) {
            self.limiter = limiter
            self.key = key
            self.id = id
        }

        deinit { release() }

        /// Marks the export as large, or throws if `maxLargeExports` is reached. Call it before the export spills to a
        /// file.
        func acquireLargeExportPermit() throws {
            try limiter.lock.withLock {
                let otherLargeExportCount = limiter.activePermits.count {
                    $0.key != key && $0.key.isAdminExport == key.isAdminExport && $0.value.isLarge
                }
                guard otherLargeExportCount < ExportLimiter.maxLargeExports else { throw RequestError.tooManyExports }
                limiter.activePermits[key]?.isLarge = true
            }
        }

        func release() {
            limiter.lock.withLock { if limiter.activePermits[key]?.id == id { limiter.activePermits[key] = nil } }
        }
    }

    private static let maxExports = 32
    /// The maximum number of concurrent exports that spill to a file. Each holds a database connection for seconds, and
    /// `Service.database` has four connections.
    private static let maxLargeExports = 2

    private let lock = NSLock()
    private var activePermits: [PermitKey: (id: UUID, isLarge: Bool)] = [:]

    func acquirePermit(_ key: PermitKey) throws -> Permit {
        let id = UUID()
        try lock.withLock {
            guard activePermits[key] == nil else { throw RequestError.exportInProgress }
            guard activePermits.keys.count(where: { $0.isAdminExport == key.isAdminExport }) < Self.maxExports else {
                throw RequestError.tooManyExports
            }
            activePermits[key] = (id, false)
        }
        return Permit(of: self, key: key, id: id)
    }
}

extension RequestError {
    static let exportInProgress = rateLimited("An export of this account is under way.", retryAfter: .minutes(1))
    fileprivate static let tooManyExports = rateLimited("Too many exports are under way.", retryAfter: .minutes(1))
}
