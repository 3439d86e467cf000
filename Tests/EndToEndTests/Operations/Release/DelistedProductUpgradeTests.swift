import TestSupport
import Testing

@Suite struct DelistedProductUpgradeTests {
    /// Upgrades the dump of `release`, derives every purchase again, and returns the ledger entries that grant time.
    private func fetchDerivedEntries(of release: Release, overrides: [String: String]) async throws -> Set<Substring> {
        var entries: Set<Substring> = []
        try await UpgradeFixture.with(release, overrides: overrides.merging(["AIRMAIL_SWEEP_EVERY": "1s"]) { $1 }) {
            let database = $0.airmail.database
            // The migration skips one-time purchases, which any later message derives again.
            try await database.executeSQL("UPDATE purchases SET state = NULL")
            let airmail = $0.airmail
            try await waitUntil("every purchase is derived") {
                try await airmail.advanceClock("20min")
                return try await database.executeSQL("SELECT count(*) FROM purchases WHERE state IS NULL") == "0"
            }
            entries = try await Set(
                database.executeSQL(
                    """
                    SELECT source, purchase, key, account_id, ends_at, length_seconds, ended_at FROM ledger_entries
                    WHERE purchase IS NOT NULL AND ends_at IS DISTINCT FROM starts_at
                    """
                ).split(separator: "\n"))
        }
        return entries
    }

    @Test func upgradeKeepsTimeOfDelistedProducts() async throws {
        let release = try #require(Release.all.first { $0.commit == "3d98b4d" })
        let overrides = [
            "AIRMAIL_APP_STORE_PRODUCTS": "other", "AIRMAIL_GOOGLE_PLAY_PRODUCTS": "other",
            "AIRMAIL_STRIPE_PRODUCTS": "price_other",
        ]
        let expectedEntries = try await fetchDerivedEntries(of: release, overrides: [:])
        let entries = try await fetchDerivedEntries(of: release, overrides: overrides)
        let sources = Set(expectedEntries.map { $0.prefix { $0 != "|" } })
        #expect(sources.isSuperset(of: ["app_store", "google_play", "stripe"]))
        #expect(entries.symmetricDifference(expectedEntries).sorted() == [])
    }
}
