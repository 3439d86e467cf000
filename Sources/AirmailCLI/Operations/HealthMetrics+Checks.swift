import AirmailDomain
import AirmailService
import AirmailWire

extension HealthMetrics {
    func makeChecks(sweepInterval interval: TimeSpan) -> [Check] {
        // The 90-minute minimum matches the threshold of the sweep alert.
        [makeSweepCheck(maxAge: max(.minutes(90), TimeSpan(seconds: 2 * interval.seconds))), purgesCheck]
            + providerChecks + reconciliationChecks
            + fetchJobChecks + [unmatchedPurchaseCheck, webhooksCheck, feedCheck]
    }

    private var unmatchedPurchaseCheck: Check {
        guard hasRemovalBlocker else { return .ok("unmatched", "No unmatched purchase pauses lapse removals.") }
        return .warning(
            "unmatched",
            "Lapse removals are paused: a purchase is linked to no account, so its payer may own any lapsed account.",
            "Run `airmail billing unmatched`, then `billing link` or `billing dismiss`.")
    }

    private var feedCheck: Check {
        guard unsavedFeedAge > .minutes(15) else { return .ok("feed", "No event has waited 15 minutes to be saved.") }
        return .warning(
            "feed",
            "The last \(unsavedFeedAge.roundedUp) of events are not saved, so a restore could undo revocations.",
            "Keep `airmail events follow --file` running on another machine, as airmail-feed.service does.")
    }

    private func makeSweepCheck(maxAge: TimeSpan) -> Check {
        let advice = "Run `airmail sweep`, and see that AIRMAIL_SWEEP_EVERY or a scheduler repeats it."
        if halt == .restored {
            return .failed(
                "sweep", "Removals and erasures are halted, since this is a restored backup.",
                "Run `airmail restore finish`, and take the steps that it names.")
        } else if let halt {
            return .failed(
                "sweep", "Removals and erasures are halted (\(halt)).",
                "Check the clock, see what is due with `airmail sweep --dry-run --confirm-clock`, then run `airmail sweep --confirm-clock`."
            )
        }
        guard let sweepAge else { return .warning("sweep", "No sweep has run yet.", advice) }
        let detail = "The last good sweep was \(max(.zero, sweepAge).roundedUp) ago."
        return sweepAge > maxAge ? .warning("sweep", detail, advice) : .ok("sweep", detail)
    }

    private var purgesCheck: Check {
        guard oldestPurgeAge > .days(1) else {
            return .ok("purges", "No removed account has waited a day for its purge.")
        }
        return .warning(
            "purges",
            "Removed accounts whose data the sync tier has not deleted: \(pendingPurgeCount), for up to \(oldestPurgeAge.roundedUp).",
            "Have each sync server read /v1/purges, and confirm what it deletes. `airmail purge-consumer list` names them."
        )
    }

    private var providerChecks: [Check] {
        guard !lastNotificationAges.isEmpty else { return [.ok("providers", "No payment provider is set up.")] }
        let advice = "Check where it sends its notifications (docs/payments.md), then run `airmail billing reconcile`."
        return lastNotificationAges.map { source, notificationAge in
            guard let notificationAge else {
                return .warning("providers", "\(source) has never sent a notification.", advice)
            }
            let detail = "\(source) last sent a notification \(max(.zero, notificationAge).roundedUp) ago."
            return notificationAge > .days(3) ? .warning("providers", detail, advice) : .ok("providers", detail)
        }
    }

    private var reconciliationChecks: [Check] {
        reconciliationFailures.filter { !$0.causes.isEmpty }.map { source, causes in
            .warning(
                "reconciling",
                "The server's own reconciling with \(source) is failing. \(causes.joined(separator: " "))",
                "Fix the cause. The server retries hourly, or daily for an unreadable Google Play message.")
        }
    }

    private var fetchJobChecks: [Check] {
        fetchJobBacklogs.map { backlog in
            guard backlog.oldestAge > .minutes(15) || backlog.errorMessage != nil else {
                return .ok(
                    "errands", "Nothing has waited 15 minutes to be fetched from \(backlog.source) or acknowledged.")
            }
            let detail =
                "Purchases that wait to be fetched from \(backlog.source) or acknowledged: \(backlog.jobCount), for up to "
                + "\(backlog.oldestAge.roundedUp). \(backlog.errorMessage ?? "No server is processing them.")"
            let advice =
                "Fix the cause: Google refunds what is not acknowledged in 3 days. `airmail billing jobs` lists the "
                + "jobs, which are retried until they succeed or an admin drops them."
            return backlog.oldestAge > .hours(1)
                ? .failed("errands", detail, advice) : .warning("errands", detail, advice)
        }
    }

    private var webhooksCheck: Check {
        guard failingWebhookCount > 0 else { return .ok("webhooks", "No delivery is failing.") }
        return .warning(
            "webhooks",
            "Webhooks that are failing: \(failingWebhookCount). Deliveries given up: \(abandonedDeliveryCount).",
            "`airmail webhook list` shows the cause. Fix the endpoint, then run `airmail webhook retry`.")
    }
}
