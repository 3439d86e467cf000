import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres
import StructuredLog

/// The dependencies that all use cases share: connection pools, keys, clock and policy.
///
/// Each feature adds its use cases as a property, such as `service.devices`. Most use cases run in one transaction. Use
/// cases that call a provider, hash an answer or work in batches use several, and document that.
///
/// A use case throws a `RequestError` for an expected rejection. Any other error is an internal error.
package final class Service: Sendable {
    package let policy: Policy
    package let logger: Logger
    let database: Database
    /// A separate pool for public requests, so that heavy traffic blocks neither support nor the sweep.
    let publicDatabase: Database
    let keyring: Keyring
    let clock: ServiceClock
    let validation: ValidationContext
    let providers: ProviderRegistry
    let pbkdf2Pool = PBKDF2WorkerPool()
    let exportLimiter = ExportLimiter()
    let feedWatch = FeedWatcher()
    let feedReads = FeedQueryBatcher()
    /// Limits operator requests to 3 of the 4 connections in `database`, leaving one for sync servers. Long-running
    /// work uses at most 2, leaving one for other operator requests.
    let operatorSemaphore = AsyncSemaphore(maxConcurrency: 3, maxWaiters: 512)
    let longRunningSemaphore = AsyncSemaphore(maxConcurrency: 2, maxWaiters: 32)
    let reportSemaphore = AsyncSemaphore(maxConcurrency: 1, maxWaiters: 32)
    private let probe = DatabaseProbe()
    private let blocksDuringRestore: Bool

    /// Throws an `InstallationError` if migrations are pending or none of `secretKeys` matches the database.
    ///
    /// - Parameter blocksDuringRestore: If true, every transaction throws `RestorePendingError` while a restore is
    ///   unfinished. A server passes true. Commands such as `doctor` and `operator revoke` pass false, because they
    ///   must work during a restore.
    package static func open(
        _ url: ConnectionString, secretKeys: SecretKeys, timeout: Duration = Database.defaultTimeout,
        policy: Policy = Policy(),
        providers: ProviderRegistry = ProviderRegistry([]), logger: Logger = .standardError,
        realTime: (@Sendable () -> Instant)? = nil, blocksDuringRestore: Bool = false,
        tokenCacheSize: Int = defaultTokenCacheSize
    ) async throws -> Service {
        let database = Database(url, maxConnections: 4, timeout: timeout)
        do {
            let (keyring, usesTestClock) = try await database.withTransaction { connection -> (Keyring, Bool) in
                try Migrator.checkSchemaIsCurrent(connection)
                let installation = try connection.query("SELECT test_clock FROM installation").requireFirstRow()
                return (try Keyring(unsealing: connection, with: secretKeys), try installation[0])
            }
            let clock = ServiceClock(isTestClock: usesTestClock, realTime: realTime, logger: logger)
            return Service(
                url, database: database, keyring: keyring, clock: clock, policy: policy, providers: providers,
                logger: logger, blocksDuringRestore: blocksDuringRestore, tokenCacheSize: tokenCacheSize)
        } catch {
            await database.close()
            throw error
        }
    }

    private init(
        _ url: ConnectionString, database: Database, keyring: Keyring, clock: ServiceClock, policy: Policy,
        providers: ProviderRegistry, logger: Logger, blocksDuringRestore: Bool, tokenCacheSize: Int
    ) {
        self.blocksDuringRestore = blocksDuringRestore
        self.database = database
        publicDatabase = Database(url, maxConnections: 8, timeout: database.timeout)
        self.keyring = keyring
        self.clock = clock
        var policy = policy
        policy.canLookUpAppStoreOrders = (try? providers.requireProvider(for: .appStore))?.hasAPIKey == true
        self.policy = policy
        self.providers = providers
        self.logger = logger
        validation = ValidationContext(
            url, cacheSize: tokenCacheSize, database: database, publicDatabase: publicDatabase, clock: clock,
            logger: logger)
    }

    /// Closes the connection pools after in-flight transactions finish.
    package func close() async {
        await validation.lastSeenWriter.close()
        await publicDatabase.close()
        await database.close()
    }

    /// The number of transactions that this process retried after a deadlock. The lock order in `Lock.Kind` should keep
    /// the count at 0.
    package var deadlockRetryCount: Int { database.deadlockRetries + publicDatabase.deadlockRetries }

    /// The number of database round trips that this process's transactions have made, by connection pool.
    package var roundTripCounts: [(pool: String, count: Int)] {
        [("public", publicDatabase.roundTripCount), ("internal", database.roundTripCount)]
    }

    /// Throws if this instance cannot currently validate tokens. Later token validations reuse the database connections
    /// that this check opens.
    package func checkValidation() async throws {
        try await probe.checkValidation(self)
    }

    /// Throws if background work cannot reach the database.
    func checkDatabase() async throws {
        try await database.withTransaction { _ = try $0.query("SELECT FROM installation") }
    }

    func withTransaction<Value: Sendable>(
        _ isolation: Database.Isolation = .readCommitted, on pool: Database? = nil,
        within timeout: Duration = Database.defaultTimeout,
        _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        // Long-running work binds batches of very different sizes, for which no single plan is suitable.
        let reusesPlans = timeout <= Database.defaultTimeout
        do {
            return try await (pool ?? database).withTransaction(
                isolation, timeout: max(timeout, database.timeout), reusesPlans: reusesPlans
            ) { [self] connection in try runTransactionBody(body, on: connection) }.get()
        } catch let error as PostgresError where error.sqlState == RestorePendingError.sqlState {
            throw RestorePendingError()
        }
    }

    /// Returns a failure for a `CommittedRequestError`, so that the transaction commits.
    private func runTransactionBody<Value>(_ body: (Transaction) throws -> Value, on connection: Connection) throws
        -> Result<Value, RequestError>
    {
        let clocks = try PendingClockReadings(of: clock, on: connection, failsDuringRestore: blocksDuringRestore)
        let tx = Transaction(connection, clocks: clocks, policy: policy, keyring: keyring, providers: providers)
        let outcome = Result { try body(tx) }
        if let error = clocks.error { throw error }
        do {
            return .success(try outcome.get())
        } catch let committedError as CommittedRequestError {
            return .failure(committedError.requestError)
        }
    }
}
