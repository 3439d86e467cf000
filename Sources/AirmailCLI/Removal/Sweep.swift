import AirmailDomain
import AirmailService
import AirmailWire
import CommandLineKit

extension Command {
    static let sweep = Command(
        "sweep", "Issue notices, remove accounts that are due, and delete old rows",
        details: """
            `airmail serve` runs a sweep every AIRMAIL_SWEEP_EVERY. Set that to 0 to use an external scheduler. A sweep \
            never prompts, can run concurrently with other sweeps, and is safe to interrupt.

            Removals halt with exit status 3 if the last good sweep is more than 7 days old or is in the future. \
            Check the clock, preview the removals with --dry-run --confirm-clock, then run with --confirm-clock. \
            Never use --confirm-clock in a scheduled job.
            """,
        example: "sweep --dry-run",
        takes: Flag("dry-run", "List the planned actions without changing anything"),
        Flag("confirm-clock", "Confirm that the clock is correct, and resume halted removals")
    ) { console, isDryRun, confirmsClock in
        let (report, now) = try await console.withService {
            (
                try await $0.sweeps.runSweep(dryRun: isDryRun, confirmingClock: confirmsClock),
                try await $0.time.fetchCurrentTime()
            )
        }
        let lines =
            (isDryRun ? report.dryRunLines : []) + report.formatSummary(isDryRun: isDryRun)
            + report.formatWarnings(at: now)
        return Report(
            json: SweepResult(report, isDryRun: isDryRun), text: StyledText(lines: lines),
            status: report.halt != nil ? .halted : report.failureCount > 0 ? .failed : .success)
    }
}

private struct SweepResult: Encodable {
    let notices: Int
    let removed: Int
    let halted: Bool
    let haltCause: Halt?
    let capped: Bool
    let pausedByUnmatchedPurchase: Bool
    let failures: Int
    let cleared: [String: Int]
    let wouldNotify: [SweepReport.IssuedNotice]?
    let wouldRemove: [SweepReport.Removal]?

    init(_ report: SweepReport, isDryRun: Bool) {
        notices = report.noticeCount
        removed = report.removedCount
        halted = report.halt != nil
        haltCause = report.halt
        capped = report.isCapped
        failures = report.failureCount
        cleared = report.deletedRowCounts
        pausedByUnmatchedPurchase = report.isPausedByUnmatchedPurchase
        wouldNotify = isDryRun ? report.listedNotices : nil
        wouldRemove = isDryRun ? report.listedRemovals : nil
    }
}

extension SweepReport {
    fileprivate var dryRunLines: [StyledText] {
        var lines: [StyledText] = listedNotices.map { "notify  \($0.accountId)  \($0.kind)" }
        if noticeCount > listedNotices.count { lines.append("notify  \(noticeCount - listedNotices.count) more") }
        lines += listedRemovals.map { "\("remove", .red)  \($0.accountId)  \($0.cause.rawValue)" }
        if removedCount > listedRemovals.count {
            lines.append("\("remove", .red)  \(removedCount - listedRemovals.count) more")
        }
        return lines.isEmpty ? [] : lines + [""]
    }

    fileprivate func formatSummary(isDryRun: Bool) -> [StyledText] {
        func formatCounts(_ title: StyledText, _ counts: [String: Int]) -> StyledText {
            let parts = counts.sorted { $0.key < $1.key }.map { "\($0.value) \($0.key)" }.joined(separator: ", ")
            return "\(title)\(counts.values.reduce(0, +), .bold)\(counts.isEmpty ? "" : " (\(parts))", .dim)"
        }
        return (isDryRun ? ["A dry run: nothing was changed. A sweep would do this."] : []) + [
            formatCounts("Notices issued    ", noticesByKind), "Accounts removed  \(removedCount, .bold)",
            formatCounts("Old rows cleared  ", deletedRowCounts),
        ]
    }

    fileprivate func formatWarnings(at now: Instant) -> [StyledText] {
        var lines: [StyledText] = []
        if isCapped { lines.append("More accounts are due, but AIRMAIL_MAX_REMOVALS allows no more in 24 hours.") }
        if awaitsProvider {
            lines.append(
                "Lapse removals are paused until a new purchase is fetched from Google Play. See `airmail billing jobs`."
            )
        }
        if isPausedByUnmatchedPurchase {
            lines += [
                "Lapse removals are paused: an unmatched purchase may belong to an account that is due.",
                "Run `airmail billing unmatched`, then `billing link` or `billing dismiss`.",
            ]
        }
        if failureCount > 0 {
            lines.append(
                "\("Steps that failed: \(failureCount).", .red) See the log for details. The next sweep retries them.")
        }
        if isRestorePending {
            lines += ["", "\("Nothing was swept.", .red) \(RestorePendingError().description)"]
        } else if halt == .restored {
            lines += [
                "", "\("Removals and erasures are halted, since this is a restored backup.", .red)",
                "Complete the steps listed by `airmail restore finish`, then run `airmail sweep --confirm-clock`.",
            ]
        } else if let halt {
            lines += [
                "", "\("Removals and erasures are halted (\(halt)).", .red) The clock may be wrong.",
                "  Last good sweep  \(lastGoodAt?.formatTimestamp(at: now) ?? "never")",
                "  Now              \(now.formattedUTC)",
                "If that time is right, see what is due with `airmail sweep --dry-run --confirm-clock`,",
                "and then run `airmail sweep --confirm-clock`.",
            ]
        }
        return lines
    }
}
