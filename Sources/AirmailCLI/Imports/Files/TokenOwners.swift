import AirmailAdminAPI
import AirmailDomain
import CommandLineKit

/// Finds tokens that could open another customer's account. It stores only hash values, in 24 bytes per row.
struct TokenOwners {
    private struct Entry {
        /// The hash value of the token, or 0 if the row has none.
        let token: Int
        let customer: Int
        /// The hash value of an email address before case folding, or 0 for any other ID.
        let spelling: Int32
        let line: Int32
    }

    private var entries: [Entry] = []

    mutating func record(_ row: ImportedRow) {
        let id = Array(row.customer.utf8)
        entries.append(
            Entry(
                token: row.tokenHash?.hashValue ?? 0, customer: ExternalID(row.customer).hashValue,
                spelling: id.contains(UInt8(ascii: "@")) ? Int32(truncatingIfNeeded: id.hashValue) : 0,
                line: Int32(clamping: row.line)))
    }

    /// Throws if two customers have the same token. Returns the lines that have a token and whose email address
    /// differs in case from its first occurrence.
    mutating func validate() throws -> LineList {
        entries.sort { ($0.token, $0.line) < ($1.token, $1.line) }
        let conflicts = zip(entries, entries.dropFirst()).lazy.filter {
            $0.token != 0 && $0.token == $1.token && $0.customer != $1.customer
        }
        if let (owner, other) = conflicts.min(by: { $0.1.line < $1.1.line }) {
            throw CommandError.unreadableFile(
                "On line \(other.line), in token_sha256: line \(owner.line) assigns the same value to another "
                    + "external_id. Remove one.")
        }
        entries.sort { ($0.customer, $0.line) < ($1.customer, $1.line) }
        var first: Entry?
        var mismatchLines: [Int] = []
        for entry in entries {
            if entry.customer != first?.customer { first = entry }
            if entry.token != 0, entry.spelling != first?.spelling { mismatchLines.append(Int(entry.line)) }
        }
        return mismatchLines.sorted().reduce(into: LineList()) { $0.append($1) }
    }
}
