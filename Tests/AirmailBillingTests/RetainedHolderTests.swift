import AirmailBilling
import AirmailDomain
import AirmailWire
import Testing

struct RetainedHolderTests {
    @Test func duplicateTransferDoesNotOverrideRetainedHolder() {
        func makeInstant(day dayOffset: Int) -> Instant { Instant(seconds: 1_800_000_000) + .days(dayOffset) }
        let payer = ID<Account>.random()
        let other = ID<Account>.random()
        let entries = [0, 40, 100].map {
            LedgerEntry(
                source: .appStore, start: makeInstant(day: $0), term: .period(until: makeInstant(day: $0 + 30)),
                key: "\($0)")
        }
        let purchase = Purchase(
            entries: entries, claims: [.init(account: payer, at: makeInstant(day: 0), isNewPurchase: true)])
        let transfers = [25, 50].map { Ownership.Link(account: other, since: makeInstant(day: $0), cause: .transfer) }
        let retainingLink = Ownership(of: purchase, stored: transfers).makeLink(
            retaining: payer, with: entries, at: makeInstant(day: 110))
        #expect(Ownership(of: purchase, stored: transfers + [retainingLink]).holder == payer)
    }
}
