import AirmailAdminAPI
import AirmailDomain
import AirmailWire

extension FetchJobUseCases {
    private static let maxListedJobs = 100

    package func listJobs(for call: OperatorCall) async throws -> FetchJobList {
        try await service.withTransaction(for: call) { try $0.fetchJobs.listJobs(limit: Self.maxListedJobs) }
    }

    /// Stops the retries of one job. Its notification stays stored, and applies if the purchase is fetched later.
    package func dropJob(_ request: FetchJobReference, as call: OperatorCall) async throws -> FetchJobReference {
        try await service.withTransaction(for: call) { tx in
            guard !request.jobId.utf8.contains(0), try tx.fetchJobs.deleteJob(id: request.jobId) else {
                throw RequestError.notFound("No job has that `job_id`. It may have finished.")
            }
            // `call.subject` is set only after a job matches, because an unmatched `jobId` may be a secret purchase
            // token.
            call.subject = request.jobId
            return request
        }
    }
}
