import TabularFile

extension RowReader.Row {
    /// Common titles of an account column or its adjacent columns. "sep" matches Excel's separator declaration line.
    private static let titleWords: Set<String> = [
        "account", "customer", "user", "member", "subscriber", "client", "id", "uuid", "guid", "name", "email",
        "konto", "konten", "kunde", "kunden", "compte", "cuenta", "cliente", "sep",
    ]
    /// Words that indicate a missing ID, as in "no account".
    private static let missingValueWords: Set<String> = [
        "no", "not", "unknown", "missing", "invalid", "bad", "deleted",
    ]

    /// Returns whether the row is a header. An ambiguous row returns false, which makes the run fail. Treating a data
    /// row as a header would silently skip that account's grant.
    func isHeader(forColumn column: Int) -> Bool {
        func isTitleWord(_ word: String) -> Bool {
            Self.titleWords.contains(word) || (word.hasSuffix("s") && Self.titleWords.contains(String(word.dropLast())))
        }
        guard !cells.contains(where: { $0.contains(UInt8(ascii: "@")) }) else { return false }
        let words = cells.map { cell in
            String(decoding: cell, as: UTF8.self).lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
        }
        // A row with a single cell may be the file's title, so check that cell regardless of `column`.
        let columnWords = words.count == 1 ? words[0] : words.dropFirst(column).first ?? []
        guard !columnWords.contains(where: Self.missingValueWords.contains) else { return false }
        return columnWords.contains(where: isTitleWord) || words.contains { !$0.isEmpty && $0.allSatisfy(isTitleWord) }
    }
}
