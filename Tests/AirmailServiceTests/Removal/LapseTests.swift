import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailService

@Suite struct LapseTests {
    /// Checks that the notice is created exactly at `time`, only once, and replaces the previous notice.
    private func expectNotice(_ kind: Notice.Kind, for customer: Customer, at time: Instant, effectiveAt date: Instant)
        async throws
    {
        #expect(try await customer.fixture.runSweep(at: time - TimeSpan(seconds: 1)).noticeCount == 0, "before \(kind)")
        #expect(try await customer.fixture.runSweep(at: time).noticeCount == 1, "at \(kind)")
        #expect(try await customer.fixture.runSweep(at: time + TimeSpan(seconds: 1)).noticeCount == 0, "after \(kind)")
        let notices = try await customer.fetchAccount().notices
        #expect(notices.map(\.kind) == [kind] && notices.first?.effectiveAt == date)
    }

    @Test func trialAdvancesToPurgeAtExactDeadlines() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            try await expectNotice(.expiringSoon, for: adam, at: day(7), effectiveAt: day(14))
            try await expectNotice(.expired, for: adam, at: day(14), effectiveAt: day(14))
            try await expectNotice(.removalWarning, for: adam, at: day(74), effectiveAt: day(104))
            #expect(try await fixture.runSweep(at: day(104, plus: -1)).removedCount == 0)
            #expect(try await adam.fetchAccount().subscription.removalAt == day(104))
            #expect(try await fixture.runSweep(at: day(104)).removedCount == 1)
            #expect(try await adam.isRemoved())

