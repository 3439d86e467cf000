import AirmailBilling
import AirmailDomain
import AirmailWire
import Testing

@Suite struct OwnershipTests {
    let first = ID<Account>.random()
    let second = ID<Account>.random()

    func makeInstant(day dayOffset: Int) -> Instant { Instant(seconds: 1_800_000_000) + .days(dayOffset) }

    /// Returns the ownership of a purchase with three 30-day periods, keyed 0, 1 and 2.
    func makeOwnership(
        _ claims: [(ID<Account>, day: Int, isFresh: Bool)], _ storedLinks: [Ownership.Link] = [],
        removals: [ID<Account>: Instant] = [:]
    ) -> Ownership {
        let entries = (0..<3).map { (month: Int) in
            LedgerEntry(
                source: .appStore, start: makeInstant(day: 30 * month),
                term: .period(until: makeInstant(day: 30 * month + 30)),
                willRenew: month == 2, key: "\(month)")
        }
        let claims = claims.map {
            Purchase.Claim(account: $0.0, at: makeInstant(day: $0.day), isNewPurchase: $0.isFresh)
        }
        return Ownership(of: Purchase(entries: entries, claims: claims), stored: storedLinks, removals: removals)
    }

    /// Returns the ownership of a purchase that `first` buys on day 0, and that alternates between the accounts on each
    /// day in `transferDays`.
    func makeTransferredOwnership(
        _ term: LedgerEntry.Term, on transferDays: Int..., removals: [ID<Account>: Instant] = [:],
        otherEntries: [ID<Account>: [LedgerEntry]] = [:]
    ) -> Ownership {
        let purchase = Purchase(
            entries: [LedgerEntry(source: .appStore, start: makeInstant(day: 0), term: term, key: "0")],
            claims: [.init(account: first, at: makeInstant(day: 0), isNewPurchase: true)])
        let links = transferDays.enumerated().map {
            Ownership.Link(account: $0 % 2 == 0 ? second : first, since: makeInstant(day: $1), cause: .transfer)
        }
        return Ownership(of: purchase, stored: links, removals: removals, otherEntries: otherEntries)
    }

    func computeCoverage(_ entries: [LedgerEntry]) -> [[Instant?]] { Ledger(entries).spans.map { [$0.start, $0.end] } }

