import Postgres

/// A table with an `account_id` column, and how account removal and export handle its rows.
///
/// Each store declares its tables, and `all` lists them. A test compares `all` with the schema.
struct AccountTable: Sendable {
    enum RemovalAction {
        case delete
        /// The rows are kept, and the SQL assignments clear their personal data.
        case clearColumns(SQL)
        /// The rows contain no personal text and are kept unchanged.
        case keep
    }

    /// How a table is exported. The select list excludes secrets and their hashes, and formats times as Unix seconds.
    /// An export with staff records includes every selected column; other exports include only what
    /// `MemberExportFilter` allows.
    struct ExportDefinition {
        let title: String
        let columns: SQL
        let order: SQL
    }

    /// All account tables in removal order: each table precedes the tables that it references.
    static let all: [AccountTable] = [
        [
            SavedResponseStore.accountTable, DeviceStore.accountTable, InvitationStore.accountTable,
            NoticeStore.accountTable, ExternalIDStore.accountTable, MemberStore.accountTable,
            ErasureRequestStore.accountTable, PasskeyStore.accountTable,
        ],
        [
            SupportCodeStore.accountTable, RecoveryKeyStore.accountTable, RecoveryKeyStore.archivedKeysTable,
            CaseStore.accountTable,
        ], FactStore.accountTables,
        [LedgerStore.accountTable, PaymentReferenceStore.accountTable, ManualPaymentStore.accountTable],
        PurchaseStore.accountTables, ImportRecordStore.accountTables, EventStore.accountTables,
        ReportMetricStore.accountTables, [InvalidationLogStore.accountTable],
        [RemovalStore.accountTable, PromoCodeStore.accountTable],
    ].flatMap { $0 }

    let name: StaticString
    let removalAction: RemovalAction
    /// The export definition, or nil if the table holds only secrets or its rows are exported with another table's.
    let export: ExportDefinition?

    var sql: SQL { SQL(stringLiteral: name) }

    init(_ name: StaticString, _ removalAction: RemovalAction, export: ExportDefinition?) {
        self.name = name
        self.removalAction = removalAction
        self.export = export
    }
}
