import AirmailDomain
import AirmailService

extension DiagnosticReport {
    func makeChecks(hasTestClock: Bool) -> [Check] {
        [databaseCheck, durabilityCheck, roleCheck, makeClockCheck(hasTestClock)] + keyChecks + [
            renewalsCheck, retainedAccountsCheck,
        ] + importChecks + planChecks
    }

    private var databaseCheck: Check {
        guard encoding == "UTF8" else {
            return .failed(
                "database", "The database's encoding is \(encoding), not UTF8, so some names cannot be stored.",
                "Dump it, and restore the dump into a database that was created with ENCODING 'UTF8'.")
        }
        guard !isRestorePending else {
            return .failed(
                "database", "\(RestorePendingError()) Requests get 503.", "Run `airmail restore finish --events FILE`.")
        }
        return .ok("database", "PostgreSQL \(serverVersion), a primary, with every migration applied.")
    }

    private var durabilityCheck: Check {
        if waitsForAbsentStandby {
            return .failed(
                "durability", "Commits wait for a standby, and none is connected, so every change fails.",
                "Start a standby, or empty synchronous_standby_names.")
        }
        if !unsafeSettings.isEmpty {
            return .warning(
                "durability",
                "A crash can lose what was acknowledged, since these are off: \(unsafeSettings.joined(separator: ", ")).",
                "Turn them on in postgresql.conf.")
        }
        guard hasOnlyAsynchronousStandbys else {
            return .ok("durability", "Commits are on disk before they are acknowledged.")
        }
        return .warning(
            "durability", "Commits wait for no standby, so a failover can undo a revocation.",
            "Set synchronous_standby_names, and synchronous_commit to on.")
    }

    private var roleCheck: Check {
        guard roleCanChangeSchema else { return .ok("role", "This database role cannot change the schema.") }
        return .warning(
            "role", "This database role owns the tables, so it could rewrite the audit trail.",
            "Use it for `airmail migrate` only, and give the server a role of its own (docs/operations.md).")
    }

    private func makeClockCheck(_ isTestClock: Bool) -> Check {
        let difference = TimeSpan(seconds: abs(clockDifference.seconds))
        let detail =
            "This machine's clock is \(difference.roundedUp) \(clockDifference < .zero ? "behind" : "ahead of") the database's."
        let advice = "Run NTP on both: access and removal depend on the clock."
        if difference > SweepGuard.tolerance { return .failed("clock", detail, advice) }
        if difference.seconds > 5 { return .warning("clock", detail, advice) }
        guard isTestClock else { return .ok("clock", "This machine and the database agree on the time.") }
        return .warning(
            "clock", "This database has a test clock, which `airmail clock advance` can move.",
            "For production, migrate a new database without AIRMAIL_TEST_CLOCK.")
    }

    private var keyChecks: [Check] {
        let candidates: [Check?] = [
            secretKeyCount > 1
                ? .warning(
                    "keys", "\(secretKeyCount) secret keys open this database.",
                    "Once every instance has the newest, run `airmail secret-key retire`.") : nil,
            serviceKeyCount == 0
                ? .warning("keys", "No sync server can validate a token.", "Run `airmail service-key add NAME`.") : nil,
            adminCount == 0
                ? .warning("keys", "There is no admin.", "Run `airmail operator add NAME --role admin`.") : nil,
        ]
        let warnings = candidates.compactMap(\.self)
        return warnings.isEmpty
            ? [.ok("keys", "The secret key is the database's. There are service and admin keys.")] : warnings
    }

    private var retainedAccountsCheck: Check {
        guard retainedAccounts.count > 0 else { return .ok("kept", "No expired account is kept by an open purchase.") }
        let list = retainedAccounts.first.map { "\($0.id) (\($0.source), \($0.state))" }.joined(separator: ", ")
        return .warning(
            "kept",
            "Expired accounts that are not removed, since a purchase is not known to have ended: \(retainedAccounts.count). "
                + "The longest expired: \(list).",
            "A paused or unpaid one may stay until its provider ends it. With a provider's API key, the server "
                + "asks about each daily. One that the provider no longer knows never ends: its account stays, unless "
                + "an admin erases it.")
    }

    private var importChecks: [Check] {
        unconfiguredImports.map { source, accountCount in
            .warning(
                "imports",
                "Imported accounts with a subscription at \(source), which is not configured: \(accountCount). "
                    + "Their renewals and refunds are not applied.",
                "Configure \(source) as docs/payments.md describes, and restart the servers.")
        }
    }

    private var renewalsCheck: Check {
        guard overdueRenewals.count > 0 else { return .ok("renewals", "No renewal is overdue.") }
        return .warning(
            "renewals",
            "Accounts that should have renewed, but have no update from the provider: \(overdueRenewals.count). "
                + "They will not be removed. The longest overdue: \(overdueRenewals.accounts.map(\.description).joined(separator: " "))",
            "Run `airmail billing reconcile`, and check where the provider sends its notifications.")
    }
}
