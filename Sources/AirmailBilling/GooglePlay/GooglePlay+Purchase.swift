import AirmailAdminAPI
import AirmailDomain
import AirmailWire

extension GooglePlay {
    package func derivePurchase(from messages: [ProviderMessage]) throws(MessageParseError) -> Purchase {
        var histories = try PlayTokenHistory.makeHistories(from: messages)
        let searchIds = histories.flatMap { [$0.token.text, $0.token.id] }
        // Test tokens are dropped once a real one exists, so that a tester's real purchase is not treated as sandbox.
        if histories.contains(where: { !$0.latest.isTest }) { histories.removeAll(where: \.latest.isTest) }

        var purchase = Purchase(claims: Self.makeClaims(from: histories))
        purchase.searchIds = searchIds
        // An import may refer to a token for which Google returns 410, or to one of that token's orders.
        purchase.itemIds =
            messages.flatMap(\.handles)
            + messages.compactMap { $0.body["receipt"]?["orderId"]?.string?.withoutRenewalSuffix }
        purchase.isSandbox = histories.contains(where: \.latest.isTest)
        let voids = histories.flatMap(\.voids)
        var refunded = TimeSpan.zero
        var topUpEntryRange = 0..<0
        for history in histories {
            let first = purchase.entries.count
            if history.latest.isOneTime {
                addOneTimeEntries(of: history, to: &purchase)
            } else {
                var terms = PlayTerm.makeTerms(from: history)
                let carriedOverEnd = histories.first { $0.token == history.predecessor }.flatMap(history.carriedOverEnd)
                if carriedOverEnd != nil {
                    topUpEntryRange = (topUpEntryRange.isEmpty ? max(0, first - 1) : topUpEntryRange.lowerBound)..<first
                } else if history.predecessor != nil, let changedAt = history.startedAt {
                    Self.truncateEntries(topUpEntryRange, at: changedAt, in: &purchase)
                    topUpEntryRange = 0..<0
                }
                refunded = applyTopUp(
                    &terms, of: history, after: carriedOverEnd.map { $0 - refunded }, subtracting: refunded,
                    in: &purchase)
                addEntries(for: terms, of: history, voids: voids, to: &purchase)
            }
            let tokenEntries = purchase.entries[first...]
            purchase.aliases[history.token.id] =
                tokenEntries.max { $0.term.end ?? $0.start < $1.term.end ?? $1.start }?.key
            for receipt in history.receipts {
                let paidAt = receipt["createTime"]?.playTimestamp
                guard let order = receipt["orderId"]?.string,
                    !purchase.references(of: Array(tokenEntries)).contains(order),
                    let key = (tokenEntries.last { $0.start <= paidAt ?? $0.start } ?? tokenEntries.first)?.key
                else { continue }
                purchase.references[key, default: []].append(order)
            }
        }
        let openHistories = histories.filter { $0.state != .ended }
        purchase.state =
            (openHistories.last { $0.startedAt != nil } ?? openHistories.last)?.state
            ?? (histories.isEmpty && !messages.contains(where: \.isGoneResponse) ? .unknown : .ended)
        if openHistories.contains(where: \.latest.isReplaced) {
            purchase.problem = "The replacement for this purchase has not arrived. Have the customer open the app."
        }
        purchase.incidents.sort { $0.at < $1.at }
        return purchase
    }

    /// Returns the account claims of `histories`. A purchase made in the Play Store inherits the previous purchase's
    /// account id, and a top-up may too. Only a changed account id shows that the customer selected an account.
    private static func makeClaims(from histories: [PlayTokenHistory]) -> [Purchase.Claim] {
        var claims: [Purchase.Claim] = []
        var selectedAccount: ID<Account>?
        for history in histories {
            let previousAccount = history.snapshots.compactMap(\.previousAccount).first
            guard let account = previousAccount ?? history.snapshots.compactMap(\.account).first else { continue }
            let isPaid = history.startedAt != nil
            let isFresh = isPaid && account != selectedAccount && !history.snapshots.contains(where: \.isOutOfApp)
            // Track the latest account id, so that an id set by Airmail's acknowledgement is not later mistaken for a
            // customer selection.
            if isPaid { selectedAccount = history.latest.account ?? account }
            let at = history.startedAt ?? history.snapshots.first?.timestamp ?? history.latest.timestamp
            claims.append(.init(account: account, at: at, isNewPurchase: isFresh, isCustomerInitiated: isPaid))
        }
        return claims
    }

