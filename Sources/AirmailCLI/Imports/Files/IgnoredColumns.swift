import AirmailWire
import CommandLineKit
import TabularFile

/// The columns of a custom table that the import does not read. One of them may be a misnamed `expires_at`.
struct IgnoredColumns {
    private static let maxSampleCount = 20
    /// The years 2014 to 2039. Other numbers are more likely to be IDs or phone numbers than Unix times.
    private static let plausibleUnixTimes = 1_400_000_000...2_200_000_000

    private var columns: [(index: Int, title: String, samples: [String])]

    init(of table: ImportTable) {
        columns = table.header.cells.enumerated().filter { !table.columnIndexes.values.contains($0.offset) }
            .map { ($0, String(cell: $1) ?? "", []) }
    }

    var titles: [String] { columns.map(\.title).filter { !$0.isEmpty } }

    /// Keeps each column's first cells that contain a digit.
    mutating func sampleCells(of row: RowReader.Row) {
        for (position, column) in columns.enumerated() where column.samples.count < Self.maxSampleCount {
            guard let cell = row.cells.dropFirst(column.index).first, cell.count <= 80, cell.contains(where: \.isDigit),
                let text = String(cell: cell)
            else { continue }
            columns[position].samples.append(text)
        }
    }

    /// Throws if most of a column's sampled cells are dates.
    func checkNoDateColumn() throws {
        let names = columns.filter { $0.samples.count(where: Self.isDate) * 2 > $0.samples.count }
            .map { "\($0.index + 1) ('\($0.title.prefix(48))')" }
        guard !names.isEmpty else { return }
        throw CommandError.unreadableFile(
            "No row has an expires_at, so every customer would be read-only, and the dates in column "
                + "\(names.joined(separator: " and ")) would be ignored. Rename the column that holds the end of access "
                + "to expires_at. If there is none, delete the ignored date columns.")
    }

    private static func isDate(_ text: String) -> Bool {
        if Double(text) != nil {
            return Instant(exported: text, .startOfDay).map { plausibleUnixTimes.contains($0.seconds) } == true
        }
        // The pattern also matches dates that are too ambiguous to parse.
        return text.prefixMatch(of: /'?[0-9]{1,4}([-.\/]) ?([0-9]{1,2}|[A-Za-z]{3})\1 ?[0-9]{2,4}($|[ ,T])/) != nil
            || (try? Instant(parsing: text, .startOfDay)) != nil
    }
}
