import TestSupport
import Testing

/// Imports random RevenueCat customers, with and without the optional columns that identify individual payments.
@Suite struct ImportPropertyTests {
    private struct CustomerHistory {
        var rows: [[String: String]] = []
        /// The last day that was paid for and not refunded.
        var paidUntil = Int.min
        var renews = false
    }

    private static let optionalColumns = ["original_store_transaction_id", "store_transaction_id", "start_time"]
    private static let requiredColumns = [
        "rc_original_app_user_id", "store", "product_identifier", "end_time", "is_auto_renewable",
        "unsubscribe_detected_at", "refunded_at", "updated_at",
    ]

    /// Generates one to three subscriptions, each renewing, cancelled or refunded. Only `original_store_transaction_id`
    /// distinguishes two subscriptions to the same product.
    private func makeHistory(
        of userIndex: Int, repeatsProducts: Bool, in fixture: ImportFixture, using random: inout SeededRandom
    ) -> CustomerHistory {
        var history = CustomerHistory()
        for number in 0..<Int.random(in: 1...3, using: &random) {
            let store = Bool.random(using: &random) ? "app_store" : "amazon"
            let product = repeatsProducts ? Int.random(in: 0...1, using: &random) : number
            let length = product == 0 ? 30 : 365
            let latestStart = -Int.random(in: 3...50, using: &random)
            let finalState = Int.random(in: 0...2, using: &random)
            let originalID = userIndex * 100 + number * 10
            let count = Int.random(in: 1...3, using: &random)
            for periodsAgo in 0..<count {
                let start = latestStart - periodsAgo * length
                let isRefunded = periodsAgo == 0 && finalState == 2
                history.rows.append([
                    "rc_original_app_user_id": "user\(userIndex)", "store": store, "product_identifier": "p\(product)",
                    "original_store_transaction_id": "\(originalID)",
                    "store_transaction_id": "\(originalID + count - 1 - periodsAgo)",
                    "start_time": "\(fixture.timestamp(day: start) + number)",
                    "end_time": "\(fixture.timestamp(day: start + length) + number)",
                    "is_auto_renewable": "true",
                    "unsubscribe_detected_at": periodsAgo == 0 && finalState > 0
                        ? "\(fixture.timestamp(day: -2))" : "",
                    "refunded_at": isRefunded ? "\(fixture.timestamp(day: -2))" : "",
                    "updated_at": "\(fixture.timestamp(day: -1) - Int.random(in: 0...3, using: &random))",
                ])
                if !isRefunded { history.paidUntil = max(history.paidUntil, start + length) }
            }
            history.renews = history.renews || finalState == 0
        }
        return history
    }

    @Test(arguments: 0..<8)
    func importPreservesPaidTimeAndRenewingAccounts(seed: Int) async throws {
        try await ImportFixture.with { importer in
            var random = SeededRandom(seed: UInt64(seed))
            let columns =
                Self.requiredColumns
                + Self.optionalColumns.indices.filter { seed >> $0 & 1 == 1 }.map { Self.optionalColumns[$0] }
            let histories = (1...40).map {
                makeHistory(
                    of: $0, repeatsProducts: columns.contains(Self.optionalColumns[0]), in: importer, using: &random)
            }
            let rows = histories.flatMap(\.rows).shuffled(using: &random)
            let file =
                [columns.joined(separator: ",")]
                + rows.map { row in columns.compactMap { row[$0] }.joined(separator: ",") }
            try await importer.runImport(file)
            #expect(try await importer.runImport(file) == [0, 0, histories.count])

            for (user, history) in zip(1..., histories) where history.paidUntil > 0 {
                let end = try await importer.fetchSubscription(of: "user\(user)")["expires_at"].int
                #expect(end >= importer.timestamp(day: history.paidUntil), "\(history)")
            }
            _ = try await importer.runSweeps(after: "1h", "600d", "40d")
            for (user, history) in zip(1..., histories) where history.renews {
                #expect(try await importer.requestInvitation(for: "user\(user)").status == 201, "\(history)")
            }
            // Without this check, an implementation that never removes an account would pass.
            #expect(try await importer.countRows("accounts WHERE removed_at IS NOT NULL") != 0)
        }
    }
}
