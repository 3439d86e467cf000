import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `promo_codes` and `replayed_redemptions` tables.
struct PromoCodeStore {
    let tx: Transaction

    static let accountTable = AccountTable("replayed_redemptions", .keep, export: nil)

    /// Inserts the issued codes. `macs` holds each code's MAC, in the same order.
    func insertCodes(
        _ issuedCodes: IssuedPromoCodes, macs: [[UInt8]], on terms: NewPromoCodes, by staffMember: Operator
    )
        throws
    {
        let label = try terms.label.map { try Label($0, field: "label").text }
        if let label { try tx.secretScanner.checkHasNoSecret(label, field: "label") }
        let inserted = try tx.query(
            """
            INSERT INTO promo_codes (id, code_mac, batch_id, length_seconds, uses, created_at, created_by, expires_at,
                                     is_chosen, label, plan)
            SELECT unnest(\(issuedCodes.codeIds)), unnest(\(macs)), \(issuedCodes.batchId), \(terms.length),
                   \(terms.uses ?? 1), \(tx.now), \(staffMember.name), \(terms.expiresAt), \(terms.code != nil), \(label),
                   \(try tx.plans.lockPlan(terms.plan))
            ON CONFLICT (code_mac) DO NOTHING
            """)
        guard inserted.affectedRowCount == macs.count else { throw RequestError.promoCodeTaken }
    }

    func decodeDetail(_ row: Row) throws -> PromoCodeDetail {
        let uses: Int = try row["uses"]
        let used: Int = try row["used"]
        let status = PromoCodeDetail.Status(
            isDisabled: try row["disabled_at"] as Instant? != nil, usesLeft: uses - used,
            expiresAt: try row["expires_at"], at: tx.now)
        return PromoCodeDetail(
            codeId: try row["id"], batchId: try row["batch_id"], status: status, length: try row["length_seconds"],
            uses: uses, used: used, createdAt: try row["created_at"], createdBy: try row["created_by"],
            expiresAt: try row["expires_at"], label: try row["label"], plan: try row["plan"])
    }

    /// Returns the normalized code to look up. If all stored codes are generated rather than operator-chosen, a wrong
    /// length is reported as a typing error and does not count against the rate limit on incorrect codes.
    func normalizeCode(_ input: PromoCode) throws -> PromoCode {
        if let chosen = input.normalizedCustomCode,
            try !tx.query("SELECT FROM promo_codes WHERE is_chosen LIMIT 1").isEmpty
        {
            return chosen
        }
        return try input.validateCode(as: "promo code")
    }

    /// - Parameter code: A code normalized by `normalizeCode`.
    func fetchCode(_ code: PromoCode, locking: Bool) throws -> PromoCodeDetail? {
        if locking { try tx.locks.checkOrderAndRecord(Lock(.promoCode)) }
        let lockClause: SQL = locking ? "FOR NO KEY UPDATE" : ""
        return try tx.query(
            "SELECT * FROM promo_codes WHERE code_mac = \(tx.keyring.computeMAC(of: code)) \(lockClause)"
        )
        .first.map(decodeDetail)
    }

    /// Grants the code's time to `account`, and returns the response that `makeResponse` builds for the grant.
    ///
    /// The use is counted by the last statement, which travels with the commit, so that concurrent redemptions do not
    /// wait for each other's round trips. If `code` was read without a lock and has since been used up or disabled, the
    /// transaction fails with an error for which `isStaleCodeError` is true.
    func redeemCode<Response>(
        _ code: PromoCodeDetail, for account: LockedAccount, makeResponse: (ID<EntryDetail>) throws -> Response
    ) throws -> Response {
        let previousRedemptions = try tx.enqueue(
            """
            SELECT FROM ledger_entries WHERE promo_code_id = \(code.codeId) AND account_id = \(account.id)
            UNION ALL SELECT FROM replayed_redemptions WHERE promo_code_id = \(code.codeId) AND account_id = \(account.id)
            """)
        let plan = try code.plan ?? tx.plans.fetchInheritedPlan(of: account)
        guard try tx.wait(for: previousRedemptions).isEmpty else { throw RequestError.promoAlreadyRedeemed }
        try code.status.checkOpen()
        let grantId = try tx.ledger.grantTime(
            .credit(TimeSpan(seconds: code.length)), plan: plan, to: account, cause: .promoCode, code: code.codeId)
        let response = try makeResponse(grantId)
        try tx.locks.checkOrderAndRecord(Lock(.promoCode))
        // The constraint `used <= uses` rejects a use past the limit, and any use of a disabled code.
        try tx.execute(
            "UPDATE promo_codes SET used = 1 + CASE WHEN disabled_at IS NULL THEN used ELSE uses END WHERE id = \(code.codeId)"
        )
        return response
    }

    static func isStaleCodeError(_ error: any Error) -> Bool {
        let checkViolationSQLState = "23514"
        return (error as? PostgresError)?.sqlState == checkViolationSQLState
    }

    /// Records a redemption that a restored backup lacks, and returns the code's duration and plan. Returns nil if the
    /// redemption was already replayed, or if the code is newer than the backup.
    func replayRedemption(of code: ID<PromoCodeDetail>, by account: ID<Account>) throws -> (
        length: TimeSpan, plan: String?
    )? {
        try tx.locks.checkOrderAndRecord(Lock(.promoCode))
        return try tx.query(
            """
            WITH counted AS (
                INSERT INTO replayed_redemptions SELECT id, \(account) FROM promo_codes WHERE id = \(code)
                ON CONFLICT DO NOTHING RETURNING promo_code_id)
            UPDATE promo_codes SET used = least(uses, used + 1) FROM counted WHERE id = promo_code_id
            RETURNING length_seconds, plan
            """
        ).first.map { (TimeSpan(seconds: try $0[0]), try $0[1]) }
    }

    /// Disables the selected codes, and returns how many were still enabled.
    func disableCodes(_ selector: PromoCodeSelector) throws -> Int {
        let id = try resolveCodeOrBatchId(selector)
        return try tx.query(
            "UPDATE promo_codes SET disabled_at = \(tx.now) WHERE (id = \(id) OR batch_id = \(id)) AND disabled_at IS NULL"
        ).affectedRowCount
    }

    private func resolveCodeOrBatchId(_ selector: PromoCodeSelector) throws -> ID<PromoCodeDetail> {
        if let code = selector.code, selector.id == nil {
            guard let found = try fetchCode(normalizeCode(code), locking: true) else { throw RequestError.promoUnknown }
            return found.codeId
        }
        guard selector.code == nil, let range = selector.id.flatMap(IDPrefix.init)?.range(of: PromoCodeDetail.self)
        else {
            throw RequestError.invalidField(
                "id", "must be an id or its first 8 or more characters, unless code is given")
        }
        let rangePredicate: SQL = "BETWEEN \(range.lowerBound) AND \(range.upperBound)"
        let ids: [ID<PromoCodeDetail>] = try tx.fetchValues(
            """
            SELECT id FROM promo_codes WHERE id \(rangePredicate)
            UNION SELECT batch_id FROM promo_codes WHERE batch_id \(rangePredicate)
            """)
        guard let id = ids.first else {
            throw RequestError.notFound("No promo code or batch has that id.").withCause(.unknownPromoCode)
        }
        guard ids.count == 1 else {
            throw RequestError(
                .conflict, "ambiguous_id", "More than one code or batch starts that way. Give more of the id.")
        }
        return id
    }

}

extension Transaction {
    var promoCodes: PromoCodeStore { PromoCodeStore(tx: self) }
}
