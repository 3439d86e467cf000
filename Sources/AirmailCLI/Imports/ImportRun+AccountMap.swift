import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit
import EmbeddedPostgres
import Foundation

extension ImportRun {
    /// Writes a CSV that maps each external id to its account id, atomically and with owner-only permissions.
    ///
    /// The accounts are looked up with a dry run after the import, because a later row can move an anonymous id to
    /// another account.
    func writeAccountMap(to path: String) async throws {
        let temporaryPath = "\(path).\(UUID().uuidString)"
        defer { unlink(temporaryPath) }
        let file = try FileHandle.openPrivateFile(temporaryPath, O_WRONLY | O_CREAT | O_EXCL)
        let header = Data("external_id,account_id\n".utf8)
        try file.write(contentsOf: header)
        var writtenIDHashes = Set<Int>()
        try await sendRows(to: Admin.dryRunImport, reason: nil) { row in
            var lookup = ImportedRow(line: row.line, origin: row.origin, customer: row.customer)
            lookup.alias = row.alias
            return lookup
        } handleResult: { rows, result in
            let aliasConflicts = Set(result.findings.filter { $0.cause == .aliasInUse }.map(\.index))
            let entries = rows.indices.filter { [.updated, .unchanged].contains(result.outcomes[$0]) }.flatMap {
                index in
                rows[index].selectMappedIDs(hasAliasConflict: aliasConflicts.contains(index))
                    .filter { writtenIDHashes.insert(ExternalID($0).hashValue).inserted }
                    .map { (id: $0, account: result.accountIds[index]) }
            }
            let csv = StyledText(
                csv: entries, [CSVField("external_id") { $0.id }, CSVField("account_id") { $0.account }])
            try file.write(contentsOf: Data((csv.plain + "\n").utf8).dropFirst(header.count))
        }
        try file.synchronize()
        guard rename(temporaryPath, path) == 0 else {
            throw CommandError("failed", "Cannot write \(path): \(String(cString: strerror(errno))).")
        }
    }
}

extension ImportedRow {
    /// Returns the customer's login and anonymous id. A second login is omitted, because it may be another person's.
    fileprivate func selectMappedIDs(hasAliasConflict: Bool) -> [String] {
        guard let alias else { return [customer] }
        let ids =
            ExternalID(customer).isAnonymous && !ExternalID(alias).isAnonymous ? [alias, customer] : [customer, alias]
        return ExternalID(ids[1]).isAnonymous && !hasAliasConflict ? ids : [ids[0]]
    }
}
