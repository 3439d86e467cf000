import AirmailWire

/// The queued jobs that fetch a purchase from its provider and acknowledge it.
package struct FetchJobList: Codable, Sendable {
    package struct Job: Codable, Sendable {
        package var id: String
        package var source: Subscription.Source
        package var createdAt: Instant
        package var failureCount: Int
        @Nullable package var lastError: String?
        /// Whether the job pauses lapse removals. A purchase that has never been fetched may belong to any lapsed
        /// account.
        package var pausesRemovals: Bool

        package init(
            id: String, source: Subscription.Source, createdAt: Instant, failureCount: Int, lastError: String?,
            pausesRemovals: Bool
        ) {
            self.id = id
            self.source = source
            self.createdAt = createdAt
            self.failureCount = failureCount
            self.lastError = lastError
            self.pausesRemovals = pausesRemovals
        }
    }

    package var jobs: [Job]
    /// The number of queued jobs, which can exceed the number listed.
    package var total: Int

    package init(jobs: [Job], total: Int) {
        self.jobs = jobs
        self.total = total
    }
}

package struct FetchJobReference: Codable, Sendable {
    package var jobId: String

    package init(jobId: String) { self.jobId = jobId }
}
