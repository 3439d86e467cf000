import AirmailWire

/// A month of the Gregorian calendar.
package struct Month: Sendable, Equatable {
    private static let names = "january february march april may june july august september october november december"
        .split(separator: " ")

    package let year: Int
    /// The month number, from 1 to 12.
    package let number: Int

    package init?(year: Int, number: Int) {
        guard (1970...9999).contains(year), (1...12).contains(number) else { return nil }
        self.year = year
        self.number = number
    }

    /// Parses `2026-03`, `3/2026`, `202603`, `2026-03-15`, `Mar '26` or `the 15th of March 2026`. A string never
    /// matches more than one month.
    package init?(_ text: String) {
        let text = text.normalizedInput.lowercased()
        let named = text.split { !$0.isLetter }.compactMap(Self.parseMonthNumber(from:))
        let digits = text.split { !$0.isNumber }
        let numbers = digits.compactMap { Int($0) }
        guard numbers.count == digits.count else { return nil }
        switch (named.count, digits.map(\.count)) {
        case (1, [4]), (1, [4, 1]), (1, [4, 2]): self.init(year: numbers[0], number: named[0])
        case (1, [1, 4]), (1, [2, 4]): self.init(year: numbers[1], number: named[0])
        case (1, [2]): self.init(year: 2000 + numbers[0], number: named[0])
        case (0, [4, 1]), (0, [4, 2]), (0, [4, 2, 2]): self.init(year: numbers[0], number: numbers[1])
        case (0, [1, 4]), (0, [2, 4]): self.init(year: numbers[1], number: numbers[0])
        case (0, [1, 2]), (0, [2, 2]): self.init(year: 2000 + numbers[1], number: numbers[0])
        case (0, [6]): self.init(year: numbers[0] / 100, number: numbers[0] % 100)
        default: return nil
        }
    }

    /// Returns the number of the month whose name starts with `token`, which must be lower case and have at least three
    /// letters.
    package static func parseMonthNumber(from token: Substring) -> Int? {
        token.count >= 3 ? names.firstIndex { $0.hasPrefix(token) }.map { $0 + 1 } : nil
    }

    /// Midnight UTC on the first day of the month.
    package var start: Instant {
        func leapDays(before year: Int) -> Int { (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400 }
        let dayCount =
            365 * (year - 1970) + leapDays(before: year) - leapDays(before: 1970)
            + monthLengths.prefix(number - 1).reduce(0, +)
        return Instant(seconds: dayCount * 86400)
    }

    package var dayCount: Int { monthLengths[number - 1] }

    /// Returns whether `instant` falls in this month in any time zone, because customers remember their local date.
    package func containsInSomeTimeZone(_ instant: Instant) -> Bool {
        (start - .hours(14)..<start + .days(dayCount) + .hours(12)).contains(instant)
    }

    private var monthLengths: [Int] {
        let isLeap = year.isMultiple(of: 4) && (!year.isMultiple(of: 100) || year.isMultiple(of: 400))
        return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    }
}