    @Test func transferredPeriodDoesNotRestoreConsumedCredit() {
        let credit = LedgerEntry(source: .promo, start: makeInstant(day: 0), term: .credit(.days(310)))
        let moved = makeTransferredOwnership(.period(until: makeInstant(day: 365)), on: 300)
        #expect(
            computeCoverage(moved.entries(of: second) + [credit]).last == [
                makeInstant(day: 365), makeInstant(day: 375),
            ])
    }

    @Test func regainedPurchaseExcludesOtherHoldersInterval() {
        let period = makeTransferredOwnership(.period(until: makeInstant(day: 90)), on: 10, 50).entries(of: first)
        #expect(
            computeCoverage(period) == [
                [makeInstant(day: 0), makeInstant(day: 10)], [makeInstant(day: 50), makeInstant(day: 90)],
            ])
        #expect(period.map(\.key) == ["0", "0#2"])
        let credit = makeTransferredOwnership(.credit(.days(90)), on: 10, 50).entries(of: first)
        #expect(
            computeCoverage(credit) == [
                [makeInstant(day: 0), makeInstant(day: 10)], [makeInstant(day: 50), makeInstant(day: 90)],
            ])
    }

    @Test func transferredCreditEqualsUnusedBalance() {
        #expect(
            makeTransferredOwnership(.credit(.days(30)), on: 29).entries(of: second).map(\.term) == [.credit(.days(1))])
        #expect(makeTransferredOwnership(.credit(.days(30)), on: 31).entries(of: second) == [])
        let withUnusedCredit = makeTransferredOwnership(
            .credit(.days(30)), on: 50, otherEntries: [first: [.makeTrial(from: makeInstant(day: 0), for: .days(40))]])
        #expect(
            computeCoverage(withUnusedCredit.entries(of: second)) == [[makeInstant(day: 50), makeInstant(day: 70)]])
        let orphaned = makeTransferredOwnership(.credit(.days(30)), on: 50, removals: [first: makeInstant(day: 5)])
        #expect(computeCoverage(orphaned.entries(of: second)) == [[makeInstant(day: 50), makeInstant(day: 75)]])
    }

    @Test func creditIsTransferableUntilFullyConsumed() throws {
        let withUnusedCredit = makeTransferredOwnership(
            .credit(.days(30)), otherEntries: [first: [.makeTrial(from: makeInstant(day: 0), for: .days(40))]])
        #expect(
            try withUnusedCredit.makeRestoreLink(
                to: second, transactionKeys: ["0"], transfer: true, at: makeInstant(day: 69))?.account == second)
        #expect(throws: RequestError.self) {
            try withUnusedCredit.makeRestoreLink(
                to: second, transactionKeys: ["0"], transfer: true, at: makeInstant(day: 70))
        }
    }

    @Test func expiredTermTransfersItsLastSecond() {
        let moved = makeTransferredOwnership(.period(until: makeInstant(day: 30)), on: 33)
        #expect(
            computeCoverage(moved.entries(of: second)) == [
                [makeInstant(day: 30) - TimeSpan(seconds: 1), makeInstant(day: 30)]
            ])
    }

    @Test func storedLinkOverridesRenewalClaim() {
        let moved = makeOwnership(
            [(first, 0, true), (first, 60, false)],
            [.init(account: second, since: makeInstant(day: 40), cause: .transfer)])
        #expect(moved.holder == second)
        #expect(moved.entries(of: first).map(\.cutOffAt) == [makeInstant(day: 40), makeInstant(day: 40)])
        #expect(moved.entries(of: second).map(\.key) == ["1", "2"])
    }

    @Test func newPurchaseForAnotherAccountChangesHolder() {
        let moved = makeOwnership([(second, 60, true), (first, 0, true)])
        #expect(moved.entries(of: first).map(\.key) == ["0", "1"])
        #expect(moved.entries(of: second).map(\.key) == ["2"])
    }

    @Test(arguments: [Ownership.Link.Cause.restore, .match])
    func earlierClaimByActiveAccountOverridesRestoreOrMatchLink(cause: Ownership.Link.Cause) {
        let link = Ownership.Link(account: second, since: makeInstant(day: 70), cause: cause)
        #expect(makeOwnership([(first, 0, true)], [link]).accounts == [first])
        #expect(makeOwnership([(first, 0, true)], [link], removals: [first: makeInstant(day: 71)]).accounts == [first])
        #expect(makeOwnership([(first, 0, true)], [link], removals: [first: makeInstant(day: 70)]).holder == second)
        #expect(makeOwnership([(first, 80, false)], [link]).accounts == [second])
    }

    @Test func transferOfUnlinkedPurchaseStartsNoCooldown() throws {
        let initiallyUnlinked = makeOwnership(
            [], [.init(account: first, since: makeInstant(day: 69), cause: .transfer)])
        #expect(
            try initiallyUnlinked.makeRestoreLink(
                to: second, transactionKeys: ["2"], transfer: true, at: makeInstant(day: 70))?.account == second)
    }

    @Test(arguments: [
        ("2", true, false, 70, true), ("2", false, false, 70, false), ("1", true, false, 70, false),
        ("2", true, false, 69, false), ("2", false, true, 69, true),
    ])
    func transferRequiresConsentCurrentTransactionAndElapsedCooldown(
        entryKey: String, requestsTransfer: Bool, holderIsRemoved: Bool, currentDay: Int, expectsSuccess: Bool
    ) {
        let moved = makeOwnership(
            [(first, 0, true)], [.init(account: second, since: makeInstant(day: 40), cause: .transfer)],
            removals: holderIsRemoved ? [second: makeInstant(day: 50)] : [:])
        let link = try? moved.makeRestoreLink(
            to: first, transactionKeys: [entryKey], transfer: requestsTransfer, at: makeInstant(day: currentDay))
        #expect((link?.account == first) == expectsSuccess)
    }
}
