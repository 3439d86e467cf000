import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TestSupport
import Testing

struct CaseRuleTests {
    private static let openedAt = Instant(seconds: 1_800_000_000)
    private let sam = Operator(name: "sam", role: .support)
    private let ada = Operator(name: "ada", role: .admin)
    private let defaultContext = RecoveryCaseContext(isKeyReplaced: false, factKinds: ["a", "b"])
    private let singleFactContext = RecoveryCaseContext(isKeyReplaced: false, factKinds: ["a"])

    private func hour(_ hourOffset: Int, plus seconds: Int = 0) -> Instant {
        Self.openedAt + .hours(hourOffset) + TimeSpan(seconds: seconds)
    }

    private func makeCase(by opener: String? = "sam", waitHours: Int? = nil, isVerified: Bool = false) -> RecoveryCase {
        var recovery = RecoveryCase(
            id: .init(high: 0, low: 1), accountId: .init(high: 0, low: 2), memberId: .init(high: 0, low: 4),
            keyId: .init(high: 0, low: 3),
            openedAt: hour(0), openedBy: opener)
        var policy = Policy()
        policy.recoveryWait = .hours(waitHours ?? 0)
        recovery.applyContext(defaultContext, policy: policy, at: hour(0))
        recovery.verifiedBy = isVerified ? "val" : nil
        return recovery
    }

    /// Runs `operation` and returns the code of the error that it throws, or "done" on success.
    private func captureOutcome(_ operation: () throws -> Void) -> String {
        do {
            try operation()
            return "done"
        } catch {
            return (error as? RequestError)?.code ?? "\(error)"
        }
    }

    private func attemptApproval(
        _ recovery: RecoveryCase, by staffMember: Operator, _ context: RecoveryCaseContext, at now: Instant,
        waiveWait: Bool = false, requiresTwoPersonApproval: Bool = false
    ) -> String {
        var recovery = recovery
        var policy = Policy()
        policy.requiresTwoPersonApproval = requiresTwoPersonApproval
        let outcome = captureOutcome {
            try recovery.approve(
                ApprovalRequest(waiveWait: waiveWait), by: staffMember, context, policy: policy, at: now)
        }
        #expect(outcome != "done" || (recovery.approvedBy == staffMember.name && recovery.lapsesAt >= now + .hours(72)))
        return outcome
    }

    @Test(arguments: [false, true]) func waitAppliesOnlyIfAccountHasDevice(hasDevice: Bool) {
        var context = defaultContext
        context.accountHasDevice = hasDevice
        context.isFlagged = true
        var recovery = makeCase()
        recovery.applyContext(context, policy: Policy(), at: hour(0))
        #expect(recovery.waitUntil == (hasDevice ? hour(24) : nil))
    }

    @Test func memberStateDeterminesAdminReasonAndDefaultEviction() throws {
        let expectations: [(RecoveryCaseContext.MemberState, hasDevice: Bool, [AdminReason], revokesOthers: Bool)] = [
            (.signedIn, true, [], false), (.signedOut, false, [], false), (.signedOut, true, [.memberSignedOut], false),
            (.removed(byOtherMember: false), false, [.memberRemoved], false),
            (.removed(byOtherMember: true), true, [.memberRemoved], true),
        ]
        for (state, hasDevice, reasons, revokesOthers) in expectations {
            var context = defaultContext
            context.memberState = state
            context.accountHasDevice = hasDevice
            var recovery = makeCase(isVerified: true)
            #expect(recovery.adminReasons(context) == reasons)
            try recovery.approve(ApprovalRequest(), by: ada, context, policy: Policy(), at: hour(0))
            #expect(recovery.revokesOthers == revokesOthers)
        }
    }

    @Test(arguments: [(nil, 336), (24, 336), (400, 472)] as [(Int?, Int)])
    func caseLapsesAtDeadlineAfterWaitEnds(waitHours: Int?, expectedLapseHour: Int) {
        let recovery = makeCase(waitHours: waitHours)
        #expect([hour(expectedLapseHour, plus: -1), hour(expectedLapseHour)].map(recovery.status) == [.open, .lapsed])
    }

