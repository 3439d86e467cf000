import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailService

@Suite struct ErasureTests {
    @Test func erasureRunsAfter14DaysDespiteRepeatRequestsAndRenewal() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            let betty = try await adam.addDevice()
            try await adam.subscribe(until: day(365), willRenew: true)
            #expect(try await adam.requestErasure() == PendingErasure(effectiveAt: day(14), stillBilling: true))
            fixture.setClock(day(3))
            #expect(try await betty.requestErasure().effectiveAt == day(14))
            #expect(try await betty.fetchNoticeKinds() == [.erasurePending])
            #expect(try await fixture.runSweep(at: day(14, plus: -1)).removedCount == 0)
            #expect(try await fixture.runSweep(at: day(14)).listedRemovals.map(\.cause) == [.erasure])
        }
    }

    @Test(arguments: [true, false]) func evictionDelaysErasureBy30Days(isEvictionFirst: Bool) async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            let intruder = try await adam.addDevice()
            if !isEvictionFirst { try await intruder.requestErasure() }
            fixture.setClock(day(5))
            try await intruder.revokeDevice(adam)
            #expect(try await intruder.requestErasure().effectiveAt == day(35))
            #expect(try await intruder.fetchAccount().notices.map(\.effectiveAt) == [day(35)])
            #expect(try await fixture.runSweep(at: day(35, plus: -1)).removedCount == 0)
            #expect(try await fixture.runSweep(at: day(35)).removedCount == 1)
        }
    }

    @Test func selfRevocationDoesNotCancelOrDelayErasure() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            let betty = try await adam.addDevice()
            try await betty.revokeDevice(betty)
            #expect(try await adam.requestErasure() == PendingErasure(effectiveAt: day(14), stillBilling: false))
            try await adam.revokeDevice(adam)
            #expect(try await fixture.runSweep(at: day(14)).removedCount == 1)
        }
    }

    @Test func erasureIsCancelledByAnyDeviceOrByRevokingRequester() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            let betty = try await adam.addDevice()
            let carl = try await adam.addDevice()
            try await adam.requestErasure()
            fixture.setClock(day(15))
            _ = try await fixture.service.erasures.cancelErasure(as: betty.call)
            #expect(try await fixture.runSweep(at: day(15)).removedCount == 0)

            #expect(try await adam.requestErasure().effectiveAt == day(29))
            try await carl.requestErasure()
            try await betty.revokeDevice(carl)
            #expect(try await adam.fetchAccount().erasureAt == nil)
            #expect(try await !adam.fetchNoticeKinds().contains(.erasurePending))
        }
    }

    @Test func erasureDelayExcludesTimeFrozenAfterRequest() async throws {
        try await ServiceFixture.with { fixture in
            let adam = try await fixture.createCustomer()
            let betty = try await fixture.createCustomer()
            try await adam.requestErasure()
            fixture.setClock(day(4))
            for customer in [adam, betty] {
                try await fixture.runAsAdmin(on: customer.id) { try await $0.accounts.freezeAccount(as: $1) }
            }
            fixture.setClock(day(20))
            try await fixture.runAsAdmin(on: betty.id) { try await $0.erasures.requestErasure(as: $1) }
            #expect(try await fixture.runSweep(at: day(40)).removedCount == 0)
            for (customer, date) in [(adam, day(50)), (betty, day(54))] {
                #expect(
                    try await fixture.runAsAdmin(on: customer.id) { try await $0.accounts.unfreezeAccount(as: $1) }
                        .erasureAt
                        == date)
            }
            #expect(try await fixture.runSweep(at: day(50, plus: -1)).removedCount == 0)
            #expect(try await fixture.runSweep(at: day(50)).removedCount == 1)
        }
    }
}
