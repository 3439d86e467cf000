import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres
import StructuredLog
import Synchronization
import TestSupport
import Testing

@testable import AirmailService

/// Runs two instances: one whose clock matches the database's, and one whose clock is skewed, usually by 31 days.
struct ClockSkewTests {
    private final class LogBuffer: Sendable {
        let lines = Mutex<[String]>([])
    }

    private static func withInstances(
        offBy skewDays: Int, log: LogBuffer = LogBuffer(),
        _ body: (ServiceFixture, _ right: Service, _ wrong: Service) async throws -> Void
    ) async throws {
        try await ServiceFixture.with({ $0.selfRecovery = .days(3) }) { fixture in
            try await fixture.database.executeSQL("UPDATE installation SET test_clock = false")
            func openService(skewDays: Int) async throws -> Service {
                try await Service.open(
                    #require(ConnectionString(fixture.database.url)),
                    secretKeys: #require(SecretKeys(TestDatabase.secretKey)), policy: fixture.service.policy,
                    logger: Logger(format: .json) { line in log.lines.withLock { $0.append("\(line)") } },
                    realTime: { .now + .days(skewDays) })
            }
            let accurate = try await openService(skewDays: 0)
            let skewed = try await openService(skewDays: skewDays)
            let result: Result<Void, any Error>
            do { result = .success(try await body(fixture, accurate, skewed)) } catch { result = .failure(error) }
            await accurate.close()
            await skewed.close()
            try result.get()
        }
    }

    private static func createCustomer(_ service: Service, in fixture: ServiceFixture) async throws -> Customer {
        Customer(
            membership: try await service.accounts.createAccount(NewDevice(deviceName: "Adam"), from: .loopback),
            fixture: fixture)
    }

