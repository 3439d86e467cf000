import AirmailDomain
import AirmailWire
import Dispatch
import TestSupport
import Testing

@testable import AirmailService

@Suite struct SweepGuardTests {
    @Test func sweepGapOverSevenDaysHaltsRemovals() async throws {
        try await ServiceFixture.with { fixture throws in
            fixture.setClock(day(400))
            #expect(try await fixture.service.sweeps.runSweep().halt == nil, "A first sweep does not halt.")
            fixture.setClock(day(407))
            #expect(try await fixture.service.sweeps.runSweep().halt == nil)
            fixture.setClock(day(414, plus: 1))
            #expect(try await fixture.service.sweeps.runSweep().halt == .longGap)
        }
    }

    @Test func eachRemovalTakesThreeRoundTrips() async throws {
        var roundTripCounts: [Int] = []
        for accountCount in [1, 5] {
            try await ServiceFixture.with { fixture in
                _ = try await fixture.createWarnedCustomers(accountCount)
                let initialCount = fixture.service.database.roundTripCount
                #expect(try await fixture.runSweep(at: day(440)).removedCount == accountCount)
                roundTripCounts.append(fixture.service.database.roundTripCount - initialCount)
            }
        }
        #expect(roundTripCounts[1] - roundTripCounts[0] <= 4 * 3)
    }

    @Test func longGapSendsWarningsButHaltsRemovalsUntilClockConfirmed() async throws {
        try await ServiceFixture.with { fixture in
            let warned = try await fixture.createWarnedCustomers(1)[0]
            let unwarned = try await fixture.createCustomer()
            let erased = try await fixture.createCustomer()
            try await erased.requestErasure()
            fixture.setClock(day(440))
            for notices in [2, 0] {
                let report = try await fixture.service.sweeps.runSweep()
                #expect(report.halt == .longGap && report.removedCount == 0 && report.noticeCount == notices)
            }
            #expect(try await unwarned.fetchNoticeKinds() == [.removalWarning])
            #expect(try await fixture.runSweep(at: day(440)).listedRemovals.map(\.accountId) == [erased.id, warned.id])
            #expect(try await fixture.service.sweeps.runSweep().halt == nil)
            #expect(try await fixture.runSweep(at: day(470, plus: -1)).removedCount == 0)
            #expect(try await fixture.runSweep(at: day(470)).removedCount == 1)
        }
    }

    @Test func temporaryClockJumpLeavesNoDataLossOrFalseWarning() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            _ = try await fixture.service.recoveryKeys.replaceKey(
                as: adam.call, KeyReplacement(recoveryKey: adam.membership.recoveryKey))
            try await fixture.runSweep(at: day(1))
            for time in [day(1000), day(2000)] {
                fixture.setClock(time)
                #expect(try await fixture.service.sweeps.runSweep().halt == .longGap)
            }
            #expect(try await adam.fetchNoticeKinds().contains(.removalWarning))

            fixture.setClock(day(2))
            #expect(try await fixture.service.sweeps.runSweep().halt == .longGap, "A halt lasts until it is confirmed.")
            #expect(try await !adam.fetchNoticeKinds().contains(.removalWarning))
            try await adam.openCase()
            #expect(try await fixture.runSweep(at: day(7)).noticesByKind == ["expiring_soon": 1])
        }
    }

    @Test func clockRollbackHaltsSweepAndDoesNotBackdateWarning() async throws {
        try await ServiceFixture.with { fixture in
            try await fixture.runSweep(at: day(200))
            fixture.setClock(day(0))
            let adam = try await fixture.createCustomer()
            fixture.setClock(day(100))
            let behind = try await fixture.service.sweeps.runSweep()
            #expect(behind.halt == .clockWentBack && behind.noticesByKind == ["removal_warning": 1])
            #expect(try await fixture.runSweep(at: day(230, plus: -1)).removedCount == 0)
            #expect(try await adam.fetchAccount().subscription.removalAt == day(230))
        }
    }

    @Test func dailyCapAppliesAcrossConcurrentSweepsAndIncludesErasures() async throws {
        try await ServiceFixture.with({ $0.maxRemovals = 7 }) { fixture in
            let customers = try await fixture.createWarnedCustomers(20)
            try await customers[19].requestErasure()
            fixture.setClock(day(104))
            let reports = try await runConcurrently(3) { _ in
                try await fixture.service.sweeps.runSweep(confirmingClock: true)
            }
            #expect(
                reports.map(\.removedCount).reduce(0, +) == 7 && reports.allSatisfy { $0.isCapped && $0.halt == nil })
            #expect(try await customers[19].isRemoved())
            #expect(try await fixture.runSweep(at: day(105, plus: -1)).removedCount == 0)
            #expect(try await fixture.runSweep(at: day(105)).removedCount == 7)
            #expect(try await fixture.countRows("accounts WHERE removed_at IS NOT NULL") == 14)
        }
    }

    @Test func renewalHoldingAccountLockPreventsRemoval() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createWarnedCustomers(1)[0]
            fixture.setClock(day(104))
            let hasLock = DispatchSemaphore(value: 0)
            let mayContinue = DispatchSemaphore(value: 0)
            async let renewal: Void = adam.subscribe(until: day(200)) {
                hasLock.signal()
                mayContinue.wait()
            }
            try await runBlocking { hasLock.wait() }
            let concurrentReport = try? await fixture.runSweep(at: day(104))
            mayContinue.signal()
            try await renewal
            #expect(concurrentReport?.removedCount == 0)
            #expect(try await fixture.runSweep(at: day(104)).removedCount == 0)
            #expect(try await adam.fetchAccount().subscription.state == .active)
        }
    }

    @Test func acceptedRenewalIsNeverLostToConcurrentRemoval() async throws {
        try await ServiceFixture.with { fixture in
            let customers = Array(try await fixture.createWarnedCustomers(30).reversed())
            fixture.setClock(day(104))
            async let sweep = fixture.runSweep(at: day(104))
            var rejectedCount = 0
            for customer in customers {
                do {
                    try await customer.subscribe(until: day(200))
                } catch let requestError as RequestError where requestError.code == "account_removed" {
                    rejectedCount += 1
                }
            }
            #expect(try await sweep.removedCount == rejectedCount)
            #expect(try await fixture.countRows("accounts WHERE removed_at IS NULL") == 30 - rejectedCount)
        }
    }

    @Test func failingAccountDoesNotBlockOtherAccounts() async throws {
        try await ServiceFixture.with { fixture in
            let warnedCustomers = try await fixture.createWarnedCustomers(3)
            let newCustomers = [try await fixture.createCustomer(), try await fixture.createCustomer()]
            try await fixture.database.executeSQL(
                """
                ALTER TABLE events ADD CONSTRAINT fault
                CHECK (account_id NOT IN ('\(warnedCustomers[0].id)', '\(newCustomers[0].id)')) NOT VALID
                """)
            fixture.setClock(day(104))
            let report = try await fixture.service.sweeps.runSweep(confirmingClock: true)
            #expect(report.failureCount == 2 && report.removedCount == 2 && report.noticeCount == 1)
            #expect(try await warnedCustomers[0].fetchNoticeKinds() == [.removalWarning])

            try await fixture.database.executeSQL("ALTER TABLE events DROP CONSTRAINT fault")
            let next = try await fixture.runSweep(at: day(104))
            #expect(next.removedCount == 1 && next.noticeCount == 1)
        }
    }
}
