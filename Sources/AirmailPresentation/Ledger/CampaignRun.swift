import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TabularFile
import TextOutput

/// Runs a campaign over its accounts, with one request per batch.
package struct CampaignRun {
    package struct Total: Encodable {
        package var granted = 0
        package var byState = AccountStateCounts()
        package var skipped = 0

        /// The sentence that is added to the error when a run fails after some grants.
        fileprivate var partialRunMessage: String {
            "\(granted) accounts have been granted. Running this again grants none of them twice."
        }
    }

    package typealias BatchSender = (CampaignBatchRequest, _ isDryRun: Bool) async throws -> CampaignProgress

    private static let maxUnknownIDsShown = 10

    private let terms: CampaignBatchRequest
    private let isDryRun: Bool
    private let progress: (_ percent: Int, String) -> Void
    private let sendBatch: BatchSender

    /// - Parameter terms: The parameters shared by all batches, without any account selection.
    package init(
        _ terms: CampaignBatchRequest, isDryRun: Bool, progress: @escaping (Int, String) -> Void = { _, _ in },
        sendBatch: @escaping BatchSender
    ) {
        self.terms = terms
        self.isDryRun = isDryRun
        self.progress = progress
        self.sendBatch = sendBatch
    }

    package func runCampaignForAccounts(in states: [Subscription.State]?) async throws -> Total {
        var step = terms
        var total = Total()
        step.all = states == nil
        step.states = states
        repeat {
            let response = try await sendStep(step, isDryRun: isDryRun, updating: &total)
            progress(response.percent, "\(total.granted) \(isDryRun ? "found" : "granted")")
            step.after = response.cursor
        } while step.after != nil
        return total
    }

    /// Runs the campaign for `entries`. A dry run validates every ID before the first grant.
    package func runCampaignForEntries(_ entries: [AccountFile.AccountRow]) async throws -> Total {
        let dryRunTotal = try await processBatches(of: entries, isDryRun: true)
        return isDryRun ? dryRunTotal : try await processBatches(of: entries, isDryRun: false)
    }

    package func formatSummary(for total: Total) -> [StyledText] {
        let verb: String = isDryRun ? "Dry run: it would grant" : "Granted"
        let length = TimeSpan(seconds: terms.length)
        var lines: [StyledText] = ["\(verb) \(length.displayText) to \(total.granted.formatCount("account"), .bold)."]
        if total.granted > 0 { lines += describeStates(total.byState) }
        if total.skipped > 0 {
            lines.append("Skipped \(total.skipped.formatCount("account")): granted before, or removed.")
        }
        if let plan = terms.plan { lines.append(.formatBankingNote(plan: plan)) }
        return lines
    }

    private func describeStates(_ counts: AccountStateCounts) -> [StyledText] {
        let label = isDryRun ? "By state" : "By previous state"
        let summary: StyledText =
            "\(label): \(counts.active) active, \(counts.grace) in grace, \(counts.expired) expired."
        guard counts.expired > 0 else { return [summary] }
        let expiredAccounts = counts.expired.formatCount("expired account")
        let pronoun = counts.expired == 1 ? "its" : "their"
        let effect =
            isDryRun
            ? "reactivates \(expiredAccounts) and restarts" : "reactivated \(expiredAccounts) and restarted"
        let warning: StyledText = """
            This \(effect, .yellow) \(pronoun) retention. A reactivated account has full access for the granted time \
            and a new grace period. Its removal is postponed, even if the campaign is revoked.
            """
        return [summary, warning]
    }

    private func processBatches(of entries: [AccountFile.AccountRow], isDryRun: Bool) async throws -> Total {
        var total = Total()
        var unknownCount = 0
        var firstUnknown: [AccountFile.AccountRow] = []
        for start in stride(from: 0, to: entries.count, by: CampaignBatchRequest.batchSize) {
            let batch = entries[start...].prefix(CampaignBatchRequest.batchSize)
            var step = terms
            step.accountIds = batch.map(\.id)
            let unknown = Set(try await sendStep(step, isDryRun: isDryRun, updating: &total).unknown)
            unknownCount += unknown.count
            firstUnknown += batch.filter { unknown.contains($0.id) }
            firstUnknown = Array(firstUnknown.sorted { $0.line < $1.line }.prefix(Self.maxUnknownIDsShown))
            progress(
                batch.endIndex * 100 / entries.count,
                isDryRun ? "\(batch.endIndex) checked" : "\(total.granted) granted")
        }
        guard unknownCount == 0 else {
            throw CommandError.unreadableFile(
                unknownCount == 1 ? "An id is no account's:" : "\(unknownCount) ids are no account's, starting with:",
                causes: firstUnknown.map { "line \($0.line): \($0.id)" })
        }
        return total
    }

    private func sendStep(_ batchRequest: CampaignBatchRequest, isDryRun: Bool, updating total: inout Total)
        async throws
        -> CampaignProgress
    {
        do {
            let response = try await sendBatch(batchRequest, isDryRun)
            total.granted += response.granted
            total.byState += response.byState
            total.skipped += response.skipped
            return response
        } catch let failure as CommandError where !isDryRun && total.granted > 0 {
            throw CommandError(failure.code, failure.detail, causes: [total.partialRunMessage])
        } catch let requestError as RequestError where !isDryRun && total.granted > 0 {
            throw requestError.appendingSentence(total.partialRunMessage)
        }
    }
}
