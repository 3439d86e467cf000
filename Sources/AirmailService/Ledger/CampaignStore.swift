import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `campaigns` table. A campaign grants free time to many accounts, as ledger entries that have the
/// campaign's name.
struct CampaignStore {
    let tx: Transaction

    /// Checks that `length` and `plan` match any earlier run of the campaign, and blocks its revocation until this
    /// transaction ends.
    func lockCampaign(_ name: String, length: TimeSpan, plan: String?, creating: Bool) throws {
        try tx.locks.checkOrderAndRecord(Lock(.purchase))
        if creating {
            try tx.execute(
                """
                INSERT INTO campaigns (name, length_seconds, created_at, plan)
                VALUES (\(name), \(length.seconds), \(tx.now), \(plan)) ON CONFLICT DO NOTHING
                """)
        }
        let found = try tx.query(
            "SELECT length_seconds, revoked_at IS NOT NULL, plan FROM campaigns WHERE name = \(name) FOR SHARE")
        guard let row = found.first else { return }
        if try row[1] {
            throw RequestError(
                .conflict, "campaign_revoked", "That campaign has been revoked. Choose a new campaign name.")
        }
        let existingLength = TimeSpan(seconds: try row[0])
        guard existingLength == length else {
            throw RequestError(
                .conflict, "campaign_differs",
                "That campaign grants \(existingLength). Use that length, or choose a new campaign name.")
        }
        let existingPlan: String? = try row[2]
        guard existingPlan == plan else {
            let grants = existingPlan.map { "the plan \($0)" } ?? "each account's own plan"
            throw RequestError(
                .conflict, "campaign_differs",
                "That campaign grants \(grants). Use that plan, or choose a new campaign name.")
        }
    }

    /// Marks the campaign as revoked. Waits for batches in progress, and makes later batches fail.
    func revokeCampaign(_ name: String) throws {
        try tx.locks.checkOrderAndRecord(Lock(.purchase))
        let found = try tx.query(
            "UPDATE campaigns SET revoked_at = coalesce(revoked_at, \(tx.now)) WHERE name = \(name)")
        guard found.affectedRowCount == 1 else {
            throw RequestError.notFound("No campaign has that name.").withCause(.unknownCampaign)
        }
    }

    func listCampaigns(_ page: PageRequest) throws -> CampaignList {
        let start = try page.parseCursor(as: Int.self)
        let found = try tx.query(
            """
            SELECT *, (SELECT count(*) FROM ledger_entries WHERE campaign = shown.name) AS granted
            FROM (SELECT * FROM campaigns
                  WHERE \(start == nil)
                     OR (created_at, position) < (SELECT created_at, position FROM campaigns WHERE position = \(start))
                  ORDER BY created_at DESC, position DESC \(page.limitClause)) AS shown
            ORDER BY created_at DESC, position DESC
            """)
        let (rows, cursor) = try page.paginateRows(found, by: "position", as: Int.self)
        let campaigns = try rows.map { row in
            CampaignSummary(
                name: try row["name"], length: try row["length_seconds"], granted: try row["granted"],
                createdAt: try row["created_at"], revokedAt: try row["revoked_at"], plan: try row["plan"])
        }
        return CampaignList(campaigns: campaigns, cursor: cursor)
    }

    func findUnknownAccounts(among ids: [ID<Account>]) throws -> [ID<Account>] {
        try Set(ids).subtracting(tx.fetchValues("SELECT id FROM accounts WHERE id = ANY(\(ids))")).sorted()
    }

    /// Returns the accounts in `ids` that have no grant from `campaignName`. The query groups by account because, with
    /// stale statistics, PostgreSQL would scan the whole campaign for each batch.
    func findAccounts(among ids: [ID<Account>], without campaignName: String) throws -> [ID<Account>] {
        let alreadyGranted: Set<ID<Account>> = try Set(
            tx.fetchValues(
                """
                SELECT account_id FROM ledger_entries WHERE account_id = ANY(\(ids))
                GROUP BY account_id HAVING bool_or(campaign = \(campaignName))
                """))
        return ids.filter { !alreadyGranted.contains($0) }
    }

    func countAccountsByState(_ ids: [ID<Account>]) throws -> AccountStateCounts {
        let row = try tx.query(
            """
            SELECT count(*) FILTER (WHERE \(try tx.accounts.makeStateCondition(.active))) AS active,
                   count(*) FILTER (WHERE \(try tx.accounts.makeStateCondition(.grace))) AS grace,
                   count(*) FILTER (WHERE \(try tx.accounts.makeStateCondition(.expired))) AS expired
            FROM accounts WHERE id = ANY(\(ids))
            """
        ).requireFirstRow()
        return AccountStateCounts(active: try row["active"], grace: try row["grace"], expired: try row["expired"])
    }

}

extension Transaction {
    var campaigns: CampaignStore { CampaignStore(tx: self) }
}
