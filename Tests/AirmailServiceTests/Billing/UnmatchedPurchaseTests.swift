import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailService

/// The rule is independent of the provider, so these tests use `ScriptedProvider`.
struct UnmatchedPurchaseTests {
    @Test(arguments: [
        ("active", 365, false, true), ("past_due", 30, false, true), ("ended", 365, false, true),
        ("ended", 30, false, false), ("active", 365, true, false),
    ])
    func livePurchasePausesLapseRemovals(state: String, endDay: Int, isSandbox: Bool, expectsPause: Bool) async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let customer = try await fixture.createCustomer()
            try await fixture.deliverMessage(
                ScriptedProvider.makeMessage(state, onDay: 0, paidUntilDay: endDay, isSandbox: isSandbox))
            try await fixture.runSweep(at: day(60))
            let report = try await fixture.runSweep(at: day(100))
            #expect(report.isPausedByUnmatchedPurchase == expectsPause)
            #expect(try await customer.isRemoved() == !expectsPause)
        }
    }

    @Test func linkKeepsPayerAndResumesRemovals() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let payer = try await fixture.createCustomer()
            let lapsed = try await fixture.createCustomer()
            try await fixture.deliverMessage(ScriptedProvider.makeMessage("active", onDay: 0, paidUntilDay: 365))
            for dayNumber in [60, 100] { #expect(try await fixture.runSweep(at: day(dayNumber)).removedCount == 0) }
            try await fixture.runAsAdmin(on: payer.id) {
                try await $0.purchases.linkPurchase(as: $1, PurchaseLinkRequest(reference: "p1"))
            }
            try await fixture.runSweep(at: day(101))
            #expect(try await [payer.isRemoved(), lapsed.isRemoved()] == [false, true])
        }
    }

    @Test func erasureIsNotPaused() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let customer = try await fixture.createCustomer()
            try await fixture.deliverMessage(ScriptedProvider.makeMessage("active", onDay: 0, paidUntilDay: 365))
            try await customer.requestErasure()
            try await fixture.runSweep(at: day(14))
            #expect(try await customer.isRemoved())
        }
    }

    @Test(arguments: [false, true]) func removedAccountsPurchasePausesOnlyAfterRenewal(isRenewed: Bool) async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let erased = try await fixture.createCustomer()
            let lapsed = try await fixture.createCustomer()
            try await fixture.deliverMessage(
                ScriptedProvider.makeMessage("active", onDay: 0, for: erased, paidUntilDay: 365))
            try await erased.requestErasure()
            for dayNumber in [14, 60] { try await fixture.runSweep(at: day(dayNumber)) }
            if isRenewed {
                try await fixture.deliverMessage(ScriptedProvider.makeMessage("active", onDay: 60, paidUntilDay: 730))
            }
            try await fixture.runSweep(at: day(100))
            #expect(try await lapsed.isRemoved() == !isRenewed)
        }
    }
}
