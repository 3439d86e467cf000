import AirmailDomain
import AirmailWire
import Postgres

/// One instance's claim on rows of a `LeaseQueue`.
struct JobLease: Sendable {
    /// A condition that selects the leased rows.
    let rowCondition: SQL
    /// The id of the lease's owner, or nil if the queue has no `ownerColumn`.
    let ownerId: ID<JobLease>?
}

/// A leased job whose run has failed.
struct FailedJob {
    let lease: JobLease
    let errorMessage: String
    /// Returns the delay after `failureCount` failures, or nil once the retries are exhausted.
    let backoff: (_ failureCount: Int) -> TimeSpan?
}

/// Leases and retries for a table of jobs that all instances share. Only the table's store creates its queue.
///
/// Acquiring a job moves its `due_at` to the end of the lease, so the job becomes due again if the instance crashes.
/// A lock would hold a connection for the whole run, which a transaction-mode pooler does not allow.
struct LeaseQueue {
    let tx: Transaction
    let table: SQL
    /// Stores the lease's `ownerId`, so that an instance cannot update a job that another has acquired since.
    /// If nil, updates match on `rowCondition` alone.
    let ownerColumn: SQL?
    let errorColumn: SQL
    /// A `due_at` further ahead than this limit was written under clock skew, and counts as due. A nil value disables
    /// the check.
    let maxDelay: TimeSpan?

    /// A condition on `table`: the job is ready to run and has no unexpired lease.
    var dueCondition: SQL {
        guard let maxDelay else { return "due_at <= \(tx.now)" }
        return "(due_at <= \(tx.now) OR due_at > \(tx.now + maxDelay))"
    }

    /// Leases the rows that match `condition`, which must select only rows that satisfy `dueCondition`.
    func acquireLeases(
        where condition: SQL, for duration: TimeSpan, setting assignments: SQL? = nil, returning columns: SQL
    ) throws -> (ownerId: ID<JobLease>, rows: Rows) {
        let ownerId = ID<JobLease>.random()
        let setClause = makeSetClause(dueAfter: duration, ownerId: ownerId, adding: assignments)
        return (ownerId, try tx.query("UPDATE \(table) SET \(setClause) WHERE \(condition) RETURNING \(columns)"))
    }

    /// Returns false if another instance has acquired the job.
    func renewLease(_ lease: JobLease, for duration: TimeSpan) throws -> Bool {
        try tx.query("UPDATE \(table) SET due_at = \(tx.now + duration) WHERE \(makeLeaseCondition(for: lease))")
            .affectedRowCount > 0
    }

    /// Makes the job due after `delay`, or never if `delay` is nil.
    func releaseLease(_ lease: JobLease, dueAfter delay: TimeSpan?, setting assignments: SQL? = nil) throws {
        let setClause = makeSetClause(dueAfter: delay, ownerId: nil, adding: assignments)
        try tx.execute("UPDATE \(table) SET \(setClause) WHERE \(makeLeaseCondition(for: lease))")
    }

    /// Increments each job's `failures` column, stores its error message and releases its lease.
    func scheduleRetries(for jobs: [FailedJob], setting assignments: SQL? = nil) throws {
        let pendingCounts = try jobs.map {
            try tx.enqueue("SELECT failures + 1 FROM \(table) WHERE \(makeLeaseCondition(for: $0.lease)) FOR UPDATE")
        }
        for (job, pendingCount) in zip(jobs, pendingCounts) {
            guard let row = try tx.wait(for: pendingCount).first else { continue }
            let failureCount: Int = try row[0]
            var allAssignments: SQL = "failures = \(failureCount), \(errorColumn) = \(job.errorMessage)"
            if let assignments { allAssignments = "\(allAssignments), \(assignments)" }
            try releaseLease(job.lease, dueAfter: job.backoff(failureCount), setting: allAssignments)
        }
    }

    func scheduleRetry(
        for lease: JobLease, errorMessage: String, setting assignments: SQL? = nil,
        backoff: @escaping (_ failureCount: Int) -> TimeSpan?
    ) throws {
        try scheduleRetries(
            for: [FailedJob(lease: lease, errorMessage: errorMessage, backoff: backoff)], setting: assignments)
    }

    func deleteJob(_ lease: JobLease, if condition: SQL = "true") throws {
        try tx.execute("DELETE FROM \(table) WHERE \(makeLeaseCondition(for: lease)) AND \(condition)")
    }

    private func makeLeaseCondition(for lease: JobLease) -> SQL {
        guard let ownerColumn else { return lease.rowCondition }
        return "\(lease.rowCondition) AND \(ownerColumn) = \(lease.ownerId)"
    }

    private func makeSetClause(dueAfter delay: TimeSpan?, ownerId: ID<JobLease>?, adding assignments: SQL?) -> SQL {
        let dueAt: Instant? = delay.map { tx.now + $0 }
        var clause: SQL = "due_at = \(dueAt)"
        if let ownerColumn { clause = "\(clause), \(ownerColumn) = \(ownerId)" }
        if let assignments { clause = "\(clause), \(assignments)" }
        return clause
    }
}
