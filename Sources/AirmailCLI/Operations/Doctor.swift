import AirmailServer
import AirmailService
import CommandLineKit

extension Command {
    static let doctor = Command(
        "doctor", "Check the settings, database, clock, sweep and providers",
        details:
            "Prints a fix for each finding. Exits 1 if a check has failed, and 0 if there are only warnings.",
        example: "doctor"
    ) { console in
        let checks = await Check.runAllChecks(for: console)
        let firstFailure = checks.first { $0.status == .failed }
        return Report(
            json: DoctorOutput(
                ok: firstFailure == nil, code: firstFailure.map { _ in "unhealthy" }, detail: firstFailure?.detail,
                checks: checks),
            text: StyledText(lines: checks.flatMap { $0.renderLines(width: console.width) }),
            status: firstFailure == nil ? .success : .failed)
    }
}

private struct DoctorOutput: Encodable {
    let ok: Bool
    let code: String?
    let detail: String?
    let checks: [Check]
}

extension Check {
    /// Runs every check. Stops early if the settings are invalid or the database cannot be opened.
    fileprivate static func runAllChecks(for console: Console) async -> [Check] {
        let deployment: Deployment
        do {
            deployment = try console.loadDeployment(printsWarnings: false)
        } catch {
            let failure = CommandError(error)
            return [.failed("settings", ([failure.detail] + failure.causes).joined(separator: " "))]
        }
        let misspellingWarnings = deployment.settings.misspellings.map {
            Check.warning("settings", $0, "It is ignored: correct or unset it.")
        }
        let rateLimitWarnings: [Check] =
            deployment.settings.policy.isRateLimitingEnabled
            ? []
            : [
                .warning(
                    "settings", "Rate limits are off, so codes can be guessed at any speed.",
                    "Unset AIRMAIL_RATE_LIMITS.")
            ]
        let valueWarnings = deployment.settings.warnings.map {
            Check.warning("settings", $0, "It is in force as written.")
        }
        let warnings = valueWarnings + misspellingWarnings + rateLimitWarnings
        let settings = warnings.isEmpty ? [.ok("settings", "All are readable.")] : warnings
        do {
            return try await deployment.withService { service in
                let diagnostics = try await service.health.runDiagnostics()
                // Skip the write probe if the synchronous standby is unavailable, because the probe's commit would
                // block a PostgreSQL backend. The durability check already reports the missing standby.
                let writeChecks: [Check] =
                    diagnostics.waitsForAbsentStandby ? [] : [try await service.health.probeWrites().check]
                let databaseChecks = diagnostics.makeChecks(hasTestClock: service.time.isTestClock) + writeChecks
                return try await settings + databaseChecks
                    + service.health.fetchMetrics().makeChecks(sweepInterval: deployment.settings.sweepInterval)
                    + [
                        checkPBKDF2Cost(
                            roundsPerSecond: service.health.measurePBKDF2Rate(), rounds: service.policy.factRounds)
                    ]
            }
        } catch {
            return settings + [.failed("database", CommandError(error).detail)]
        }
    }

    /// Checks the PBKDF2 iteration count `rounds` against a budget of 50 ms per hashed recovery answer, because a sync
    /// server may register 50 answers in one request.
    private static func checkPBKDF2Cost(roundsPerSecond: Int, rounds: Int) -> Check {
        let suggestedRounds = max(100_000, roundsPerSecond / 20 / 10_000 * 10_000)
        let milliseconds = rounds * 1000 / max(roundsPerSecond, 1)
        let detail =
            "PBKDF2 with \(rounds) rounds takes \(milliseconds) ms here. Suggested: AIRMAIL_FACT_ROUNDS=\(suggestedRounds)."
        if rounds < 100_000 {
            return .warning("facts", detail, "Raise it: with so few, facts are quick to guess from a stolen database.")
        }
        if rounds > 5 * suggestedRounds {
            return .warning("facts", detail, "Lower it: registering facts will be slow.")
        }
        return .ok("facts", detail)
    }
}
