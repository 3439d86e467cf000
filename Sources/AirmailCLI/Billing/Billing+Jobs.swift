import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let billingJobs = Command(
        "jobs", "List purchases queued to be fetched or acknowledged",
        details: "Each Google Play purchase token has its own job, which is retried until it succeeds or is dropped.",
        example: "billing jobs"
    ) { console in
        let admin = try console.makeAdminClient()
        let list = try await admin.send(Admin.listFetchJobs)
        if list.total > list.jobs.count, !console.isJSONOutput {
            console.printMessage("Showing \(list.jobs.count) of \(list.total) jobs.")
        }
        let table = console.renderTable(
            list.jobs,
            [
                Column("JOB", .fixed) { "\($0.id)" },
                Column("QUEUED", .fixed) { $0.createdAt.formatDate(at: admin.now) },
                Column("FAILURES", .fixed) { "\(String($0.failureCount))" },
                Column("PAUSES REMOVALS", .fixed) { $0.pausesRemovals ? "yes" : "no" },
            ], footnote: { $0.lastError.map { StyledText($0) } })
        let text: StyledText = list.jobs.isEmpty ? "No job is queued." : table
        return Report(json: list, text: text)
    }

    static let billingDropJob = Command(
        "drop-job", "Stop retrying a purchase that cannot be fetched",
        details: """
            Lapse removals no longer wait for the purchase, and Google refunds it if it was never acknowledged. \
            The job is queued again by the token's next notification, or if the daily fetch of a stored purchase fails.
            """,
        example: "billing drop-job play_3f2a9c1e5b7d4f608a1c2e3d --reason 'Google has answered 500 for a week'",
        takes: Argument("JOB", "The job id from `billing jobs`"), ReasonOptions.input
    ) { console, jobId, options in
        let admin = try console.makeAdminClient()
        if console.isInteractive {
            try console.confirm(
                "Job \(jobId, .bold) will not be retried. If its payer's account has lapsed, it can then be removed.",
                yes: options.yes)
        }
        let dropped = try await admin.send(
            Admin.dropFetchJob, body: FetchJobReference(jobId: jobId), reason: options.reason)
        return Report(json: dropped, text: "Dropped job \(dropped.jobId, .bold).")
    }
}
