import AirmailAdminAPI
import AirmailWire

extension TimeSpan {
    /// Validates the duration of a grant, promo code or payment, in seconds.
    package init(giving seconds: Int) throws(RequestError) {
        guard (1...TimeSpan.maximum.seconds).contains(seconds) else {
            throw .invalidField("length", "must be from 1 second to 100 years")
        }
        self.init(seconds: seconds)
    }
}

extension Instant {
    package func checkIsInFuture(of now: Instant, field: String) throws(RequestError) {
        guard self > now else { throw .invalidField(field, "must be in the future") }
        guard self <= now + .maximum else { throw .invalidField(field, "must be within 100 years, in Unix seconds") }
    }
}

extension RequestError {
    /// The request sets none, or more than one, of `length`, `until` and `forever`.
    package static let ambiguousTerm = invalidField("length", "or one other kind of term must be given, and only one")
}

extension LedgerEntry.Term {
    package init(_ terms: GrantTerms, at now: Instant) throws(RequestError) {
        switch (terms.length, terms.until, terms.forever ?? false) {
        case (let seconds?, nil, false):
            self = .credit(try TimeSpan(giving: seconds))
        case (nil, let end?, false):
            try end.checkIsInFuture(of: now, field: "until")
            self = .period(until: end)
        case (nil, nil, true):
            self = .period(until: nil)
        default:
            throw .ambiguousTerm
        }
    }

    /// Returns the term's duration if it starts at `start`, or nil if it never ends.
    package func duration(from start: Instant) -> TimeSpan? { length ?? end.map { $0 - start } }
}

/// The name of a campaign, or a payment's reference.
package struct Label: Sendable {
    package let text: String
    /// The case-insensitive key that identifies the label.
    package var key: String { text.lowercased() }

    package init(_ input: String, field: String) throws(RequestError) {
        // Remove the extra whitespace and invisible characters of pasted text, so that a duplicate is recognized.
        let visible = String(input.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint })
        text = visible.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        guard text.utf8.count <= 200, text.contains(where: { $0.isLetter || $0.isNumber }),
            !text.unicodeScalars.contains(where: { $0.properties.generalCategory == .control })
        else {
            throw .invalidField(field, "must have a letter or digit, no control character, and at most 200 bytes")
        }
    }
}
