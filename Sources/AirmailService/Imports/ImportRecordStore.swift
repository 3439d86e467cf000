import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

extension ImportedRow.Origin: PostgresValue {}
extension ImportedRow.Kind: PostgresValue {}
extension ImportRecord.Decision: PostgresValue {}

/// A reason to keep an imported account that its ledger does not show.
struct ImportReview {
    enum Kind: String, PostgresValue {
        /// The product `subject` may give access forever.
        case unknownProduct = "unknown_product"
        /// The open purchase `subject` is linked to another account.
        case sharedSubscription = "shared_subscription"
        /// The same through Family Sharing, which needs no decision.
        case familyMember = "family_member"
    }

    let account: ID<Account>
    let kind: Kind
    let source: Subscription.Source
    let subject: String
}

/// Owns `import_records`, which is append-only, and `import_reviews`.
struct ImportRecordStore {
    let tx: Transaction

    /// The export omits `subscription`, which can be a Google Play purchase token.
    static let accountTables = [
        AccountTable(
            "import_records", .keep,
            export: .init(
                title: "imported_payments",
                columns: """
                    store, payment, product, kind, unix_seconds(starts_at) AS starts_at, unix_seconds(ends_at) AS ends_at,
                    unix_seconds(refunded_at) AS refunded_at, unix_seconds(stated_at) AS stated_at, amount_micros,
                    currency, decision
                    """, order: "position")),
        AccountTable("import_reviews", .delete, export: nil),
    ]

    private static let columns: SQL = """
        account_id, recorded_at, decision, purchase, origin, store, subscription, payment, renewal_number, stated_at,
        product, plan, starts_at, ends_at, refunded_at, is_forever, is_auto_renewable, renews, has_entitlement, kind,
        amount_micros, currency
        """

    func fetchRecords(of accounts: [ID<Account>]) throws -> [ID<Account>: [ImportRecord]] {
        guard !accounts.isEmpty else { return [:] }
        var records: [ID<Account>: [ImportRecord]] = [:]
        for row in try tx.memoized.query(
            "SELECT \(Self.columns), position FROM import_records WHERE account_id = ANY(\(accounts))")
        {
            var statement = ImportedRow(line: 0, origin: try row[4], customer: "")
            statement.store = try row[5]
            statement.subscription = try row[6]
            statement.payment = try row[7]
            statement.renewalNumber = try row[8]
            statement.statedAt = try row[9]
            statement.product = try row[10]
            statement.plan = try row[11]
            statement.startsAt = try row[12]
            statement.endsAt = try row[13]
            statement.refundedAt = try row[14]
            statement.isForever = try row[15]
            statement.isAutoRenewable = try row[16]
            statement.renews = try row[17]
            statement.hasEntitlement = try row[18]
            statement.kind = try row[19]
            statement.amountMicros = try row[20]
            statement.currency = try row[21]
            var record = ImportRecord(statement, purchase: try row[3], recordedAt: try row[1])
            record.decision = try row[2]
            record.position = try row[22]
            records[try row[0], default: []].append(record)
        }
        return records
    }

    /// Derives the payments of one account's `records` under the configured product settings.
    func derivePayments(from records: [ImportRecord]) -> [ImportedPayment] {
        ImportedPayment.derivePayments(from: records) {
            tx.providers.findProvider(for: $0)?.classifyProduct($1) ?? .unknown
        }
    }

    /// Appends records in order. The caller holds the import lock, and the locks of their purchases and accounts.
    func appendRecords(_ items: [(account: ID<Account>, record: ImportRecord)]) throws {
        guard !items.isEmpty else { return }
        let records = items.map(\.record)
        let rows = records.map(\.statement)
        try tx.execute(
            """
            INSERT INTO import_records (\(Self.columns))
            SELECT * FROM unnest(
                \(items.map(\.account)), \(records.map(\.recordedAt)), \(nullable: records.map(\.decision)),
                \(nullable: records.map(\.purchase)), \(rows.map(\.origin)), \(nullable: rows.map(\.store)),
                \(nullable: rows.map(\.subscription)), \(nullable: rows.map(\.payment)),
                \(nullable: rows.map(\.renewalNumber)), \(nullable: rows.map(\.statedAt)), \(nullable: rows.map(\.product)),
                \(nullable: rows.map(\.plan)), \(nullable: rows.map(\.startsAt)), \(nullable: rows.map(\.endsAt)),
                \(nullable: rows.map(\.refundedAt)), \(nullable: rows.map(\.isForever)),
                \(nullable: rows.map(\.isAutoRenewable)), \(nullable: rows.map(\.renews)),
                \(nullable: rows.map(\.hasEntitlement)), \(nullable: rows.map(\.kind)),
                \(nullable: rows.map(\.amountMicros)), \(nullable: rows.map(\.currency)))
            """)
    }

    /// Replaces the reviews of `accounts` that are about a product or one of `purchaseIds`. A review that remains
    /// keeps its date.
    func replaceReviews(of accounts: [ID<Account>], about purchaseIds: [String], with reviews: [ImportReview]) throws {
        guard !accounts.isEmpty else { return }
        try tx.execute(
            """
            WITH new AS (
                SELECT * FROM unnest(\(reviews.map(\.account)), \(reviews.map(\.kind)), \(reviews.map(\.source)),
                                     \(reviews.map(\.subject)))),
            obsolete AS (
                DELETE FROM import_reviews
                WHERE account_id = ANY(\(accounts)) AND (kind = 'unknown_product' OR subject = ANY(\(purchaseIds)))
                  AND (account_id, kind, source, subject) NOT IN (TABLE new))
            INSERT INTO import_reviews SELECT *, \(tx.now) FROM new ON CONFLICT DO NOTHING
            """)
    }
}

extension Transaction {
    var importRecords: ImportRecordStore { ImportRecordStore(tx: self) }
}

extension ImportRecord {
    var purchaseReference: PurchaseReference? { purchase.map { PurchaseReference(source: statement.source, id: $0) } }
}