            let key = try await fixture.service.serviceKeys.createKey(named: "sync")
            let purges = try await fixture.service.purges.listPendingPurges(
                for: key, consumer: nil, page: PageRequest()
            ).purges
            #expect(purges == [Purge(accountId: adam.id, removedAt: day(104))])
            _ = try await fixture.service.purges.confirmPurge(for: key, of: adam.id, consumer: nil)
            #expect(
                try await fixture.service.purges.listPendingPurges(for: key, consumer: nil, page: PageRequest()).purges
                    .isEmpty)
            #expect(try await fixture.countRows("events WHERE type = 'notice.created'") == 3)
        }
    }

    @Test func graceStartsWhenPaidPeriodEnds() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            try await adam.subscribe(until: day(30))
            try await expectNotice(.expiringSoon, for: adam, at: day(23), effectiveAt: day(30))
            try await expectNotice(.graceStarted, for: adam, at: day(30), effectiveAt: day(44))
            try await expectNotice(.expired, for: adam, at: day(44), effectiveAt: day(44))
            try await expectNotice(.removalWarning, for: adam, at: day(104), effectiveAt: day(134))
        }
    }

    @Test func stateChangesAtDeadlineWithoutSweep() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            try await adam.subscribe(until: day(30))
            let states: [(Instant, Subscription.State)] = [
                (day(30, plus: -1), .active), (day(30), .grace), (day(44, plus: -1), .grace), (day(44), .expired),
                (day(1000), .expired),
            ]
            for (time, state) in states {
                fixture.setClock(time)
                #expect(try await adam.fetchAccount().subscription.state == state)
            }
        }
    }

    @Test func autoRenewalDelaysNoticeAndBlocksRemoval() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            try await adam.subscribe(until: day(30), willRenew: true)
            try await expectNotice(.graceStarted, for: adam, at: day(31), effectiveAt: day(44))
            try await expectNotice(.expired, for: adam, at: day(44), effectiveAt: day(44))
            for time in [day(400), day(500)] { #expect(try await fixture.runSweep(at: time).removedCount == 0) }

            try await adam.subscribe(until: day(30), willRenew: false)
            #expect(try await fixture.runSweep(at: day(500)).noticesByKind == ["removal_warning": 1])
            #expect(try await fixture.runSweep(at: day(530, plus: -1)).removedCount == 0)
            #expect(try await fixture.runSweep(at: day(530)).removedCount == 1)
        }
    }

    @Test func renewalWithdrawsWarningAndNextLapseWarnsAgain() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createWarnedCustomers(1)[0]
            try await adam.subscribe(until: day(100))
            #expect(try await adam.fetchNoticeKinds() == [])
            let report = try await fixture.runSweep(at: day(300))
            #expect(report.removedCount == 0 && report.noticesByKind == ["removal_warning": 1])
            #expect(try await adam.fetchAccount().subscription.removalAt == day(330))
        }
    }

    @Test func enablingRenewalWithdrawsOnlyObsoleteNotices() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            try await adam.subscribe(until: day(30))
            for (time, expectedNotices) in [(day(25), []), (day(32), [Notice.Kind.graceStarted]), (day(110), [])] {
                #expect(try await fixture.runSweep(at: time).noticeCount == 1)
                try await adam.subscribe(until: day(30), willRenew: true)
                #expect(try await adam.fetchNoticeKinds() == expectedNotices)
                try await adam.subscribe(until: day(30), willRenew: false)
            }
        }
    }

    @Test func removalDateIsAtLeast30DaysAfterWarning() async throws {
        try await ServiceFixture.with({ $0.retention = .days(5) }) { fixture in
            let adam = try await fixture.createCustomer()
            #expect(adam.membership.subscription.removalAt == day(44))
            try await expectNotice(.expiringSoon, for: adam, at: day(7), effectiveAt: day(14))
            fixture.setClock(day(50))
            #expect(try await adam.fetchAccount().subscription.removalAt == day(80))
            try await fixture.runSweep(at: day(60))
            fixture.setClock(day(85))
            #expect(try await adam.fetchAccount().subscription.removalAt == day(90))
        }
    }

    @Test func holdFreezeAndOpenCaseEachBlockRemoval() async throws {
        try await ServiceFixture.with { fixture in
            let customers = try await fixture.createWarnedCustomers(6)
            for customer in customers[3...] { try await customer.requestErasure() }
            fixture.setClock(day(100))
            for first in [0, 3] {
                try await fixture.runAsAdmin(on: customers[first].id) {
                    try await $0.accounts.setHold(as: $1, to: true)
                }
                try await fixture.runAsAdmin(on: customers[first + 1].id) {
                    try await $0.accounts.freezeAccount(as: $1)
                }
                try await customers[first + 2].openCase()
            }
            #expect(try await fixture.runSweep(at: day(114, plus: -1)).removedCount == 0)
            #expect(
                try await Set(fixture.runSweep(at: day(114)).listedRemovals.map(\.accountId)) == [
                    customers[2].id, customers[5].id,
                ])
            for first in [0, 3] {
                try await fixture.runAsAdmin(on: customers[first].id) {
                    try await $0.accounts.setHold(as: $1, to: false)
                }
                try await fixture.runAsAdmin(on: customers[first + 1].id) {
                    try await $0.accounts.unfreezeAccount(as: $1)
                }
            }
            #expect(try await fixture.runSweep(at: day(114)).removedCount == 4)
        }
    }

    @Test func statsGroupAccountsByLapseAndRemovalWeek() async throws {
        try await ServiceFixture.with { fixture in
            let customers = try await fixture.createWarnedCustomers(6)
            try await customers[0].subscribe(until: day(90))
            try await customers[1].subscribe(until: day(90), willRenew: true)
            try await customers[2].subscribe(until: day(70))
            try await customers[3].requestErasure()
            try await fixture.runAsAdmin(on: customers[4].id) { try await $0.accounts.setHold(as: $1, to: true) }
            let stats = try await fixture.runAsAdmin { try await $0.reports.fetchStats(for: $1, weekCount: 5) }
            #expect(stats.byState == ["active": 2, "grace": 1, "expired": 3, "removed": 0])
            #expect(stats.accounts == 6 && stats.bySource == ["stripe": 2])
            #expect(stats.weeks.map(\.lapsing) == [0, 0, 1, 0, 0])
            #expect(stats.weeks.map(\.removals) == [0, 0, 1, 0, 1])
        }
    }
}
