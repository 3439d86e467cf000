import AirmailDomain
import AirmailWire
import Postgres

/// A periodic background job that runs for each payment provider.
enum BillingJob: String, CaseIterable, PostgresValue {
    /// Recomputes stored purchases from their messages, such as purchases that an earlier Airmail release wrote.
    case deriving
    /// Fetches the notifications that were sent since the last run.
    case history
    /// Fetches the imported purchases from the provider.
    case imports
    /// Fetches the purchases whose provider update is overdue.
    case asking

    var needsAPIKey: Bool { self != .deriving }

    /// Returns the delay between the end of one run and the start of the next.
    func nextRunDelay(afterFailure: Bool) -> TimeSpan {
        afterFailure ? .hours(1) : self == .history ? .days(1) : self == .imports ? .zero : .minutes(5)
    }
}

/// A lease that gives one instance the exclusive right to run a billing job.
struct BillingJobLease: Sendable {
    /// The lease duration, which exceeds the longest step including its retries.
    static let leaseDuration = TimeSpan.minutes(15)

    let jobLease: JobLease
    /// The wall-clock start time of the last completed run.
    let lastCompletedRunStart: Instant?
}

/// The store for the `billing_jobs` table.
struct BillingJobStore {
    let tx: Transaction

    private var queue: LeaseQueue {
        LeaseQueue(tx: tx, table: "billing_jobs", ownerColumn: "runner", errorColumn: "failure", maxDelay: .days(2))
    }

    /// Leases `job`. Returns nil if the job is not due or another instance holds the lease.
    func acquireLease(on job: BillingJob, for source: Subscription.Source) throws -> BillingJobLease? {
        try tx.execute(
            "INSERT INTO billing_jobs (source, job, due_at) VALUES (\(source), \(job), \(tx.now)) ON CONFLICT DO NOTHING"
        )
        let rowCondition: SQL = "source = \(source) AND job = \(job)"
        let (ownerId, rows) = try queue.acquireLeases(
            where: "\(rowCondition) AND \(queue.dueCondition)", for: BillingJobLease.leaseDuration,
            returning: "done_up_to")
        return try rows.first.map {
            BillingJobLease(
                jobLease: JobLease(rowCondition: rowCondition, ownerId: ownerId), lastCompletedRunStart: try $0[0])
        }
    }

    /// Renews the lease. Throws `CancellationError` if another instance has acquired it.
    func renewLease(_ lease: BillingJobLease) throws {
        guard try queue.renewLease(lease.jobLease, for: BillingJobLease.leaseDuration) else {
            throw CancellationError()
        }
    }

    /// Releases the lease, records the result and schedules the next run after `delay`.
    ///
    /// - Parameter startedAt: The start time of the run, or nil if the run did not complete.
    func finishRun(
        _ lease: BillingJobLease, startedAt: Instant?, errorMessage: String?, nextRunAfter delay: TimeSpan
    ) throws {
        try queue.releaseLease(
            lease.jobLease, dueAfter: delay,
            setting: "failure = \(errorMessage), done_up_to = coalesce(\(startedAt), done_up_to)")
    }

    /// Releases the lease and makes the job due immediately.
    func releaseLease(_ lease: BillingJobLease) throws {
        try queue.releaseLease(lease.jobLease, dueAfter: .zero)
    }

    func fetchErrorMessages(for source: Subscription.Source, among jobs: [BillingJob]) throws -> [String] {
        try tx.fetchValues(
            """
            SELECT DISTINCT failure FROM billing_jobs
            WHERE source = \(source) AND job = ANY(\(jobs)) AND failure IS NOT NULL ORDER BY 1
            """)
    }

}

extension Transaction {
    var billingJobs: BillingJobStore { BillingJobStore(tx: self) }
}
