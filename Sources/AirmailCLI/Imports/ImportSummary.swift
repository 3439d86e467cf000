import AirmailAdminAPI
import AirmailWire
import CommandLineKit

/// Accumulates the server's results by account, because one customer's rows can be in several batches.
struct ImportSummary {
    struct Totals: Encodable {
        var created = 0
        var updated = 0
        var unchanged = 0
        var skipped = 0
    }

    private struct FindingKey: Hashable {
        let cause: ImportBatchResult.Finding.Cause
        let subject: String?
    }

    /// An account's outcome is the first of these that any of its rows has.
    private static let outcomePrecedence: [ImportBatchResult.Outcome] = [.created, .updated, .unchanged, .skipped]

    /// Accounts are identified by the hash values of their ids, which take half the memory.
    private var outcomes: [Int: ImportBatchResult.Outcome] = [:]
    private var findings: [FindingKey: (accounts: Set<Int>, lines: LineList)] = [:]

    mutating func add(_ result: ImportBatchResult, for rows: [ImportedRow]) {
        for (account, outcome) in zip(result.accountIds.map(\.hashValue), result.outcomes) {
            let previous = outcomes[account]
            outcomes[account] = Self.outcomePrecedence.first { $0 == outcome || $0 == previous }
        }
        for finding in result.findings.sorted(by: { $0.index < $1.index }) {
            let key = FindingKey(cause: finding.cause, subject: finding.subject)
            let account = result.accountIds[finding.index].hashValue
            guard findings[key, default: ([], LineList())].accounts.insert(account).inserted else { continue }
            findings[key]?.lines.append(rows[finding.index].line)
        }
    }

    var totals: Totals {
        let counts = Self.outcomePrecedence.map { outcome in outcomes.values.count { $0 == outcome } }
        return Totals(created: counts[0], updated: counts[1], unchanged: counts[2], skipped: counts[3])
    }

    var messages: [StyledText] {
        findings.sorted {
            ($0.key.cause.rawValue, $0.key.subject ?? "") < ($1.key.cause.rawValue, $1.key.subject ?? "")
        }
        .compactMap { key, value in
            let text = "\(value.accounts.count.formatCount("customer")): \(Self.describe(key))"
            return key.cause == .lifetime ? StyledText(text, .dim) : value.lines.formatWarning(text)
        }
    }

    private static func describe(_ finding: FindingKey) -> String {
        let subject = finding.subject.map { String($0.prefix(100)) }
        let product = subject.map { " for the product '\($0)'" } ?? ""
        return switch finding.cause {
        case .lifetime: "lifetime access\(product)."
        case .needsReview:
            "no time\(product), because the file does not say how long it lasts. `airmail today` lists these accounts "
                + "until you run `airmail import confirm` or `airmail import end`."
        case .providerNotConfigured:
            "\(subject ?? "the provider") is not configured, so Airmail cannot see renewals or refunds."
        case .tokenInUse: "a token that belongs to another account was skipped."
        case .tokenWithheld:
            "a new token was skipped, because the account is frozen, is full, has revoked a device or was recovered."
        case .purchaseInUse:
            "another account has the same subscription. Choose its owner with `airmail billing link --transfer`."
        case .aliasInUse: "an anonymous id that belongs to another account was skipped."
        default: "\(finding.cause.rawValue)."
        }
    }
}
