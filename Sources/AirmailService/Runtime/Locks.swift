import AirmailWire
import Postgres

/// A resource that a transaction locks until it ends.
struct Lock: Hashable, Comparable {
    /// The lock order. A transaction acquires locks in the order of these cases, and locks of one kind in id order,
    /// which prevents deadlocks.
    enum Kind: Comparable {
        /// An `Idempotency-Key`, so that a retry waits for the first attempt.
        case idempotencyKey
        /// The `sweep_state` row, which serializes removals.
        case sweepState
        /// A payment provider's messages that are not yet matched to an account. The lock prevents two concurrent
        /// messages from both staying unmatched when one identifies the account of the other.
        case messageMatching
        /// Serializes the writers of import records. No other request takes this lock.
        case imports
        /// A provider's purchase, a manual payment or a campaign. This lock precedes account locks, because the set of
        /// affected accounts can change until the lock is held.
        case purchase
        /// A client address under one rate limit, so that concurrent requests cannot all read the same count and exceed
        /// the limit.
        case address
        case account
        /// A promo code, which serializes concurrent redemptions of its last use.
        case promoCode
        /// The report aggregates, so that only one instance updates them at a time.
        case reportMetrics
    }

    let kind: Kind
    let id: ID<Lock>

    /// Creates the lock for a `kind` of which a transaction locks only one resource.
    init(_ kind: Kind) {
        self.kind = kind
        id = ID(high: 0, low: 0)
    }

    init(_ account: ID<Account>) {
        kind = .account
        id = ID(high: account.high, low: account.low)
    }

    /// Creates the lock for a resource that has no row and is identified by `hash`.
    init(_ kind: Kind, hash: [UInt8]) {
        self.kind = kind
        id = ID(high: hash.prefix(8).reduce(0) { $0 << 8 | UInt64($1) }, low: 0)
    }

    static func < (first: Lock, second: Lock) -> Bool { (first.kind, first.id) < (second.kind, second.id) }
}

/// Enforces the lock order in a transaction, so that a violation fails deterministically instead of in a rare race.
struct HeldLocks {
    /// Thrown when a use case violates the lock order, which is a bug.
    struct LockOrderError: Error {
        let requested: Lock.Kind
        let held: Lock.Kind
    }

    private var heldLocks: Set<Lock> = []
    private var highestLock: Lock?
    /// The advisory locks whose statements have been queued. Acquiring one again requires no statement.
    fileprivate var advisoryLocks: Set<Lock> = []
    /// The accounts whose rows `lockAccounts` has locked. Locking one again requires no statement.
    var accountRows: Set<ID<Account>> = []

    /// Records `lock`, and throws if it violates the lock order. Call it before a statement that may block on the lock.
    /// Reacquiring a held lock is allowed.
    mutating func checkOrderAndRecord(_ lock: Lock) throws(LockOrderError) {
        guard heldLocks.insert(lock).inserted else { return }
        if let highestLock, lock < highestLock { throw LockOrderError(requested: lock.kind, held: highestLock.kind) }
        highestLock = lock
    }

    /// Records a row lock acquired with `SKIP LOCKED`, which never blocks and is therefore exempt from the lock order.
    mutating func recordAcquiredLock(_ lock: Lock) {
        heldLocks.insert(lock)
        highestLock = max(highestLock ?? lock, lock)
    }
}

extension Transaction {
    /// Acquires a PostgreSQL advisory lock for a resource that has no row. Every later statement runs under the lock.
    func acquireAdvisoryLock(_ lock: Lock) throws {
        try acquireAdvisoryLocks([lock])
    }

    /// Acquires several advisory locks in one statement. PostgreSQL's lock table has room for a few thousand.
    func acquireAdvisoryLocks(_ unorderedLocks: [Lock]) throws {
        let newLocks = Set(unorderedLocks).subtracting(locks.advisoryLocks).sorted()
        guard !newLocks.isEmpty else { return }
        for lock in newLocks { try locks.checkOrderAndRecord(lock) }
        try execute("SELECT pg_advisory_xact_lock(unnest(\(newLocks.map { Int(truncatingIfNeeded: $0.id.high) })))")
        locks.advisoryLocks.formUnion(newLocks)
    }
}
