import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres

/// A lease that gives one instance the exclusive right to run a fetch job.
struct FetchJobLease: Sendable {
    let source: Subscription.Source
    let fetchJob: FetchJob
    let jobLease: JobLease
    let age: TimeSpan
}

/// A summary of one provider's pending fetch jobs.
package struct FetchJobBacklog: Sendable {
    package let source: Subscription.Source
    package let jobCount: Int
    /// The age of the oldest pending job, or zero if there is none.
    package let oldestAge: TimeSpan
    /// The error message of the oldest failed job.
    package let errorMessage: String?
}

/// The store for the `provider_errands` table.
struct FetchJobStore {
    let tx: Transaction

    private static let maxRetryDelay = TimeSpan.minutes(5)
    /// A condition on `provider_errands AS job`: no message of a stored purchase has the job's id in `handles`.
    private static let unfetchedCondition: SQL = """
        NOT EXISTS (SELECT FROM provider_messages
                    WHERE source = job.source AND handles && ARRAY[job.id] AND purchase IS NOT NULL)
        """

    private var queue: LeaseQueue {
        LeaseQueue(
            tx: tx, table: "provider_errands", ownerColumn: "runner", errorColumn: "failure",
            maxDelay: TimeSpan(seconds: Self.maxRetryDelay.seconds + 60))
    }

    func enqueueJob(_ fetchJob: FetchJob, for source: Subscription.Source) throws {
        try tx.execute(
            """
            INSERT INTO provider_errands AS old (source, id, subject, created_at, due_at)
            VALUES (\(source), \(fetchJob.id), \(fetchJob.payload), \(tx.now), \(tx.now))
            ON CONFLICT (source, id) DO UPDATE
            SET is_stale = true, due_at = CASE WHEN old.runner IS NULL THEN excluded.due_at ELSE old.due_at END
            """)
    }

    /// Leases up to `maxCount` due jobs, earliest due first. If `id` is set, leases only that job.
    func acquireLeases(
        for source: Subscription.Source, jobId id: String?, limit maxCount: Int, duration leaseDuration: TimeSpan
    )
        throws
        -> [FetchJobLease]
    {
        let idCondition: SQL = id.map { "id = \($0)" } ?? "true"
        let dueIds: SQL = """
            SELECT id FROM provider_errands WHERE source = \(source) AND \(idCondition) AND \(queue.dueCondition)
            ORDER BY due_at LIMIT \(maxCount) FOR UPDATE SKIP LOCKED
            """
        let (ownerId, rows) = try queue.acquireLeases(
            where: "source = \(source) AND id = ANY(ARRAY(\(dueIds)))", for: leaseDuration, setting: "is_stale = false",
            returning: "id, subject, created_at")
        return try rows.map { row in
            let fetchJob = FetchJob(id: try row["id"], payload: try row["subject"])
            let createdAt: Instant = try row["created_at"]
            let jobLease = JobLease(rowCondition: "source = \(source) AND id = \(fetchJob.id)", ownerId: ownerId)
            return FetchJobLease(source: source, fetchJob: fetchJob, jobLease: jobLease, age: tx.now - createdAt)
        }
    }

    /// Deletes a completed job. A job that was enqueued again while it ran is kept and becomes due immediately.
    func completeJob(_ lease: FetchJobLease) throws {
        try queue.deleteJob(lease.jobLease, if: "NOT is_stale")
        try queue.releaseLease(
            lease.jobLease, dueAfter: .zero, setting: "created_at = \(tx.now), failures = 0, failure = NULL")
    }

    /// Retries with exponential backoff, starting at 2 s.
    func scheduleRetry(_ lease: FetchJobLease, errorMessage: String) throws {
        try queue.scheduleRetry(for: lease.jobLease, errorMessage: errorMessage) { failureCount in
            min(TimeSpan(seconds: 1 << min(failureCount, 11)), Self.maxRetryDelay)
        }
    }

    /// Returns whether a provider has reported a purchase that is not fetched yet, so its account is unknown.
    func hasUnfetchedPurchase() throws -> Bool {
        try tx.memoized.fetchValue(
            "SELECT EXISTS (SELECT FROM provider_errands AS job WHERE \(Self.unfetchedCondition))")
    }

    func containsAllJobs(_ jobIds: [String], for source: Subscription.Source) throws -> Bool {
        let count: Int = try tx.fetchValue(
            "SELECT count(*) FROM provider_errands WHERE source = \(source) AND id = ANY(\(jobIds))")
        return count == jobIds.count
    }

    /// Lists the jobs, starting with those that pause the removal of expired accounts, and then oldest first. Omits
    /// `payload`, which is a secret.
    func listJobs(limit: Int) throws -> FetchJobList {
        let rows = try tx.query(
            """
            SELECT source, id, created_at, failures, failure, \(Self.unfetchedCondition) AS pauses_removals,
                   count(*) OVER () AS total
            FROM provider_errands AS job ORDER BY pauses_removals DESC, created_at, id LIMIT \(limit)
            """)
        let jobs = try rows.map {
            FetchJobList.Job(
                id: try $0["id"], source: try $0["source"], createdAt: try $0["created_at"],
                failureCount: try $0["failures"], lastError: try $0["failure"],
                pausesRemovals: try $0["pauses_removals"])
        }
        let total: Int? = try rows.first.map { try $0["total"] }
        return FetchJobList(jobs: jobs, total: total ?? 0)
    }

    /// Returns whether the job existed.
    func deleteJob(id: String) throws -> Bool {
        try tx.query("DELETE FROM provider_errands WHERE id = \(id)").affectedRowCount > 0
    }

    /// Returns the backlog of each configured provider, and of each unconfigured provider that still has jobs, because
    /// those jobs also pause the removal of expired accounts.
    func fetchBacklogs(for configuredSources: [Subscription.Source]) throws -> [FetchJobBacklog] {
        let unconfiguredSources: [Subscription.Source] = try tx.fetchValues(
            "SELECT DISTINCT source FROM provider_errands WHERE source <> ALL(\(configuredSources)) ORDER BY 1")
        return try (configuredSources + unconfiguredSources).map(fetchBacklog)
    }

    private func fetchBacklog(for source: Subscription.Source) throws -> FetchJobBacklog {
        let row = try tx.query(
            """
            SELECT count(*), min(created_at), (array_agg(failure ORDER BY created_at) FILTER (WHERE failure IS NOT NULL))[1]
            FROM provider_errands WHERE source = \(source)
            """
        ).requireFirstRow()
        let oldest: Instant? = try row[1]
        return FetchJobBacklog(
            source: source, jobCount: try row[0], oldestAge: max(.zero, tx.now - (oldest ?? tx.now)),
            errorMessage: try row[2])
    }
}

extension Transaction {
    var fetchJobs: FetchJobStore { FetchJobStore(tx: self) }
}
