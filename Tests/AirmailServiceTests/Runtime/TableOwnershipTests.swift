import Foundation
import TestSupport
import Testing

/// Checks the sources against the table ownership list in docs/architecture.md.
struct TableOwnershipTests {
    private static func readFile(_ path: String) throws -> String {
        try String(contentsOfFile: "\(TestPaths.repositoryRoot)/\(path)", encoding: .utf8)
    }

    private static func listSourceFiles(in directory: String) throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: "\(TestPaths.repositoryRoot)/\(directory)")
            .filter { $0.hasSuffix(".swift") || $0.hasSuffix(".sql") }
    }

    /// Maps each table to the path prefixes of the files that may write to it.
    private let owners: [String: [String]]

    init() throws {
        let rows = try Self.readFile("docs/architecture.md").matches(
            of: /\n\| (\w+) \| [^|]+ \| (`[^|]+) \| (`[^|]+) \|/)
        func parseNames(_ cell: Substring) -> [String] { cell.matches(of: /`(\w+)`/).map { String($0.1) } }
        owners = Dictionary(
            uniqueKeysWithValues: rows.flatMap { row in
                parseNames(row.3).map { table in (table, parseNames(row.2).map { "\(row.1)/\($0)" }) }
            })
    }

    @Test func everyTableHasDocumentedOwner() throws {
        let tables = try Self.listSourceFiles(in: "Migrations").flatMap {
            try Self.readFile("Migrations/\($0)").matches(of: /CREATE TABLE (\w+)/).map { String($0.1) }
        }
        let droppedTables = try Self.listSourceFiles(in: "Migrations").flatMap {
            try Self.readFile("Migrations/\($0)").matches(of: /DROP TABLE (\w+)/).map { String($0.1) }
        }
        #expect(Set(tables + ["schema_migrations"]).subtracting(droppedTables).symmetricDifference(owners.keys) == [])
    }

    @Test func tablesAreWrittenOnlyByOwners() throws {
        var writeCount = 0
        for file in try Self.listSourceFiles(in: "Sources/AirmailService") {
            let statements = try Self.readFile("Sources/AirmailService/\(file)")
                .matches(of: /(?:INSERT INTO|DELETE FROM|UPDATE)\s+([a-z_]+)/)
            for table in statements.map({ String($0.1) }) {
                #expect(owners[table]?.contains(where: file.hasPrefix) == true, "\(file) writes \(table)")
                writeCount += 1
            }
        }
        #expect(writeCount > owners.count)
    }
}
