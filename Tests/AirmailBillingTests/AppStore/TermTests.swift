import AirmailBilling
import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@Suite struct AppStoreTermTests: AppStoreMessageBuilder {
    @Test(arguments: ["101", "102"]) func seatRefundPreservesBasePeriod(lineItemId: String) throws {
        let year = makePurchaseTransaction(1, 0..<365)
        let seatAddition: JSON = ["additionalTransactionReason": "SEAT_ADDITION"]
        let seats = makePurchaseTransaction(
            2, 100..<365, seatAddition.with(["webOrderLineItemId": .string(lineItemId)]))
        let start = try makeNotification("SUBSCRIBED", year, on: 0)
        let refund = try makeNotification(
            "REFUND", seats.with(["revocationDate": makeTimestamp(day: 110)]), on: 110, status: 1)
        try forEachPermutation(start, makeDeviceMessage(seats, on: 100), refund) {
            #expect($0.coverageEnd == makeInstant(day: 365) && $0.state == .active && $0.renewingKeys == ["1"])
            #expect($0.incidents == [.init(.partialRefund, at: makeInstant(day: 110), reference: "2")])
        }
        let rest = year.with(seatAddition).with(["revocationDate": makeTimestamp(day: 120)])
        try forEachPermutation(
            start, refund, makeNotification("REFUND", rest, on: 120, status: 5, renewal: ["autoRenewStatus": 0])
        ) {
            #expect($0.coverageEnd == makeInstant(day: 120) && $0.state == .ended)
        }
    }

    @Test func assignedSeatIsSharedPurchase() throws {
        let seat = makePurchaseTransaction(1, 0..<365, ["inAppOwnershipType": "ASSIGNED"])
        try forEachPermutation(
            makeDeviceMessage(seat, on: 0),
            makeNotification("REVOKE", seat.with(["revocationDate": makeTimestamp(day: 9)]), on: 9)
        ) {
            #expect($0.isShared && $0.coverageEnd == makeInstant(day: 9) && $0.state == .ended && $0.renewingKeys == [])
            #expect($0.incidents.map(\.kind) == [.sharingEnded])
        }
    }

    @Test(arguments: [1, 5, 24]) func upgradeReplacesLaterDatedRenewal(hoursBeforeRenewal: Int) throws {
        let year = makePurchaseTransaction(
            3, 30..<395, ["purchaseDate": makeTimestamp(day: 30, hour: -hoursBeforeRenewal)])
        try forEachPermutation(
            makeNotification("SUBSCRIBED", makePurchaseTransaction(1, 0..<30), on: 0),
            makeNotification("DID_RENEW", makeRenewalTransaction(2, 30..<60), on: 29),
            makeNotification("DID_CHANGE_RENEWAL_PREF", year, on: 30)
        ) {
            #expect($0.coverageEnd == makeInstant(day: 395) && $0.renewingKeys == ["3"])
            #expect(Ledger($0.entries).spans.map(\.entry.key) == ["1", "3"])
        }
    }

    @Test func renewalAfterMissedUpgradeEndsPreviousTerm() throws {
        try forEachPermutation(
            makeDeviceMessage(makePurchaseTransaction(1, 0..<365), on: 0),
            makeDeviceMessage(makeRenewalTransaction(3, 40..<70), on: 40)
        ) {
            #expect($0.coverageEnd == makeInstant(day: 70))
        }
    }

    @Test(arguments: [1, 2], [1, 2]) func paymentWithTwoTransactionIdsProducesOneEntry(refundedId: Int, reversedId: Int)
        throws
    {
        func makeDuplicateTransaction(_ id: Int) -> JSON {
            makePurchaseTransaction(id, 0..<30, ["webOrderLineItemId": "7"])
        }
        let first = try makeDeviceMessage(makeDuplicateTransaction(1), on: 0)
        let second = try makeDeviceMessage(makeDuplicateTransaction(2), on: 1)
        let refund = try makeNotification(
            "REFUND", makeDuplicateTransaction(refundedId).with(["revocationDate": makeTimestamp(day: 5)]), on: 5)
        try forEachPermutation(
            first, second, refund, makeDeviceMessage(makeDuplicateTransaction(3 - refundedId), on: 6)
        ) {
            #expect($0.coverageEnd == makeInstant(day: 5) && $0.entries.map(\.key) == ["2"])
            #expect($0.references(of: $0.entries) == ["1", "2"] && $0.incidents.map(\.kind) == [.refund])
        }
        try forEachPermutation(
            first, second, refund, makeNotification("REFUND_REVERSED", makeDuplicateTransaction(reversedId), on: 7)
        ) { purchase throws in
            #expect(purchase.coverageEnd == makeInstant(day: 30) && purchase.incidents == [])
            let ownership = Ownership(
                of: purchase, stored: [.init(account: .random(), since: makeInstant(day: 1), cause: .restore)])
            #expect(
                try ownership.makeRestoreLink(
                    to: .random(), transactionKeys: ["\(reversedId)"], transfer: true, at: makeInstant(day: 8)) != nil)
        }
    }

    @Test func billingGraceEndsOnExpirationRefundOrRenewal() throws {
        let month = makePurchaseTransaction(1, 0..<30)
        let grace: JSON = ["gracePeriodExpiresDate": makeTimestamp(day: 46)]
        let start = try makeDeviceMessage(month, on: 0)
        let failure = try makeNotification("DID_FAIL_TO_RENEW", month, on: 30, renewal: grace)
        try forEachPermutation(start, failure) {
            #expect($0.coverageEnd == makeInstant(day: 46) && $0.state == .pastDue)
            #expect($0.incidents == [.init(.declinedPayment, at: makeInstant(day: 30), reference: "1")])
        }
        try forEachPermutation(start, failure, makeNotification("EXPIRED", month, on: 33, renewal: grace)) {
            #expect($0.coverageEnd == makeInstant(day: 33) && $0.state == .ended)
        }
        try forEachPermutation(
            start, failure, makeNotification("REFUND", month.with(["revocationDate": makeTimestamp(day: 35)]), on: 35)
        ) {
            #expect($0.coverageEnd == makeInstant(day: 35))
        }
        try forEachPermutation(
            start, failure, makeNotification("DID_RENEW", makeRenewalTransaction(2, 30..<60), on: 35)
        ) {
            #expect($0.coverageEnd == makeInstant(day: 60) && $0.state == .active && $0.incidents == [])
        }
    }

    @Test func freeOfferEarnsGraceOnlyAfterPayment() throws {
        let free: JSON = ["offerDiscountType": "FREE_TRIAL"]
        try forEachPermutation(
            makeDeviceMessage(makePurchaseTransaction(1, 0..<7, free), on: 0),
            makeDeviceMessage(makeRenewalTransaction(2, 7..<37), on: 7),
            makeDeviceMessage(makeRenewalTransaction(3, 37..<67, free), on: 37)
        ) { #expect($0.entries.map(\.earnsGrace) == [false, true, true]) }
    }

    @Test func onlyNewAccountTokenChangesHolder() throws {
        let buyer = ID<Account>.random()
        let holder = ID<Account>.random()
        let other = ID<Account>.random()
        func makeAccountToken(_ account: ID<Account>) -> JSON { ["appAccountToken": "\(account)"] }
        let transfer = Ownership.Link(account: holder, since: makeInstant(day: 10), cause: .transfer)
        for (renewal, resubscriber, expected) in [(buyer, buyer, holder), (buyer, other, other), (other, other, other)]
        {
            try forEachPermutation(
                makeDeviceMessage(makePurchaseTransaction(1, 0..<30, makeAccountToken(buyer)), on: 0),
                makeDeviceMessage(makeRenewalTransaction(2, 30..<60, makeAccountToken(renewal)), on: 30),
                makeNotification(
                    "SUBSCRIBED", makePurchaseTransaction(3, 90..<120, makeAccountToken(resubscriber)), on: 90)
            ) { #expect(Ownership(of: $0, stored: [transfer]).holder == expected) }
        }
    }

    @Test func resubscribingBuyerCanReclaimTransferredPurchase() throws {
        let buyer = ID<Account>.random()
        let holder = ID<Account>.random()
        let token: JSON = ["appAccountToken": "\(buyer)"]
        let stored = [Ownership.Link(account: holder, since: makeInstant(day: 25), cause: .transfer)]
        let first = try makeDeviceMessage(makePurchaseTransaction(1, 0..<30, token), on: 0)
        try forEachPermutation(first, makeDeviceMessage(makePurchaseTransaction(2, 40..<405, token), on: 40)) {
            let ownership = Ownership(of: $0, stored: stored)
            #expect(throws: RequestError.self) {
                try ownership.makeRestoreLink(
                    to: buyer, transactionKeys: ["2"], transfer: false, at: makeInstant(day: 40))
            }
            let link = try ownership.makeRestoreLink(
                to: buyer, transactionKeys: ["2"], transfer: true, at: makeInstant(day: 40))
            #expect(link?.account == buyer)
            #expect(Ownership(of: $0, stored: stored, removals: [holder: makeInstant(day: 35)]).holder == buyer)
            #expect(
                Ownership(
                    of: $0, stored: stored, removals: [holder: makeInstant(day: 35), buyer: makeInstant(day: 36)]
                ).holder == holder)

            let retainedOwnership = Ownership(
                of: $0,
                stored: stored + [ownership.makeLink(retaining: buyer, with: $0.entries, at: makeInstant(day: 99))])
            #expect(retainedOwnership.holder == buyer && retainedOwnership.entries(of: holder).map(\.key) == ["1"])
        }
        try forEachPermutation(first, makeDeviceMessage(makeRenewalTransaction(2, 40..<70, token), on: 40)) {
            #expect(Ownership(of: $0, stored: stored, removals: [holder: makeInstant(day: 35)]).holder == holder)
        }
    }

    @Test func malformedStoredMessageThrowsParseError() throws {
        let month = makePurchaseTransaction(1, 0..<30)
        let malformedMessages = try [
            makeDeviceMessage(month.with(["productId": .missing]), on: 1),
            makeDeviceMessage(month.with(["expiresDate": "soon"]), on: 1),
            makeNotification("DID_FAIL_TO_RENEW", month, on: 1, renewal: ["gracePeriodExpiresDate": "soon"]),
            makeMessage("DID_RENEW", at: makeInstant(day: 1), [:]),
            makeMessage("DID_RENEW", at: makeInstant(day: 1), ["renewal": 1]),
        ]
        for message in malformedMessages {
            let messages = [try makeDeviceMessage(month, on: 0), message]
            let parseError = #expect(throws: MessageParseError.self) { try store.derivePurchase(from: messages) }
            #expect(parseError?.description.contains(message.id) == true)
        }
    }
}
