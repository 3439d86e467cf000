import AirmailDomain
import AirmailWire
import Postgres

extension Subscription.Source: PostgresValue {}

extension LedgerEntry {
    static let columns: SQL = """
        ledger_entries.id, source, starts_at, ends_at, ledger_entries.length_seconds, ended_at, earns_grace,
        ledger_entries.will_renew, is_sandbox, ledger_entries.key, ledger_entries.position, ledger_entries.products,
        ledger_entries.plan, is_unpaid
        """

    /// Decodes a row that starts with `columns`. Columns are read by index because a campaign decodes millions of rows.
    init(_ row: Row) throws {
        self.init(
            id: try row[0], source: try row[1], start: try row[2], term: Term(until: try row[3], seconds: try row[4]),
            cutOffAt: try row[5], earnsGrace: try row[6], willRenew: try row[7], isSandbox: try row[8], key: try row[9],
            position: try row[10], products: try row.decodeArray(11), plan: try row[12])
        isUnpaid = try row[13]
    }
}

extension LedgerEntry.Term {
    init(until: Instant?, seconds: Int?) {
        self = seconds.map { .credit(TimeSpan(seconds: $0)) } ?? .period(until: until)
    }
}