    @Test(arguments: [-31, 31]) func skewedClockDoesNotBackdateWaitingPeriods(skewDays: Int) async throws {
        try await Self.withInstances(offBy: skewDays) { fixture, accurate, skewed in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let start = Instant.now
            #expect(try await skewed.erasures.requestErasure(as: adam.call).effectiveAt >= start + .days(14))
            #expect(try await accurate.sweeps.runSweep(confirmingClock: true).removedCount == 0)
            let key = try await skewed.recoveryKeys.replaceKey(as: adam.call, KeyReplacement(recoveryKey: nil))
            #expect(key.effectiveAt >= start + .days(30))
            _ = try await skewed.cases.openCase(
                NewRecovery(recoveryKey: #require(adam.membership.recoveryKey)), from: .loopback)
            let waitEnd = try await accurate.accounts.fetchAccount(of: adam.call).openCases.first?.waitUntil
            #expect((waitEnd ?? start) >= start + accurate.policy.recoveryWait)
        }
    }

    @Test func fastClockDoesNotShortenWaitingPeriods() async throws {
        try await Self.withInstances(offBy: 31) { fixture, accurate, fast in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let betty = try await Self.createCustomer(accurate, in: fixture)
            _ = try await accurate.erasures.requestErasure(as: adam.call)
            #expect(try await fast.sweeps.runSweep(confirmingClock: true).removedCount == 0)
            let key = try await accurate.recoveryKeys.replaceKey(as: betty.call, KeyReplacement(recoveryKey: nil))
                .recoveryKey
            await #expect(throws: RequestError.recoveryKeyUnknown) {
                try await fast.cases.openCase(NewRecovery(recoveryKey: key), from: .loopback)
            }
        }
    }

    @Test func fastClockDoesNotAllowEarlySelfRecovery() async throws {
        try await Self.withInstances(offBy: 31) { fixture, accurate, skewed in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let ticket = try await accurate.cases.openCase(
                NewRecovery(recoveryKey: #require(adam.membership.recoveryKey)), from: .loopback)
            try await fixture.database.executeSQL(
                """
                UPDATE recovery_cases SET verified_by = 'the customer', self_claim_at = now() + interval '3 days',
                                          lapses_at = now() + interval '60 days'
                """)
            await #expect(throws: RequestError.self) {
                try await skewed.cases.claimAccount(
                    with: ticket.claimToken, ticket.caseId, NewDevice(deviceName: "Eve"), from: .loopback)
            }
            try await fixture.database.executeSQL("UPDATE recovery_cases SET self_claim_at = now() - interval '1 day'")
            _ = try await skewed.cases.claimAccount(
                with: ticket.claimToken, ticket.caseId, NewDevice(deviceName: "Adam"), from: .loopback)
        }
    }

    @Test(arguments: [-3650, 31]) func freezeTimestampIsClampedUnderClockSkew(skewDays: Int) async throws {
        try await Self.withInstances(offBy: skewDays) { fixture, accurate, skewed in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            _ = try await accurate.sweeps.runSweep(confirmingClock: true)
            try await fixture.runAsAdmin(on: adam.id) { _, call in try await skewed.accounts.freezeAccount(as: call) }
            #expect(
                try await fixture.countRows("accounts WHERE frozen_at BETWEEN now() - interval '8 days' AND now()") == 1
            )
        }
    }

    @Test func slowClockDoesNotBackdateRemovalWarning() async throws {
        try await Self.withInstances(offBy: -31) { fixture, accurate, slow in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let start = Instant.now
            try await fixture.database.executeSQL(
                """
                UPDATE accounts SET expires_at = now() - interval '200 days', grace_ends_at = now() - interval '200 days',
                                    removal_at = now() - interval '100 days'
                """)
            #expect(try await slow.sweeps.runSweep().noticesByKind == ["removal_warning": 1])
            #expect(try await accurate.sweeps.runSweep(confirmingClock: true).removedCount == 0)
            let date = try await accurate.accounts.fetchAccount(of: adam.call).subscription.removalAt
            #expect((date ?? start) >= start + .days(30))
        }
    }

    /// Offsets every clock by `day` days. Running instances keep their skew relative to the database.
    private static func shiftAllClocks(in fixture: ServiceFixture, toDay day: Int) async throws {
        try await fixture.database.executeSQL(
            "UPDATE installation SET test_clock = true, clock_offset = \(day * 86400)")
    }

    private static func captureErrorCode<Value>(of body: () async throws -> Value) async throws -> String? {
        do {
            _ = try await body()
            return nil
        } catch let requestError as RequestError {
            return requestError.code
        }
    }

    private static func claimCase(_ ticket: RecoveryTicket, at service: Service) async throws -> String? {
        try await captureErrorCode {
            try await service.cases.claimAccount(
                with: ticket.claimToken, ticket.caseId, NewDevice(deviceName: "Eve"), from: .loopback)
        }
    }

    private static func openCase(for customer: Customer, at service: Service) async throws -> RecoveryTicket {
        try await service.cases.openCase(
            NewRecovery(recoveryKey: #require(customer.membership.recoveryKey)), from: .loopback)
    }

    private static let approvalAssignments = "verified_by = 'sam', approved_by = 'ada', approved_by_admin = true"

    enum InvalidationCause: CaseIterable { case cancelling, revoking, recovering, restoring }

    /// If `isDatabaseFast` is true, the database and instance clocks are both past the invitation's expiry when the
    /// invitation is invalidated. The test corrects the clocks afterwards.
    @Test(arguments: InvalidationCause.allCases, [false, true])
    func fastClockStillCancelsInvitations(cause: InvalidationCause, isDatabaseFast: Bool) async throws {
        try await Self.withInstances(offBy: 31) { fixture, accurate, fast in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let code = try await accurate.invitations.createInvitation(as: adam.call, NewInvitation(kind: .device)).code
            let attacker = Customer(
                membership: try await accurate.invitations.redeemInvitation(
                    InvitationRedemption(code: code), from: .loopback),
                fixture: fixture)
            let unusedInvitation = try await accurate.invitations.createInvitation(
                as: attacker.call, NewInvitation(kind: .device))
            if isDatabaseFast { try await Self.shiftAllClocks(in: fixture, toDay: 1) }
            switch cause {
            case .cancelling:
                _ = try await fast.invitations.cancelInvitation(as: adam.call, unusedInvitation.invitationId)
            case .revoking:
                _ = try await fast.devices.revokeDevice(as: adam.call, attacker.membership.deviceId, isConfirmed: true)
            case .restoring: _ = try await fast.restores.finishRestore(replaying: SavedFeed())
            case .recovering:
                let ticket = try await Self.openCase(for: adam, at: fast)
                try await fixture.database.executeSQL("UPDATE recovery_cases SET \(Self.approvalAssignments)")
                #expect(try await Self.claimCase(ticket, at: fast) == nil)
            }
            try await Self.shiftAllClocks(in: fixture, toDay: 0)
            let requestError = try await Self.captureErrorCode {
                try await accurate.invitations.redeemInvitation(
                    InvitationRedemption(code: unusedInvitation.code), from: .loopback)
            }
            #expect(requestError == "invitation_cancelled")
        }
    }

    @Test func expiredInvitationsAreClosedAndStillReportExpiry() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            let first = try await fixture.service.invitations.createInvitation(
                as: adam.call, NewInvitation(kind: .device))
            fixture.setClock(day(1))
            _ = try await fixture.service.invitations.createInvitation(as: adam.call, NewInvitation(kind: .device))
            #expect(try await fixture.countRows("invitations WHERE cancelled_at IS NULL") == 1)
            #expect(try await fixture.countRows("events WHERE type = 'invitation.cancelled'") == 0)
            let requestError = try await Self.captureErrorCode {
                try await fixture.service.invitations.redeemInvitation(
                    InvitationRedemption(code: first.code), from: .loopback)
            }
            #expect(requestError == "invitation_expired")
        }
    }

    @Test func slowClockDoesNotReopenLapsedCase() async throws {
        try await Self.withInstances(offBy: -31) { fixture, accurate, slow in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let ticket = try await Self.openCase(for: adam, at: accurate)
            let key = try await accurate.operators.addOperator(named: "eve", role: .admin)
            let request = OperatorRequest(
                credential: .key(key), action: .change("test", role: .admin),
                target: (.recoveryCase, "\(ticket.caseId)"),
                reason: .success("a test"))
            let answers = CaseAnswers(
                answers: [("created_month", "2027-01"), ("device_name", "Adam")].map {
                    CaseAnswers.FactAnswer(kind: $0, answer: Secret($1))
                })

            try await fixture.database.executeSQL("UPDATE recovery_cases SET lapses_at = now() - interval '1 day'")
            let answering = try await Self.captureErrorCode {
                try await slow.cases.submitAnswers(with: ticket.claimToken, ticket.caseId, answers, from: .loopback)
            }
            let verifying = try await Self.captureErrorCode {
                try await slow.performOperatorRequest(request) { try await slow.cases.verifyAnswers(as: $0, answers) }
            }
            try await fixture.database.executeSQL("UPDATE recovery_cases SET verified_by = 'sam'")
            let approving = try await Self.captureErrorCode {
                try await slow.performOperatorRequest(request) {
                    try await slow.cases.approveCase(as: $0, ApprovalRequest(waiveWait: true))
                }
            }
            try await fixture.database.executeSQL("UPDATE recovery_cases SET \(Self.approvalAssignments)")
            let claiming = try await Self.claimCase(ticket, at: slow)
            #expect([answering, verifying, approving, claiming] == Array(repeating: "recovery_closed", count: 4))
        }
    }

    @Test func fastClockDoesNotBlockObjection() async throws {
        try await Self.withInstances(offBy: 31) { fixture, accurate, fast in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            _ = try await fast.cases.recordObjection(as: adam.call, to: Self.openCase(for: adam, at: accurate).caseId)
            #expect(try await fixture.countRows("recovery_cases WHERE objected_at IS NOT NULL") == 1)
        }
    }

    @Test(arguments: [InvalidationCause.recovering, .restoring])
    func caseLapsedUnderSkewStaysClosedAfterClockCorrection(cause: InvalidationCause) async throws {
        try await Self.withInstances(offBy: 0) { fixture, accurate, _ in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let attackerTicket = try await Self.openCase(for: adam, at: accurate)
            try await Self.shiftAllClocks(in: fixture, toDay: 31)
            let own = try await Self.openCase(for: adam, at: accurate)
            try await fixture.database.executeSQL("UPDATE recovery_cases SET \(Self.approvalAssignments)")
            if cause == .restoring {
                #expect(try await accurate.restores.finishRestore(replaying: SavedFeed()).casesCancelled == 1)
            } else {
                #expect(try await Self.claimCase(own, at: accurate) == nil)
            }
            try await Self.shiftAllClocks(in: fixture, toDay: 0)
            #expect(try await Self.claimCase(attackerTicket, at: accurate) == "recovery_closed")
            #expect(try await fixture.countRows("recovery_cases WHERE outcome = 'lapsed'") == 1)
        }
    }

    @Test func slowClockDoesNotAcceptExpiredKey() async throws {
        try await Self.withInstances(offBy: -31) { fixture, accurate, slow in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            _ = try await accurate.recoveryKeys.replaceKey(
                as: adam.call, KeyReplacement(recoveryKey: adam.membership.recoveryKey))
            try await Self.shiftAllClocks(in: fixture, toDay: 181)
            #expect(
                try await Self.captureErrorCode { try await Self.openCase(for: adam, at: slow) }
                    == "recovery_key_unknown")
        }
    }

