import AirmailDomain
import AirmailWire

/// Answers are hashed between two transactions, so that PBKDF2 holds no lock or connection. The result is returned only
/// after the attempt is counted, so concurrent requests gain no extra attempts.
extension CaseUseCases {
    package func verifyAnswers(as call: OperatorCall, _ request: CaseAnswers) async throws -> Verification {
        try Facts.validate(request.answers)
        let member = try await service.withTransaction { tx in
            let recovery = try tx.cases.fetchCase(call.requireTargetId(), of: call.requireTargetAccountId())
            try recovery.checkMayVerify(at: tx.now)
            try tx.cases.checkCaseCode(request.caseCode, of: recovery)
            return recovery.memberId
        }
        let answerResults = try await checkAnswers(request.answers, of: member, as: call)
        return try await service.performChange(as: call) { tx, account in
            var recovery = try tx.cases.fetchCase(call.requireTargetId(), of: account.id)
            let result = try recovery.recordAttempt(
                correctAnswerCount: answerResults.count(where: \.isCorrect), by: call.staffMember, at: tx.now)
            try saveAttempt(for: recovery, of: account, answerResults, in: tx)
            return result
        }
    }

    /// Verifies answers entered in the app, which no operator sees. The limit of three attempts is shared with
    /// verification by an operator.
    package func submitAnswers(with token: ClaimToken, _ id: CaseID, _ request: CaseAnswers, from call: PublicCall)
        async throws -> Verification
    {
        let (accountId, member, acceptsAnswers) = try await service.withTransaction(on: service.publicDatabase) { tx in
            let recovery = try tx.cases.fetchCase(id, claimedWith: token)
            return (recovery.accountId, recovery.memberId, recovery.status(at: tx.now) == .open)
        }
        try Facts.validate(request.answers)
        // If `acceptsAnswers` is false, hashing is skipped: the transaction below either rejects the request or returns
        // the response saved for its `Idempotency-Key`.
        let answerResults = acceptsAnswers ? try await checkAnswers(request.answers, of: member, as: nil) : []
        return try await service.performChange(from: call, caller: token.hash) { tx in
            let account = try tx.accounts.lockAccount(accountId)
            var (recovery, context) = try tx.cases.evaluateCase(tx.cases.fetchCase(id, of: accountId))
            let result = try recovery.recordInAppAttempt(
                correctAnswerCount: answerResults.count(where: \.isCorrect), context, policy: tx.policy, at: tx.now)
            try saveAttempt(for: recovery, of: account, answerResults, in: tx)
            if recovery.selfClaimAt != nil { try tx.cases.postSelfClaimNotices(of: account) }
            return ChangeOutcome(reply: result, accountId: accountId, deviceId: nil)
        }
    }

    /// Checks each of `answers`. Throws before an attempt is counted if a provider lookup for a payment reference
    /// fails.
    private func checkAnswers(_ answers: [CaseAnswers.FactAnswer], of member: ID<Member>, as call: OperatorCall?)
        async throws
        -> [ExpectedAnswers.AnswerResult]
    {
        for answer in answers where answer.kind == Facts.paymentReference {
            try await service.reconciliation.fetchPaymentReference(answer.answer.text, as: call)
        }
        let expectedAnswers = try await service.withTransaction(on: call == nil ? service.publicDatabase : nil) { tx in
            try tx.facts.fetchExpectedAnswers(of: member)
        }
        return try await service.pbkdf2Pool.run(isUrgent: true) { [rounds = service.policy.factRounds] in
            answers.map { expectedAnswers.checkAnswer($0, rounds: rounds) }
        }
    }

    private func saveAttempt(
        for recovery: RecoveryCase, of account: LockedAccount, _ answerResults: [ExpectedAnswers.AnswerResult],
        in tx: Transaction
    )
        throws
    {
        try tx.cases.saveCase(
            recovery, of: account, recording: recovery.verifiedBy != nil ? .recoveryVerified : .recoveryAttemptFailed,
            ["attempts_left": .integer(recovery.attemptsLeft)])
        if let outcome = recovery.outcome { try tx.cases.closeCase(recovery, of: account, as: outcome) }
        for case let match? in answerResults.map(\.matchedFact) {
            try tx.facts.upgradeHashRounds(of: match, in: account)
        }
    }
}