    @Test func twoCorrectAnswersVerifyAndThreeFailuresCloseCase() throws {
        var recovery = makeCase()
        for (correctCount, remainingAttempts) in [(1, 2), (0, 1)] {
            let attempt = try recovery.recordAttempt(correctAnswerCount: correctCount, by: sam, at: hour(0))
            #expect(!attempt.passed && attempt.attemptsLeft == remainingAttempts)
        }
        var passing = recovery
        var failing = recovery
        #expect(try passing.recordAttempt(correctAnswerCount: 2, by: sam, at: hour(0)).passed)
        #expect(try !failing.recordAttempt(correctAnswerCount: 1, by: sam, at: hour(0)).passed)
        #expect([passing.status(at: hour(0)), failing.status(at: hour(0))] == [.verified, .failed])
        #expect(
            captureOutcome { _ = try passing.recordAttempt(correctAnswerCount: 0, by: sam, at: hour(0)) }
                == "recovery_already_verified")
        #expect(
            captureOutcome { _ = try failing.recordAttempt(correctAnswerCount: 4, by: ada, at: hour(0)) }
                == "recovery_closed")
    }

    @Test func adminCannotApproveUnverifiedCaseWithQuestions() {
        #expect(
            attemptApproval(makeCase(), by: ada, defaultContext, at: hour(300), waiveWait: true)
                == "recovery_unverified")
        #expect(makeCase().computeProgress(defaultContext, at: hour(300)).stage == .needsAnswers)
    }

    @Test func keyOnlyRecoveryRequiresAdminAndSevenDays() {
        #expect(
            attemptApproval(makeCase(), by: ada, singleFactContext, at: hour(168, plus: -1), waiveWait: true)
                == "recovery_unverified")
        #expect(
            [sam, ada].map { attemptApproval(makeCase(), by: $0, singleFactContext, at: hour(168)) } == [
                "forbidden", "done",
            ])
        let progress = makeCase(waitHours: 24).computeProgress(singleFactContext, at: hour(0))
        #expect(progress.stage == .keyAlone && progress.readyAt == hour(168))
    }

    @Test func waitEndsOnDeadlineConsentOrAdminWaiver() {
        var recovery = makeCase(waitHours: 24, isVerified: true)
        let progress = recovery.computeProgress(defaultContext, at: hour(0))
        #expect(progress.stage == .waiting && progress.readyAt == hour(24))
        #expect(attemptApproval(recovery, by: ada, defaultContext, at: hour(24, plus: -1)) == "recovery_waiting")
        #expect(attemptApproval(recovery, by: sam, defaultContext, at: hour(24)) == "done")
        #expect(
            [sam, ada].map { attemptApproval(recovery, by: $0, defaultContext, at: hour(0), waiveWait: true) } == [
                "forbidden", "done",
            ])
        recovery.consentedAt = hour(1)
        #expect(attemptApproval(recovery, by: sam, defaultContext, at: hour(1)) == "done")
    }

    @Test func replacedKeyOrObjectionRequiresAdminDespiteConsent() {
        let replaced = RecoveryCaseContext(isKeyReplaced: true, factKinds: [])
        var objected = makeCase(isVerified: true)
        objected.objectedAt = hour(1)
        objected.consentedAt = hour(2)
        let cases = [
            (makeCase(isVerified: true), replaced, AdminReason.keyReplaced), (objected, defaultContext, .objection),
        ]
        for (recovery, context, reason) in cases {
            #expect(recovery.adminReasons(context) == [reason])
            #expect(
                [sam, ada].map { attemptApproval(recovery, by: $0, context, at: hour(3)) } == ["forbidden", "done"])
        }
        objected.verifiedBy = nil
        #expect(objected.adminReasons(replaced).map(\.rawValue) == ["key_replaced", "objection", "key_alone"])
    }

    @Test func twoPersonRuleForbidsApprovalByOpenerOrVerifier() {
        let outcomes = ["sam", "val", "ada"].map {
            attemptApproval(
                makeCase(isVerified: true), by: Operator(name: $0, role: .admin), defaultContext, at: hour(0),
                requiresTwoPersonApproval: true)
        }
        #expect(outcomes == ["forbidden", "forbidden", "done"])
    }

    @Test func claimAndReissueRequireApproval() {
        func attemptReissue(_ recovery: RecoveryCase) -> String {
            var recovery = recovery
            return captureOutcome {
                try recovery.reissue(by: sam, defaultContext, isSuperseded: false, policy: Policy(), at: hour(1))
            }
        }
        var byPhone = makeCase(isVerified: true)
        var inApp = makeCase(by: nil, isVerified: true)
        #expect(attemptReissue(byPhone) == "recovery_unapproved")
        #expect(captureOutcome { try inApp.checkMayClaim(at: hour(1)) } == "recovery_pending")
        byPhone.approvedBy = "sam"
        inApp.approvedBy = "sam"
        #expect([byPhone, inApp].map(attemptReissue) == ["done", "recovery_has_no_code"])
        #expect(
            [335, 336].map { time in captureOutcome { try inApp.checkMayClaim(at: hour(time)) } } == [
                "done", "recovery_closed",
            ])
    }

    @Test func adminCanReissueCompletedCaseWithinWeekUnlessSuperseded() {
        func attemptReissue(by staffMember: Operator, at now: Instant, isSuperseded: Bool = false) -> String {
            var recovery = makeCase(isVerified: true)
            recovery.approvedBy = "sam"
            recovery.completedAt = hour(300)
            recovery.outcome = .completed
            let outcome = captureOutcome {
                try recovery.reissue(
                    by: staffMember, defaultContext, isSuperseded: isSuperseded, policy: Policy(), at: now)
            }
            #expect(recovery.status(at: now + .hours(71)) == (outcome == "done" ? .approved : .completed))
            return outcome
        }
        #expect(
            [hour(468, plus: -1), hour(468)].map { attemptReissue(by: ada, at: $0) } == ["done", "recovery_closed"])
        #expect(attemptReissue(by: sam, at: hour(301)) == "forbidden")
        #expect(attemptReissue(by: ada, at: hour(301), isSuperseded: true) == "recovery_closed")
    }

    @Test func caseStagePredictsApprovalOutcome() {
        let expectedOutcomes: [CaseDetail.CaseStage: String] = [
            .needsAnswers: "recovery_unverified", .keyAlone: "recovery_unverified", .waiting: "recovery_waiting",
            .ready: "done", .approved: "recovery_already_approved", .ended: "recovery_closed",
        ]
        var random = SeededRandom(seed: 1)
        var seen = Set<CaseDetail.CaseStage>()
        func sampleOneIn(_ count: Int) -> Bool { Int.random(in: 0..<count, using: &random) == 0 }
        for _ in 0..<2000 {
            var recovery = makeCase(
                waitHours: sampleOneIn(3) ? nil : sampleOneIn(2) ? 24 : 240, isVerified: sampleOneIn(2))
            recovery.consentedAt = sampleOneIn(4) ? hour(0) : nil
            recovery.objectedAt = sampleOneIn(4) ? hour(0) : nil
            recovery.approvedBy = sampleOneIn(8) ? "sam" : nil
            recovery.outcome = sampleOneIn(8) ? .failed : nil
            let context = RecoveryCaseContext(
                isKeyReplaced: sampleOneIn(4), factKinds: sampleOneIn(2) ? ["a"] : ["a", "b"])
            let now = hour(24 * Int.random(in: 1...15, using: &random), plus: sampleOneIn(2) ? -1 : 0)
            let progress = recovery.computeProgress(context, at: now)
            seen.insert(progress.stage)
            #expect(attemptApproval(recovery, by: ada, context, at: now) == expectedOutcomes[progress.stage])
            let isForAnyone = progress.stage == .ready && recovery.adminReasons(context).isEmpty
            #expect((attemptApproval(recovery, by: sam, context, at: now) == "done") == isForAnyone)
            #expect((progress.readyAt ?? now > now) == [.keyAlone, .waiting].contains(progress.stage))
        }
        #expect(seen == Set(expectedOutcomes.keys))
    }
}
