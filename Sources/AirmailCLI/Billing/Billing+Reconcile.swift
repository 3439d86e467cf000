import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let billingReconcile = Command(
        "reconcile", "Fetch missed provider notifications",
        details: """
            The server reads each provider's history: 179 days from Apple, 30 from Stripe. This requires their API \
            keys. For Google Play it reads 30 days of refunds and fetches each purchase that has not ended. \
            The command is safe to rerun. It exits 1 if a provider failed or a message was rejected.
            """,
        example: "billing reconcile --since 2027-03-01 --reason 'The outage on 2 March'",
        takes: Option("provider", "NAME", "Only app_store, google_play or stripe").optional,
        Option("since", "DATE", "Start date (default: the provider's full history)").date(.startOfDay).optional,
        ReasonOptions.input
    ) { console, providerName, since, options in
        let admin = try console.makeAdminClient()
        // A single request may retry several times while a provider rate-limits the server.
        admin.timeout = .minutes(5)
        let sources =
            if let providerName {
                [Subscription.Source(rawValue: providerName.replacing("-", with: "_"))]
            } else {
                try await admin.send(Admin.listProviders).providers.map(\.source)
            }
        guard !sources.isEmpty else { throw CommandError.noProvider }

        var runs: [ProviderReconciliation] = []
        for source in sources {
            runs.append(await ProviderReconciliation(source, since: since, with: admin, options.reason))
        }
        // A provider without an API key counts as a failure only if every provider was skipped.
        let failedRuns = runs.allSatisfy(\.skipped) ? runs : runs.filter { $0.failure != nil && !$0.skipped }
        if let code = failedRuns.first?.failure?.code {
            throw CommandError(
                code, "Reconciliation did not finish. The messages already fetched are saved.",
                causes: runs.flatMap(\.summaryLines))
        }
        return Report(
            json: ["providers": runs], text: StyledText(lines: runs.flatMap(\.summaryLines).map { "\($0)" }))
    }
}

/// The result of reading one provider's history until its end or the first error.
private struct ProviderReconciliation: Encodable {
    private enum CodingKeys: CodingKey {
        case source, fetched, missed, skipped
    }

    let source: Subscription.Source
    var fetched = 0
    var missed = 0
    var skipped = false
    var failure: CommandError?

    init(_ source: Subscription.Source, since: Instant?, with admin: AdminClient, _ reason: String) async {
        self.source = source
        var nextRequest: ReconciliationRequest? = .init(provider: source, since: since, until: nil, cursor: nil)
        var rejectedMessages: [String] = []
        do {
            while let request = nextRequest {
                let batch = try await admin.send(Admin.reconcile, body: request, reason: reason)
                fetched += batch.fetched
                missed += batch.missed
                nextRequest = batch.next
                rejectedMessages += batch.refused
            }
            if let first = rejectedMessages.first {
                failure = CommandError(
                    "message_unreadable", "\(rejectedMessages.count) rejected. First error: \(first)")
            }
        } catch {
            failure = CommandError(error)
            skipped = failure?.code == "provider_key_missing"
        }
    }

    var summaryLines: [String] {
        let counts = fetched > 0 || failure == nil ? ["\(fetched) fetched, of which \(missed) had been missed."] : []
        return (counts + (failure.map { [$0.detail] } ?? [])).map { "\(source): \($0)" }
    }
}