    @Test func slowClockCancelsOnlyPendingKey() async throws {
        try await Self.withInstances(offBy: -31) { fixture, accurate, slow in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let own = try await accurate.recoveryKeys.replaceKey(as: adam.call, KeyReplacement(recoveryKey: nil))
                .recoveryKey
            try await Self.shiftAllClocks(in: fixture, toDay: 35)
            _ = try await accurate.recoveryKeys.replaceKey(as: adam.call, KeyReplacement(recoveryKey: nil))
            _ = try await slow.recoveryKeys.cancelPendingKey(as: adam.call)
            #expect(try await accurate.accounts.fetchAccount(of: adam.call).pendingKeyAt == nil)
            _ = try await accurate.cases.openCase(NewRecovery(recoveryKey: own), from: .loopback)
        }
    }

    @Test func slowClockDoesNotRestoreReplacedKey() async throws {
        try await Self.withInstances(offBy: -31) { fixture, accurate, slow in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let code = try await accurate.invitations.createInvitation(as: adam.call, NewInvitation(kind: .device)).code
            let betty = Customer(
                membership: try await accurate.invitations.redeemInvitation(
                    InvitationRedemption(code: code), from: .loopback),
                fixture: fixture)
            let own = try await accurate.recoveryKeys.replaceKey(as: adam.call, KeyReplacement(recoveryKey: nil))
                .recoveryKey
            let stolen = KeyReplacement(recoveryKey: adam.membership.recoveryKey)
            try await Self.shiftAllClocks(in: fixture, toDay: 35)

            await #expect(throws: ClockSkewError.self) { try await slow.recoveryKeys.cancelPendingKey(as: betty.call) }
            await #expect(throws: ClockSkewError.self) {
                try await slow.recoveryKeys.replaceKey(as: betty.call, stolen)
            }
            await #expect(throws: ClockSkewError.self) { try await Self.openCase(for: adam, at: slow) }
            _ = try await slow.devices.revokeDevice(as: betty.call, adam.membership.deviceId, isConfirmed: true)
            let replacing = try await Self.captureErrorCode {
                try await accurate.recoveryKeys.replaceKey(as: betty.call, stolen)
            }
            #expect(replacing == "recovery_key_wrong")
            _ = try await accurate.cases.openCase(NewRecovery(recoveryKey: own), from: .loopback)
        }
    }

    @Test func slowClockIsDetectedDespiteNewerPendingKey() async throws {
        try await Self.withInstances(offBy: -31) { fixture, accurate, slow in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            _ = try await accurate.recoveryKeys.replaceKey(as: adam.call, KeyReplacement(recoveryKey: nil))
            try await Self.shiftAllClocks(in: fixture, toDay: 35)
            _ = try await accurate.recoveryKeys.replaceKey(as: adam.call, KeyReplacement(recoveryKey: nil))
            await #expect(throws: ClockSkewError.self) {
                try await slow.recoveryKeys.replaceKey(
                    as: adam.call, KeyReplacement(recoveryKey: adam.membership.recoveryKey))
            }
        }
    }

    @Test func revocationUnderFastClockDoesNotActivatePendingKey() async throws {
        try await Self.withInstances(offBy: 31) { fixture, accurate, fast in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            let code = try await accurate.invitations.createInvitation(as: adam.call, NewInvitation(kind: .device)).code
            let attacker = Customer(
                membership: try await accurate.invitations.redeemInvitation(
                    InvitationRedemption(code: code), from: .loopback),
                fixture: fixture)
            let key = try await accurate.recoveryKeys.replaceKey(as: attacker.call, KeyReplacement(recoveryKey: nil))
                .recoveryKey
            _ = try await fast.devices.revokeDevice(as: adam.call, attacker.membership.deviceId, isConfirmed: true)
            await #expect(throws: RequestError.recoveryKeyUnknown) {
                try await accurate.cases.openCase(NewRecovery(recoveryKey: key), from: .loopback)
            }
        }
    }

    @Test func fastClockDoesNotExtendInvitationLifetime() async throws {
        try await Self.withInstances(offBy: 31) { fixture, accurate, fast in
            let adam = try await Self.createCustomer(accurate, in: fixture)
            func redeemInvitation(_ invitation: IssuedInvitation) async throws -> String? {
                try await Self.captureErrorCode {
                    try await accurate.invitations.redeemInvitation(
                        InvitationRedemption(code: invitation.code), from: .loopback)
                }
            }
            #expect(
                try await redeemInvitation(
                    fast.invitations.createInvitation(as: adam.call, NewInvitation(kind: .device))) == nil)
            let unusedInvitation = try await fast.invitations.createInvitation(
                as: adam.call, NewInvitation(kind: .device))
            try await Self.shiftAllClocks(in: fixture, toDay: 1)
            #expect(try await redeemInvitation(unusedInvitation) == "invitation_expired")
        }
    }

    @Test func clockSkewIsLoggedAndMeasured() async throws {
        let log = LogBuffer()
        try await Self.withInstances(offBy: -31, log: log) { _, accurate, slow in
            _ = try await accurate.health.fetchMetrics()
            #expect(log.lines.withLock { $0.isEmpty })
            let difference = try await slow.health.fetchMetrics().clockDifference
            #expect(abs(difference.seconds + 31 * 86400) <= 5)
            #expect(log.lines.withLock { $0.count == 1 && $0[0].contains("clock differs") })
        }
    }
}
