import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

extension TodayList {
    /// The maximum number of recovery cases read per query in `fetchCaseSections`, because evaluating one case takes
    /// about a dozen lookups.
    private static let maxCasesPerGroup = 40

    /// Returns the sections of cases to escalate, approve and verify, each sorted by lapse time.
    func fetchCaseSections() throws -> [Today.Section] {
        let isUndecidedCondition: SQL = "approved_by IS NULL AND self_claim_at IS NULL"
        // Each element of `groups` has its own row limit, so that many unverified cases cannot hide one that is ready
        // for approval. A case that is approved or has `self_claim_at` set needs no operator unless a later event
        // suspended it.
        let groups: [(condition: SQL, fills: [Today.Kind])] = [
            ("\(isUndecidedCondition) AND (verified_by IS NOT NULL) = true", [.casesToEscalate, .casesToApprove]),
            ("\(isUndecidedCondition) AND (verified_by IS NOT NULL) = false", [.casesToEscalate, .casesToVerify]),
            ("(approved_by IS NOT NULL OR self_claim_at IS NOT NULL) AND NOT approved_by_admin", [.casesToEscalate]),
        ]
        var storedCases: [RecoveryCase] = []
        var truncatedKinds: Set<Today.Kind> = []
        for group in groups {
            let rows = try tx.query(
                """
                SELECT * FROM recovery_cases WHERE \(tx.cases.isOpenCondition) AND \(group.condition)
                ORDER BY lapses_at LIMIT \(Self.maxCasesPerGroup + 1)
                """)
            if rows.count > Self.maxCasesPerGroup { truncatedKinds.formUnion(group.fills) }
            storedCases += try rows.prefix(Self.maxCasesPerGroup).map(RecoveryCase.init)
        }
        var items: [Today.Kind: [Today.Item]] = [:]
        for (recovery, context) in try tx.cases.evaluateCase(storedCases) {
            guard let kind = recovery.todayCategory(context, at: tx.clocks.earlier) else { continue }
            items[kind, default: []].append(
                Today.Item(
                    id: recovery.id.description, accountId: recovery.accountId, since: recovery.openedAt,
                    dueAt: recovery.lapsesAt, codes: recovery.adminReasons(context).map(\.rawValue)))
        }
        return [Today.Kind.casesToEscalate, .casesToApprove, .casesToVerify].map { kind in
            let sortedItems = items[kind, default: []].sorted { $0.dueAt ?? tx.now < $1.dueAt ?? tx.now }
            return Today.Section(
                kind: kind, count: sortedItems.count, more: truncatedKinds.contains(kind),
                items: Array(sortedItems.prefix(Self.maxItemsShown)))
        }
    }
}
