import AirmailDomain
import AirmailWire

/// The store for the `rate_limit_uses` table.
struct RateLimitStore {
    /// One subject's unexpired uses of a limit, as of the time that they were fetched.
    struct Quota {
        fileprivate let store: RateLimitStore
        fileprivate let limit: RateLimit
        fileprivate let subject: [UInt8]
        fileprivate let expiryTimes: [Instant]

        /// Counts one use, or throws if the limit is reached.
        func consume() throws {
            try limit.checkWithinLimit(expiries: expiryTimes, at: store.tx.now)
            try store.recordUse(limit, by: subject)
        }

        /// Counts one use, or returns false if the limit is reached.
        func consumeIfAvailable() throws -> Bool {
            guard expiryTimes.count < limit.count else { return false }
            try store.recordUse(limit, by: subject)
            return true
        }
    }

    let tx: Transaction

    static let retentionRule = RetentionRule(name: "rate_counters", table: "rate_limit_uses", timeColumn: "expires_at")

    func consumeQuota(_ limit: RateLimit, for call: PublicCall) throws {
        try lockAddress(of: call, for: limit)
        try consumeQuota(limit, by: call.network)
    }

    /// Fetches a device's quota. The caller must hold the account's lock, so that concurrent requests cannot pass on the
    /// same count.
    func fetchQuota(_ limit: RateLimit, of device: ID<Device>) throws -> Quota {
        try fetchQuota(limit, subject: Self.encodeSubject(device))
    }

    /// Counts a join by a device that a member invited. Joins through a support-issued code or a recovery are not
    /// counted.
    func consumeJoinQuota(to account: LockedAccount, invitedBy inviter: ID<Device>) throws {
        try tx.prefetch(
            { try tx.devices.fetchDetail(of: inviter) }, { try fetchQuota(.reservedJoins, of: inviter) },
            { try fetchExpiryTimes(.joins, of: Self.encodeSubject(account.id)) })
        // An inviter that itself joined within `RateLimit.joins.window` cannot use the per-device `reservedJoins`
        // quota. Otherwise each new device would add quota for more joins.
        let hasReservedQuota = try tx.devices.fetchDetail(of: inviter).createdAt + RateLimit.joins.window <= tx.now
        try consumeQuota(
            .joins, by: Self.encodeSubject(account.id),
            reserve: hasReservedQuota ? fetchQuota(.reservedJoins, of: inviter) : nil)
    }

    /// Counts a sign-in against the limit of the credential's member. The caller must hold the account's lock.
    func consumeSignInQuota(of passkey: Passkey) throws {
        let member = Self.encodeSubject(passkey.memberId)
        let fetchReserve = { try fetchQuota(.reservedSignIns, subject: Self.encodeSubject(passkey.passkeyId)) }
        try tx.prefetch(fetchReserve, { try fetchExpiryTimes(.signIns, of: member) })
        let hasReservedQuota = passkey.createdAt + RateLimit.signIns.window <= tx.now
        try consumeQuota(.signIns, by: member, reserve: hasReservedQuota ? fetchReserve() : nil)
    }

    /// Runs `lookup`, and counts a nil result against `limit` for the caller's IP address. Call this method before any
    /// write, because a nil result commits the transaction and throws `requestError`.
    func performLimitedLookup<Value>(
        _ limit: RateLimit, for call: PublicCall, orThrow requestError: RequestError, _ lookup: () throws -> Value?
    ) throws -> Value {
        try lockAddress(of: call, for: limit)
        return try performLimitedLookup(limit, subject: call.network, orThrow: requestError, lookup)
    }

    /// Runs `lookup`, and counts a nil result against `limit` for the account or device `id`. The caller must hold the
    /// account's lock.
    func performLimitedLookup<Kind, Value>(
        _ limit: RateLimit, by id: ID<Kind>, orThrow requestError: RequestError, _ lookup: () throws -> Value?
    ) throws -> Value {
        try performLimitedLookup(limit, subject: Self.encodeSubject(id), orThrow: requestError, lookup)
    }

    /// Checks `limit` before running `lookup`. Once `subject` reaches the limit, even a correct code or key is
    /// rejected; otherwise the limit would not stop brute force.
    private func performLimitedLookup<Value>(
        _ limit: RateLimit, subject: [UInt8], orThrow requestError: RequestError, _ lookup: () throws -> Value?
    ) throws -> Value {
        try limit.checkWithinLimit(expiries: fetchExpiryTimes(limit, of: subject), at: tx.now)
        if let found = try lookup() { return found }
        try recordUse(limit, by: subject)
        throw CommittedRequestError(requestError: requestError)
    }

    private func lockAddress(of call: PublicCall, for limit: RateLimit) throws {
        if tx.policy.isRateLimitingEnabled {
            try tx.acquireAdvisoryLock(Lock(.address, hash: makeBucketKey(limit, call.network)))
        }
    }

    /// Counts a use against `limit`, which is not enforced while `reserve` has quota left.
    private func consumeQuota(_ limit: RateLimit, by subject: [UInt8], reserve: Quota? = nil) throws {
        if try reserve?.consumeIfAvailable() == true {
            try recordUse(limit, by: subject)
        } else {
            try fetchQuota(limit, subject: subject).consume()
        }
    }

    private func fetchQuota(_ limit: RateLimit, subject: [UInt8]) throws -> Quota {
        Quota(store: self, limit: limit, subject: subject, expiryTimes: try fetchExpiryTimes(limit, of: subject))
    }

    private func fetchExpiryTimes(_ limit: RateLimit, of subject: [UInt8]) throws -> [Instant] {
        guard tx.policy.isRateLimitingEnabled else { return [] }
        return try tx.memoized.fetchValues(
            "SELECT expires_at FROM rate_limit_uses WHERE bucket = \(makeBucketKey(limit, subject)) AND expires_at > \(tx.now)"
        )
    }

    private func recordUse(_ limit: RateLimit, by subject: [UInt8]) throws {
        guard tx.policy.isRateLimitingEnabled else { return }
        try tx.execute(
            "INSERT INTO rate_limit_uses (bucket, expires_at) VALUES (\(makeBucketKey(limit, subject)), \(tx.now + limit.window))"
        )
    }

    private func makeBucketKey(_ limit: RateLimit, _ subject: [UInt8]) -> [UInt8] {
        tx.keyring.deriveKey(for: "rate limit \(limit.name)").computeMAC(subject)
    }

    private static func encodeSubject<Kind>(_ id: ID<Kind>) -> [UInt8] { Array(id.description.utf8) }
}

extension Transaction {
    var rateLimits: RateLimitStore { RateLimitStore(tx: self) }
}
