import AirmailService
import Postgres

extension WriteProbeResult {
    var check: Check {
        switch self {
        case .writable:
            return .ok("writes", "The database allocated disk space for a test write, and committed it.")
        case .missingPrivileges(let tables):
            return .failed(
                "writes", "This database role lacks INSERT, UPDATE or DELETE on: \(tables.joined(separator: ", ")).",
                "Grant them as the database's owner. Deploy/postgres/server-role.sql does so for airmail_server.")
        case .failed(let error):
            let diskFull = "53100"
            let lockNotAvailable = "55P03"
            let advice =
                switch error.sqlState {
                case diskFull: "Free or add disk space on the database server."
                case lockNotAvailable: "Find the session that holds a table lock in pg_locks, and end it."
                default: "Read PostgreSQL's log, and check its disk, its standbys and pg_stat_activity."
                }
            return .failed("writes", "A test write failed, so changes such as revocations can fail: \(error).", advice)
        }
    }
}
