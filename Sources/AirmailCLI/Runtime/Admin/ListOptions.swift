import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

/// A response that contains one page of a list.
protocol PaginatedResponse: Codable, Sendable {
    associatedtype Item

    static var items: WritableKeyPath<Self, [Item]> { get }
    var cursor: String? { get set }
}

/// The pagination and output format options of a list command.
struct ListOptions: Sendable {
    private static let defaultLimit = 50
    private static let maxPageSize = 1000

    static let input = InputPair(
        OneOf(
            Option("limit", "N", "Maximum number of rows (default: \(defaultLimit), or all with --csv)")
                .positiveInteger,
            Flag("all", "Show all rows").map { _ in Int.max }
        ).optional,
        InputPair(
            Option("after", "CURSOR", "Continue from the cursor of an earlier list").optional,
            Flag("csv", "Print CSV, for a spreadsheet"))
    ).map { limit, rest in
        ListOptions(limit: limit ?? (rest.1 ? .max : defaultLimit), after: rest.0, isCSVRequested: rest.1)
    }

    let limit: Int
    let after: String?
    let isCSVRequested: Bool

    /// Fetches pages until `limit` items are loaded or the list ends, and merges them into one response.
    func fetchPages<List: PaginatedResponse>(
        _ operation: AdminOperation<NoContent, List>, _ id: String? = nil, query: AdminClient.Query = [:],
        from admin: AdminClient
    ) async throws -> List {
        func fetchPage(after cursor: String?, fetchedCount: Int) async throws -> List {
            let pageQuery: AdminClient.Query = ["limit": min(limit - fetchedCount, Self.maxPageSize), "after": cursor]
            return try await admin.send(operation, id, query: query.merging(pageQuery) { $1 })
        }
        var list = try await fetchPage(after: after, fetchedCount: 0)
        while let cursor = list.cursor, list[keyPath: List.items].count < limit {
            let nextPage = try await fetchPage(after: cursor, fetchedCount: list[keyPath: List.items].count)
            list[keyPath: List.items] += nextPage[keyPath: List.items]
            list.cursor = nextPage.cursor
        }
        return list
    }

    /// Prints `list` as JSON, CSV or text, with a pagination hint if more items exist.
    /// - Parameter emptyMessage: The message to print if the list is empty.
    func printList<List: PaginatedResponse>(
        _ list: List, on console: Console, emptyMessage: StyledText, csv fields: [CSVField<List.Item>],
        text: ([List.Item]) -> StyledText
    ) throws -> Report {
        guard !(isCSVRequested && console.isJSONOutput) else {
            throw CommandError.usage("--csv and --json cannot be combined.")
        }
        let items = list[keyPath: List.items]
        try console.printReport(
            Report(
                json: list,
                text: isCSVRequested ? StyledText(csv: items, fields) : items.isEmpty ? emptyMessage : text(items)))
        if let cursor = list.cursor, !console.isJSONOutput {
            console.printMessage(StyledText("More results: add --all, or --after \(cursor) for the next page.", .dim))
        }
        return .alreadyPrinted
    }
}

extension Instant {
    /// The ISO 8601 form used in CSV output, such as "2027-03-04T15:30:00Z".
    var iso8601String: String { date.formatted(.iso8601) }
}
