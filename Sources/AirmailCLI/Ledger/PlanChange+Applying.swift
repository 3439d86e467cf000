import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension PlanChange {
    private struct PlanChangeResult: Encodable {
        let plans: [Plan]
        var changed = 0
    }

    /// Applies the plan change to every account, one batch per request.
    func applyPlansToAccounts(
        _ headline: StyledText, with admin: AdminClient, _ options: ReasonOptions, on console: Console
    )
        async throws -> Report
    {
        let progressBar = ProgressBar(on: console)
        defer { progressBar.clear() }
        var step = PlanBatchRequest()
        var result = PlanChangeResult(plans: plans)
        var failures: [String] = []
        do {
            repeat {
                let response = try await admin.send(Admin.applyPlans, body: step, reason: options.reason)
                step.after = response.cursor
                result.changed += response.changed
                failures += response.failures
                progressBar.draw(
                    percent: response.percent,
                    response.stage == .purchases ? "reading stored purchases" : "\(result.changed) accounts changed")
            } while step.after != nil
        } catch let failure as CommandError {
            let hint = "The change is saved, but has not been applied to every account. Run the same command again."
            throw CommandError(failure.code, failure.detail, causes: [hint])
        }
        guard failures.isEmpty else {
            let purchases = failures.count.formatCount("purchase")
            throw CommandError(
                "message_unreadable",
                "The change is applied, but \(purchases) could not be read, and may have the default plan.",
                causes: Array(failures.prefix(10)))
        }
        let summary: StyledText = "\(headline) It changed the plan of \(result.changed.formatCount("account"))."
        let lines = [summary] + sideEffects
        return Report(json: result, text: StyledText(lines: lines.map { console.wrapParagraph($0) }))
    }

    /// Warnings about effects that the admin may not have intended: a new default plan, a removed device limit, or a
    /// moved or removed product.
    private var sideEffects: [StyledText] {
        var lines: [StyledText] = []
        if let first = plans.first, first.name != before.first?.name {
            lines.append("The default is now \(first.name, .bold), for every account that has no other plan.")
        }
        for oldPlan in before {
            if let limit = oldPlan.devices, plans.contains(where: { $0.name == oldPlan.name && $0.devices == nil }) {
                lines.append("Its limit of \(limit.formatCount("device")) is dropped, so AIRMAIL_MAX_DEVICES applies.")
            }
            for product in oldPlan.products {
                let newPlanName = plans.first { $0.products.contains(product) }?.name
                guard newPlanName != oldPlan.name else { continue }
                let changeDescription =
                    newPlanName.map { "has moved from \(oldPlan.name) to \($0)" } ?? "is no longer in a plan"
                lines.append("\(product.description) \(changeDescription).")
            }
        }
        return lines
    }
}
