import AirmailWire

/// An id, or its first 8 or more digits.
package struct IDPrefix: Sendable {
    private let digits: [UInt64]

    package init?(_ text: String) {
        let characters = text.filter { $0 != "-" && !$0.isWhitespace }
        digits = characters.compactMap { $0.hexDigitValue.map(UInt64.init) }
        guard digits.count == characters.count, (8...32).contains(digits.count) else { return nil }
    }

    /// Returns the range of ids with this prefix, for an index scan.
    package func range<Subject>(of subject: Subject.Type) -> ClosedRange<ID<Subject>> {
        makePaddedID(with: 0)...makePaddedID(with: 15)
    }

    private func makePaddedID<Subject>(with digit: UInt64) -> ID<Subject> {
        let all = digits + Array(repeating: digit, count: 32 - digits.count)
        return ID(high: all[..<16].reduce(0) { $0 << 4 | $1 }, low: all[16...].reduce(0) { $0 << 4 | $1 })
    }
}
