import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres

/// A database transaction, with the clock readings and policy that apply to it.
///
/// Any feature may read any table. Only a table's store, such as `tx.devices`, writes it.
///
/// Statements run in the order of the calls, but are sent only when a result is needed. An error can therefore come from
/// any earlier statement. Every error aborts the transaction.
final class Transaction: QueryRunner {
    /// The actor to whom this transaction's events are attributed.
    enum Actor {
        case system
        case device(ID<Device>)
        case `operator`(name: String, reason: String?)

        var deviceId: ID<Device>? { if case .device(let id) = self { id } else { nil } }
        var operatorName: String? { if case .operator(let name, _) = self { name } else { nil } }
        var reason: String? { if case .operator(_, let reason) = self { reason } else { nil } }
    }

    private let connection: Connection
    private let pendingClocks: PendingClockReadings
    private var overriddenNow: Instant?
    let policy: Policy
    let keyring: Keyring
    let providers: ProviderRegistry
    var actor = Actor.system
    var locks = HeldLocks()
    let memoized: MemoizedReads

    init(
        _ connection: Connection, clocks: PendingClockReadings, policy: Policy, keyring: Keyring,
        providers: ProviderRegistry
    ) {
        self.connection = connection
        pendingClocks = clocks
        memoized = MemoizedReads(connection)
        self.policy = policy
        self.keyring = keyring
        self.providers = providers
    }

    /// The readings arrive with the transaction's first result. Using them before that costs a round trip.
    var clocks: ClockReadings { pendingClocks.waitForReadings() }

    /// The later of the instance and database clocks, so that no waiting period starts in the past. Use
    /// `clocks.earlier` to check whether a period has ended.
    var now: Instant {
        get { overriddenNow ?? clocks.later }
        set { overriddenNow = newValue }
    }

    /// Runs any statement and waits for its result. Prefer `memoized` for a plain read, and `execute` if the result is
    /// unused.
    @discardableResult
    func query(_ sql: SQL) throws -> Rows {
        try wait(for: enqueue(sql))
    }

    /// Queues a write or a lock, which is sent with the next read or the commit.
    func execute(_ sql: SQL) throws {
        _ = try enqueue(sql)
    }

    /// Queues any statement, for a caller that needs its result later.
    func enqueue(_ sql: SQL) throws -> PendingRows {
        if let error = pendingClocks.error { throw error }
        try memoized.invalidateResults()
        return try connection.enqueue(sql)
    }

    func wait(for pendingRows: PendingRows) throws -> Rows {
        try memoized.wait(for: pendingRows)
    }

    /// Queues the first memoized read of each closure that has no result yet, so that the calls that follow share one
    /// round trip. The closures must not modify anything, because each is abandoned at that read.
    func prefetch(_ reads: () throws -> Any?...) throws {
        try memoized.prefetch(reads)
    }

    /// Makes the planner use indexes for the rest of the transaction, whatever the table statistics say.
    func disableSequentialScans() throws {
        connection.reusesPlans = false
        try execute("SET LOCAL enable_seqscan = off")
    }

    /// Runs `body` without recording the operator's reason in events, for a change to an account other than the
    /// request's target. A copy of the reason would survive the target account's removal and appear in another
    /// customer's export.
    func withoutReason<Value>(_ body: () throws -> Value) rethrows -> Value {
        try withActor(actor.operatorName.map { .operator(name: $0, reason: nil) } ?? actor, body)
    }

    func withActor<Value>(_ temporaryActor: Actor, _ body: () throws -> Value) rethrows -> Value {
        let previousActor = actor
        defer { actor = previousActor }
        actor = temporaryActor
        return try body()
    }
}

/// An error that rejects the request but commits the transaction, for example to count a wrong code against a rate
/// limit.
struct CommittedRequestError: Error {
    let requestError: RequestError
}
