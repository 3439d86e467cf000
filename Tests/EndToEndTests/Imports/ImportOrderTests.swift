import TestSupport
import Testing

/// Writes random customers' histories as overlapping exports, and imports them in several orders with repetitions.
@Suite struct ImportOrderTests {
    private struct History {
        /// Every version of every transaction, as export rows.
        var rows: [String] = []
        /// The expected ledger, in the format of `ledgerQuery`.
        var entries: [String] = []
    }

    private static let header =
        "rc_original_app_user_id,store,product_identifier,original_store_transaction_id,store_transaction_id,"
        + "start_time,end_time,is_auto_renewable,entitlement_identifiers,is_trial_period,ownership_type,refunded_at,"
        + "unsubscribe_detected_at,updated_at"

    private static let ledgerQuery = """
        SELECT string_agg(concat_ws(' ', products[1], unix_seconds(starts_at), coalesce(unix_seconds(ends_at), 0),
                                    coalesce(unix_seconds(ended_at), 0), earns_grace::text, is_unpaid::text,
                                    will_renew::text, account_id), ',')
        FROM ledger_entries
        """

    /// Generates up to three purchases: subscriptions, lifetime products or tips. A subscription may start with a
    /// trial, be family-shared or pass to the next customer. A payment may have outdated versions.
    private func makeHistory(customerCount: Int, now: Int, using random: inout SeededRandom) -> History {
        var history = History()
        for purchase in 0..<customerCount * 3 where purchase % 3 == 0 || Bool.random(using: &random) {
            var customer = purchase / 3
            let store = Bool.random(using: &random) ? "app_store" : "amazon"
            let prefix = "\(store),p\(purchase),\(purchase * 100 + 1000)"
            let firstStart = now - Int.random(in: 5...400, using: &random) * 86400
            if Int.random(in: 0..<4, using: &random) == 0 {
                let isTip = Bool.random(using: &random)
                history.rows.append(
                    "user\(customer),\(prefix),\(purchase * 100 + 1000),\(firstStart),,false,\(isTip ? "" : "pro"),false,PURCHASED,,,\(firstStart)"
                )
                if !isTip { history.entries.append("p\(purchase) \(firstStart) 0 0 true false false user\(customer)") }
                continue
            }
            let count = Int.random(in: 1...(now - firstStart) / (30 * 86400) + 1, using: &random)
            let hasTrial = Bool.random(using: &random)
            let isShared = Int.random(in: 0..<5, using: &random) == 0
            let transferIndex = store == "app_store" ? Int.random(in: 1...30, using: &random) : 0
            for index in 0..<count {
                if index == transferIndex, index > 0 { customer = (customer + 1) % customerCount }
                let (start, end) = (firstStart + index * 30 * 86400, firstStart + (index + 1) * 30 * 86400)
                let isTrial = hasTrial && index == 0 && !isShared
                var (refundedAt, isCancelled) = (0, false)
                for version in 0..<Int.random(in: 1...3, using: &random) {
                    refundedAt = Int.random(in: 0..<4, using: &random) == 0 ? start + 60 : 0
                    isCancelled = Bool.random(using: &random)
                    let cells = [
                        "user\(customer)", prefix, "\(purchase * 100 + 1000 + index)", "\(start)", "\(end)", "true",
                        "pro",
                        "\(isTrial)", isShared ? "FAMILY_SHARED" : "PURCHASED", refundedAt == 0 ? "" : "\(refundedAt)",
                        isCancelled ? "\(start)" : "", "\(start + 100 + version)",
                    ]
                    history.rows.append(cells.joined(separator: ","))
                }
                let renews = index == count - 1 && !isCancelled
                history.entries.append(
                    "p\(purchase) \(start) \(end) \(refundedAt) \(!isTrial) \(isShared) \(renews) user\(customer)")
            }
        }
        return history
    }

    @Test(arguments: 0..<3, 0..<3)
    func everyOrderAndRepetitionGivesTheGeneratedLedger(historySeed: Int, orderSeed: Int) async throws {
        try await ImportFixture.with { importer in
            let customerCount = 15
            var random = SeededRandom(seed: UInt64(historySeed))
            let history = makeHistory(customerCount: customerCount, now: importer.timestamp(day: 0), using: &random)
            var files = [[String]](repeating: [], count: 4)
            for row in history.rows {
                for index in files.indices.shuffled(using: &random).prefix(Int.random(in: 1...2, using: &random)) {
                    files[index].append(row)
                }
            }
            var order = SeededRandom(seed: UInt64(100 + orderSeed))
            for file in (files + files.shuffled(using: &order).prefix(2)).shuffled(using: &order) {
                try await importer.runImport([Self.header] + file.shuffled(using: &order))
            }

            var ledger = try await importer.airmail.database.executeSQL(Self.ledgerQuery)
            for customer in 0..<customerCount {
                ledger.replace(try await importer.fetchAccountID(of: "user\(customer)"), with: "user\(customer)")
            }
            let entries = ledger.split(separator: ",").map(String.init)
            #expect(Set(entries).symmetricDifference(history.entries).sorted() == [])
            #expect(entries.count == history.entries.count)
        }
    }
}