    /// Assigns each order of a prepaid plan its own period, so that a refund removes exactly that period.
    ///
    /// - Parameter carriedOverEnd: The end of the previous order if this token is a top-up, otherwise nil.
    /// - Returns: The duration included in this token's `expiryTime` that was refunded with earlier orders.
    private func applyTopUp(
        _ terms: inout [PlayTerm], of history: PlayTokenHistory, after carriedOverEnd: Instant?,
        subtracting refundedDuration: TimeSpan,
        in purchase: inout Purchase
    ) -> TimeSpan {
        guard let carriedOverEnd, let first = terms.first, products.includes(first.item.product),
            let previousToken = history.predecessor,
            let index = purchase.entries.lastIndex(where: { $0.key == purchase.aliases[previousToken.id] }),
            purchase.entries[index].cutOffAt ?? .never > first.start
        else { return .zero }
        let previousEntry = purchase.entries[index]
        let end = max(previousEntry.start, carriedOverEnd)
        let start = min(end, max(previousEntry.start, previousEntry.cutOffAt ?? end))
        // Refunded time that has already elapsed without coverage is not deducted again.
        let uncovered = max(0, (first.start - start).seconds)
        let total = TimeSpan(seconds: max(0, refundedDuration.seconds + (end - start).seconds - uncovered))
        purchase.entries[index].term = .period(until: end)
        // Remove the alias so that a device can no longer use `previousToken` to transfer the purchase to another
        // account, although that token's order is still active.
        purchase.aliases[previousToken.id] = nil
        terms[0].adjustForTopUp(startingAt: start, subtracting: total)
        return total
    }

    /// Ends the entries in `entryIndices` at `time`. A plan change converts the remainder of every top-up, not only the
    /// last, into time on the new plan.
    private static func truncateEntries(_ entryIndices: Range<Int>, at time: Instant, in purchase: inout Purchase) {
        for index in entryIndices where purchase.entries[index].term.end ?? time > time {
            purchase.entries[index].term = .period(until: max(purchase.entries[index].start, time))
        }
    }

    private func addEntries(
        for terms: [PlayTerm], of history: PlayTokenHistory, voids: [PlayVoid], to purchase: inout Purchase
    ) {
        // The API reports a revocation as an ordinary expiration. Only a `revoked` notification or a refund record in
        // `voids` identifies a revocation.
        let revokedAt =
            history.latest.state == .expired || history.isGone ? history.notificationTimes(of: .revoked).first : nil
        let replaced = history.predecessor.flatMap { purchase.aliases[$0.id] }
        let creditEndedAt = purchase.entries.last { $0.key == replaced }?.cutOffAt
        var hasPaid = purchase.entries.contains { $0.earnsGrace && $0.cutOffAt == nil }
        for term in terms {
            let item = term.item
            let isListed = products.includes(term.item.product)
            let orderVoids = voids.filter { $0.order != nil && $0.order == item.order }
            let refundedAt = (orderVoids.map(\.voidedAt) + [term.isLast ? revokedAt : nil].compactMap { $0 }).min()
            // A term funded by proration credit is cut off when the payment that supplied the credit is refunded.
            let isFundedByCredit = item.isPaidWithCredit && term.start == history.startedAt
            let cutOffAt =
                refundedAt.map { term.isLast && history.replacedAt == nil ? min($0, term.end) : $0 }
                ?? creditEndedAt.flatMap { isFundedByCredit && $0 > term.start ? $0 : nil }
            var entry = LedgerEntry(
                source: source, start: term.start, term: .period(until: isListed ? term.end : term.start),
                cutOffAt: cutOffAt, earnsGrace: (hasPaid || !item.isFreeTrial) && !term.isEndUnverified,
                isSandbox: history.latest.isTest, key: purchase.makeEntryKey(order: item.order, of: item, in: history),
                products: [item.product] + [item.basePlan].compactMap { $0.map { "\(item.product):\($0)" } })
            hasPaid = hasPaid || !item.isFreeTrial && cutOffAt == nil
            if refundedAt != nil, let cutOffAt {
                let kind: PurchaseIncident.Kind = orderVoids.contains(where: \.isChargeback) ? .chargeback : .refund
                purchase.incidents.append(.init(kind, at: cutOffAt, reference: entry.key))
            }
            if !isListed {
                purchase.addUnlistedProduct(item.product)
                purchase.withholdTime(.term(.period(until: term.end)), of: entry)
            }
            if term.isLast, history.replacedAt == nil {
                if !isListed { purchase.problem = Self.describeUnlistedProduct(item.product) }
                entry.willRenew =
                    Self.applyRenewalState(after: term, key: entry.key, of: history, to: &purchase) && isListed
            }
            purchase.addEntry(entry, order: item.order)
        }
    }

