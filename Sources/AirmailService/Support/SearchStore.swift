import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// One record that matches the search text.
struct SearchHit {
    let accountId: ID<Account>
    let kind: String
    let id: String
}

/// Read-only lookups of the records that match an operator's search text.
struct SearchStore {
    let tx: Transaction

    /// The maximum number of matches per prefix, enough to report an ambiguous prefix and list candidates.
    private static let maxMatchCount = 5
    /// A SQL condition on a table with an `account_id` column. Payment records survive account removal, but a search by
    /// e-mail address, receipt or customer id must not return the removed account.
    static let notRemovedCondition: SQL =
        "NOT EXISTS (SELECT FROM accounts WHERE accounts.id = account_id AND removed_at IS NOT NULL)"

    func findHits(for text: String) throws -> [SearchHit] {
        var hits: [SearchHit] = []
        func appendHits(_ kind: String, _ sql: SQL) throws {
            hits += try tx.query(sql).map {
                SearchHit(accountId: try $0[0], kind: kind, id: (try $0[1] as ID<TargetKind>).description)
            }
        }
        if let prefix = IDPrefix(text) {
            for target in TargetKind.allCases {
                hits += try findMatches(of: prefix, in: target).map {
                    SearchHit(accountId: $0.accountId, kind: target.noun, id: $0.id.description)
                }
            }
        }
        if let code = try? SupportCode(text).corrected() {
            try appendHits(
                "support_code",
                """
                SELECT devices.account_id, device_id FROM support_codes JOIN devices ON devices.id = device_id
                WHERE code_mac = \(tx.keyring.computeMAC(of: code)) AND \(tx.codeExpiry) > \(tx.now) AND revoked_at IS NULL
                """)
        }
        if let code = try? CaseCode(text).corrected() {
            try appendHits(
                "case_code",
                "SELECT account_id, id FROM recovery_cases WHERE case_code_mac = \(tx.keyring.computeMAC(of: code))")
        }
        if let account = try tx.externalIds.findMapping(text)?.account {
            hits.append(SearchHit(accountId: account, kind: "external_id", id: account.description))
        }
        let paymentReferenceHits = try tx.paymentReferences.searchReferences(for: text)
        return try hits
            + (paymentReferenceHits.isEmpty
                ? tx.purchases.searchAccounts(for: [text], as: "provider_id") : paymentReferenceHits)
    }

    func findMatches(of prefix: IDPrefix, in target: TargetKind) throws -> [TargetKind.Match] {
        let range = prefix.range(of: TargetKind.self)
        return try tx.query(
            """
            SELECT id, account_id FROM \(target.table)
            WHERE id BETWEEN \(range.lowerBound) AND \(range.upperBound) ORDER BY id LIMIT \(Self.maxMatchCount)
            """
        ).map { TargetKind.Match(id: try $0["id"], accountId: try $0["account_id"]) }
    }

    func resolveTarget(_ text: String, as target: TargetKind) throws -> TargetKind.Match {
        guard let prefix = IDPrefix(text) else {
            throw RequestError.invalidField("id", "must be the \(target.noun)'s id, or its first 8 or more characters")
        }
        let matches = try findMatches(of: prefix, in: target)
        guard let match = matches.first else {
            throw RequestError.notFound("No \(target.noun) has that id.").withCause(.unknownId)
        }
        guard matches.count == 1 else {
            let ids = matches.map(\.id.description).joined(separator: ", ")
            throw RequestError(
                .conflict, "ambiguous_id", "More than one \(target.noun) starts that way (\(ids)). Give more of the id."
            )
        }
        return match
    }

}

extension Transaction {
    var search: SearchStore { SearchStore(tx: self) }
}

extension TargetKind {
    struct Match {
        let id: ID<TargetKind>
        let accountId: ID<Account>
    }

    /// The target's table or subquery, which has an indexed `id` column and an `account_id` column.
    fileprivate var table: SQL {
        switch self {
        case .account: "(SELECT id, id AS account_id FROM accounts) AS accounts"
        case .device: "devices"
        case .member: "members"
        case .recoveryCase: "recovery_cases"
        case .grant: "(SELECT id, account_id FROM ledger_entries WHERE source = 'promo') AS grants"
        case .invitation: "invitations"
        case .notice: "notices"
        case .key: "recovery_keys"
        }
    }
}
