import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Use cases for a recovery case, from opening it to adding the new device. `RecoveryCase` implements the rules.
package struct CaseUseCases: Sendable {
    let service: Service

    /// Opens a recovery case from the app, so that no operator sees the customer's recovery key.
    package func openCase(_ request: NewRecovery, from call: PublicCall) async throws -> RecoveryTicket {
        try await service.performChange(from: call) { tx in
            let key = try request.recoveryKey.validateCode(as: "recovery key")
            let account = try tx.rateLimits.performLimitedLookup(
                .recoveryKeyGuesses, for: call, orThrow: .recoveryKeyUnknown
            ) {
                try tx.recoveryKeys.findUsableKey(key)?.accountId
            }
            let code = CaseCode.random()
            let token = ClaimToken.random()
            let recovery = try tx.cases.insertCase(for: account, with: key, inApp: (code, token), isRateLimited: true)
            let ticket = RecoveryTicket(caseId: recovery.id, caseCode: code, claimToken: token)
            return ChangeOutcome(reply: ticket, accountId: account, deviceId: nil)
        }
    }

    package func openCase(as call: OperatorCall, _ request: NewRecovery) async throws -> CaseDetail {
        try await service.withTransaction(for: call) { tx in
            let key = try request.recoveryKey.validateCode(as: "recovery key")
            guard let account = try tx.recoveryKeys.findUsableKey(key)?.accountId else {
                throw RequestError.recoveryKeyUnknown
            }
            call.accountId = account
            return try tx.cases.fetchDetail(
                of: tx.cases.insertCase(
                    for: account, with: key, inApp: nil, isRateLimited: call.staffMember.role != .admin),
                for: call.staffMember)
        }
    }

    package func fetchDetail(for call: OperatorCall) async throws -> CaseDetail {
        try await service.withTransaction(for: call) { tx in
            try tx.cases.fetchDetail(
                of: tx.cases.fetchCase(call.requireTargetId(), of: call.requireTargetAccountId()), for: call.staffMember
            )
        }
    }

    package func fetchMember(for call: OperatorCall) async throws -> MemberDetail {
        try await service.withTransaction(for: call) { tx in
            try tx.members.fetchMember(call.requireTargetId(), of: call.requireTargetAccountId())
        }
    }

    /// Lists cases, newest first. If `call` has a target account, only that account's cases are listed.
    package func listCases(for call: OperatorCall, includingEnded: Bool, page: PageRequest) async throws -> CaseList {
        try await service.withTransaction(for: call) { tx in
            let fetchedRows = try tx.query(
                """
                SELECT * FROM recovery_cases
                WHERE position < \(try page.parseCursor(as: Int.self) ?? .max) AND (\(includingEnded) OR \(tx.cases.isOpenCondition))
                  AND (\(call.accountId) IS NULL OR account_id = \(call.accountId))
                ORDER BY position DESC \(page.limitClause)
                """)
            let (rows, cursor) = try page.paginateRows(fetchedRows, by: "position", as: Int.self)
            return CaseList(cases: try rows.map { try tx.cases.fetchDetail(of: RecoveryCase($0)) }, cursor: cursor)
        }
    }

    /// Returns the status for the app that opened the case.
    package func fetchStatus(with token: ClaimToken, _ id: CaseID) async throws -> RecoveryStatus {
        try await service.withTransaction(on: service.publicDatabase) { tx in
            let (recovery, context) = try tx.cases.evaluateCase(tx.cases.fetchCase(id, claimedWith: token))
            return recovery.makeAppStatus(context, policy: tx.policy, at: tx.clocks.earlier)
        }
    }

    package func claimAccount(
        with token: ClaimToken, _ id: CaseID, _ request: NewDevice, from call: PublicCall
    ) async throws -> Membership {
        try await service.performJoin(call, caller: token.hash) { tx in
            let recovery = try tx.cases.fetchCase(id, claimedWith: token)
            let name = try Name(optional: request.deviceName, field: "device_name")
            let account = try tx.accounts.lockAccount(recovery.accountId)
            return try tx.cases.completeCase(tx.cases.fetchCase(id, of: account.id), of: account, deviceName: name)
        }
    }

}

extension Service {
    package var cases: CaseUseCases { CaseUseCases(service: self) }
}
