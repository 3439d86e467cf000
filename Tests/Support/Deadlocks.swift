import EmbeddedPostgres
import Foundation

extension EmbeddedCluster {
    /// The `log_line_prefix` setting, which starts each log line with the SQLSTATE and the database name.
    static let logPrefix = "%e %d "

    /// Returns the deadlock log lines for `database`, or for all databases if `database` is nil.
    ///
    /// The log is reliable because PostgreSQL logs a deadlock before it reports the error to the client. In contrast,
    /// `pg_stat_database` is updated late, and Airmail's deadlock counter is lost when the server exits.
    package func readDeadlockLogLines(in database: String? = nil) throws -> [String] {
        let linePrefix = Array("40P01 \(database.map { "\($0) " } ?? "")".utf8)
        return try [UInt8](Data(contentsOf: URL(filePath: logFile))).split(separator: UInt8(ascii: "\n"))
            .filter { $0.starts(with: linePrefix) }.map { String(decoding: $0, as: UTF8.self) }
    }

    /// Throws if PostgreSQL logged a deadlock. The server retries deadlocked transactions, which would otherwise hide
    /// lock ordering bugs.
    func requireNoDeadlock(in database: String? = nil) throws {
        let lines = try readDeadlockLogLines(in: database)
        guard lines.isEmpty else {
            throw TestSupportError("PostgreSQL saw a deadlock:\n\(lines.joined(separator: "\n"))")
        }
    }
}