    /// Returns whether Google will charge for the term's item again.
    private static func applyRenewalState(
        after term: PlayTerm, key: String?, of history: PlayTokenHistory, to purchase: inout Purchase
    )
        -> Bool
    {
        guard let item = history.latest.items.first(where: { $0.product == term.item.product }) else { return false }
        switch history.state {
        case .paused:
            purchase.incidents.append(.init(.pause, at: term.end, reference: key))
            purchase.renewsAt = history.latest.response["pausedStateContext"]?["autoResumeTime"]?.playTimestamp
            return false
        case .pastDue: purchase.incidents.append(.init(.declinedPayment, at: min(term.dueAt, term.end), reference: key))
        case .active, .trialing: break
        default: return false
        }
        guard item.renews, history.latest.state != .canceled else { return false }
        guard !item.awaitsPriceConsent else {
            purchase.incidents.append(.init(.priceRise, at: history.latest.timestamp, reference: key))
            return false
        }
        purchase.renewsAt = min(purchase.renewsAt ?? term.dueAt, term.dueAt)
        return true
    }

    private func addOneTimeEntries(of history: PlayTokenHistory, to purchase: inout Purchase) {
        guard let paidAt = history.startedAt else { return }
        let purchasedSnapshot = history.snapshots.last {
            $0.state == .purchased && $0.items.contains { $0.refundableQuantity > 0 }
        }
        let partialVoids = history.voids.filter(\.isPartial)
        let fullVoids = history.voids.filter { !$0.isPartial }
        let isRevoked =
            history.latest.state == .productCancelled || history.latest.items.allSatisfy { $0.refundableQuantity == 0 }
        let refundedAt = fullVoids.map(\.voidedAt).min() ?? (isRevoked ? history.latest.timestamp : nil)
        let order = history.snapshots.compactMap { $0.response["orderId"]?.string }.first
        for item in (purchasedSnapshot ?? history.latest).items {
            let term = oneTimeTerm(of: item)
            if term == nil { purchase.problem = describeItemProblems(for: [item]) }
            if !products.includes(item.product) { purchase.addUnlistedProduct(item.product) }
            let entry = LedgerEntry(
                source: source, start: paidAt, term: (purchasedSnapshot == nil ? nil : term) ?? .period(until: paidAt),
                cutOffAt: refundedAt, isSandbox: history.latest.isTest,
                key: purchase.makeEntryKey(order: order, of: item, in: history), products: [item.product])
            if products.term(of: item.product) == nil { purchase.withholdTime(.listedTerm, of: entry) }
            if let refundedAt {
                let kind: PurchaseIncident.Kind = fullVoids.contains(where: \.isChargeback) ? .chargeback : .refund
                purchase.incidents.append(.init(kind, at: refundedAt, reference: entry.key))
            } else if item.refundableQuantity < item.quantity {
                purchase.incidents.append(
                    .init(
                        .partialRefund, at: partialVoids.last?.voidedAt ?? history.latest.timestamp,
                        reference: entry.key))
            }
            purchase.addEntry(entry, order: order)
        }
    }

    /// Returns nil if `item` grants no time. Google does not report a rental's duration, so the product list must
    /// specify it.
    func oneTimeTerm(of item: PlaySnapshot.Item) -> LedgerEntry.Term? {
        let term = products.term(of: item.product, quantity: item.refundableQuantity)
        return item.isRental && term?.length == nil ? nil : term
    }

    /// Explains why `items` grant no time.
    func describeItemProblems(for items: [PlaySnapshot.Item]) -> String {
        guard let rental = items.first(where: \.isRental) else {
            return Self.describeUnlistedProduct(items.map(\.product).joined(separator: ", "))
        }
        return
            "A rental of \(rental.product) gives no time and is not acknowledged. Sell rentals as a separate product, "
            + "and list that in AIRMAIL_GOOGLE_PLAY_PRODUCTS with its length."
    }

    private static func describeUnlistedProduct(_ product: String) -> String {
        "The product \(product) gives no time and is not acknowledged. List it in AIRMAIL_GOOGLE_PLAY_PRODUCTS, with "
            + "its length if it is a one-time product."
    }
}

extension Purchase {
    fileprivate mutating func addUnlistedProduct(_ product: String) {
        if !unlistedProducts.contains(product) { unlistedProducts.append(product) }
    }

    /// Returns `order`, or a composite key if another item already uses it or it is nil, as with some promo code
    /// purchases.
    fileprivate func makeEntryKey(order: String?, of item: PlaySnapshot.Item, in history: PlayTokenHistory) -> String {
        if let order, references[order] == nil { return order }
        return [order, history.token.id, item.product].compactMap { $0 }.joined(separator: "/")
    }

    /// Appends `entry` and records its references. A renewal also gets the subscription's first order id, which the
    /// device continues to display.
    fileprivate mutating func addEntry(_ entry: LedgerEntry, order: String?) {
        entries.append(entry)
        guard let key = entry.key, let order else { return }
        references[key] = [order] + order.split(separator: "..").dropLast().map(String.init)
    }
}
