import AirmailServer
import AirmailService
import AirmailWire
import CommandLineKit
import TabularFile

extension Command {
    static let restore = Command("restore", "Make a restored backup safe to serve", subcommands: [restoreFinish])

    private static let restoreFinish = Command(
        "finish", "Run this after restoring a backup, before any server starts",
        details: """
            It cancels open codes and cases, invalidates the feed's cursors, and halts removals. From a feed that \
            `airmail events follow` saved, it applies again the revocations, removals, key changes, freezes, holds, \
            flags, undone recoveries, cancelled erasures and uses of promo codes that the backup is missing. It lists \
            the accounts that got time after the backup, and postpones their removal. If an account fails, it \
            freezes and names the account, and exits with 1.

            Servers answer 503 until it has completed. It is safe to run again. At a terminal it asks first.
            """,
        example: "restore finish --events /var/backups/airmail-events.jsonl",
        takes: Option("events", "FILE", "The saved feed, or - for standard input").optional,
        Flag("without-events", "Finish with no saved feed. Devices revoked since the backup work again"), Flag.yes
    ) { console, path, isWithoutEvents, yes in
        guard (path == nil) == isWithoutEvents else {
            throw CommandError.usage(
                "Give either --events FILE or --without-events. Without the saved feed, devices revoked since the backup work again."
            )
        }
        let deployment = try console.loadDeployment(withProviders: false)
        let feed = try path.map { try SavedFeed(path: $0, warn: console.printMessage) } ?? SavedFeed()
        guard feed.eventCount > 0 || isWithoutEvents else {
            throw CommandError.unreadableFile(
                "The --events file contains no event. Give the saved feed, or --without-events if there is none.")
        }
        if console.isInteractive {
            try console.confirm(
                "Every open code and recovery case will be cancelled, and \(feed.eventCount) saved events replayed.",
                yes: yes)
        }
        let report = try await deployment.withService { try await $0.restores.finishRestore(replaying: feed) }
        if feed.eventCount == 0 || (report.feedIsStale && report.completed) {
            let cause = feed.eventCount == 0 ? "No saved event was replayed" : "The feed ends before the backup does"
            console.printMessage("\("\(cause):", .red) devices revoked since the backup work again.")
        }
        return Report(
            json: report,
            text: StyledText(
                lines: report.countLines + report.accountLines + report.nextStepLines + report.failureLines),
            status: report.completed && report.failedAccounts.isEmpty ? .success : .failed)
    }
}

extension RestoreReport {
    fileprivate var countLines: [StyledText] {
        [
            "Saved events read                 \(events)",
            "The last of them is from          \(feedEndsAt?.formattedUTC ?? "-")",
            "Devices revoked again             \(revoked)",
            "Members removed again             \(membersRemoved)",
            "Passkeys removed again            \(passkeysRemoved)",
            "Accounts removed again            \(removed)",
            "Recovery keys changed again       \(keysChanged)",
            "Safeguards put back               \(safeguards)",
            "Recoveries undone again           \(recoveriesUndone)",
            "Promo codes used again            \(promoCodesUsed)",
            "Open codes cancelled              \(codesCancelled)",
            "Open cases cancelled              \(casesCancelled)",
        ]
    }

    fileprivate var accountLines: [StyledText] {
        let lists: [(StyledText, [ID<Account>])] = [
            ("These accounts have no device left. Their customers need support:", emptiedAccounts),
            (
                "These lost an unfreeze, release, unflag, erasure or pending key. See the feed:",
                accountsWithLostRequests
            ),
            ("These got time after the backup. Their removal is postponed. Add the time again:", accountsWithLostTime),
        ]
        return lists.flatMap { title, ids -> [StyledText] in ids.isEmpty ? [] : ["", title] + ids.map { "  \($0)" } }
    }

    fileprivate var failureLines: [StyledText] {
        guard !failedAccounts.isEmpty else { return [] }
        return ["", "\("These accounts failed, so their saved events may not be applied:", .red)"]
            + failedAccounts.map { "  \($0)" }
            + [
                "The log above has each cause. Fix it and run this again. Then unfreeze the accounts that this run froze."
            ]
    }

    fileprivate var nextStepLines: [StyledText] {
        guard completed else {
            let staleFeedAdvice: [StyledText] = [
                "The feed ends before the backup does. Run this again with a newer feed, or with --without-events."
            ]
            return ["", "\("The restore is not complete, and servers answer 503.", .red)"]
                + (feedIsStale ? staleFeedAdvice : [])
        }
        return [
            "", "Next:", "1. Revoke again, and add again, the keys that changed since the backup.",
            "   Service keys that work: \(serviceKeys.joined(separator: ", "))",
            "   Operators' keys that work: \(operators.joined(separator: ", "))",
            "   Repeat each `airmail operator unbind` since the backup, or the old work account signs in again.",
            "2. Start the servers, and run `airmail billing reconcile`.",
            "3. Repeat later changes to grants, manual payments, promo codes and webhooks.",
            "4. Only then let removals go on, with `airmail sweep --confirm-clock`.",
        ]
    }
}
