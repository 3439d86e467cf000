import Foundation
import Postgres
import StructuredLog

extension Service {
    package static let defaultTokenCacheSize = 1_000_000

    package var tokenCacheMetrics: TokenCacheMetrics { validation.cache.metrics }

    /// Creates the validator of one I/O thread, which must call `close` on it.
    ///
    /// - Parameter wake: Makes the thread call `processEvents`. Called from other threads.
    package func makeTokenValidator(wake: @escaping @Sendable () -> Void) -> TokenValidator {
        let validator = TokenValidator(context: validation, wake: wake)
        validation.addValidator(validator)
        return validator
    }
}

/// What the `TokenValidator`s of one instance share.
final class ValidationContext: @unchecked Sendable {
    let url: ConnectionString
    let timeout: Duration
    /// The pools that release their connections when a validator cannot open one.
    let lowerPriorityPools: [Database]
    let clock: ServiceClock
    let cache: TokenCache
    let lastSeenWriter: LastSeenWriter
    /// Guards `openValidators`.
    private let lock = NSLock()
    private var openValidators: [TokenValidator] = []

    init(
        _ url: ConnectionString, cacheSize: Int, database: Database, publicDatabase: Database, clock: ServiceClock,
        logger: Logger
    ) {
        self.url = url
        self.clock = clock
        timeout = database.timeout
        lowerPriorityPools = [database, publicDatabase]
        cache = TokenCache(capacity: cacheSize)
        lastSeenWriter = LastSeenWriter(database: database, cache: cache, logger: logger)
    }

    var validators: [TokenValidator] { lock.withLock { openValidators } }

    fileprivate func addValidator(_ validator: TokenValidator) { lock.withLock { openValidators.append(validator) } }
    func removeValidator(_ validator: TokenValidator) {
        lock.withLock { openValidators.removeAll { $0 === validator } }
    }
}
