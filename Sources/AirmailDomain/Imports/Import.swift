import AirmailAdminAPI
import AirmailWire

/// Import limits and validation. The CLI applies them to each file, and the server to each batch.
package enum Import {
    package static let maxRowsPerBatch = 1000
    package static let maxTokensPerAccount = 100
    /// The maximum size of a text field in bytes, chosen to fit a Google Play purchase token.
    package static let maxTextBytes = 1000
    /// The maximum size of a store, payment, product or plan in bytes. With a subscription id, they form a ledger key,
    /// which must fit in a PostgreSQL index entry.
    static let maxNameBytes = 255
    /// The placeholder purchase id of an imported ledger entry that has no provider reference.
    package static let noPurchase = "import"
    package static let providers: [Subscription.Source] = [.appStore, .googlePlay, .stripe]
    /// The years 1970 to 9999, in Unix seconds.
    package static let validTimeRange = 0...253_402_300_799

    /// Values that a faulty export may hash instead of a token, and that an attacker would therefore try first.
    package static let guessableTokens = [
        "", " ", "\n", "\r\n", "\0", "0", "1", "-1", "null", "NULL", "Null", "\\N", "nil", "None", "none", "NaN", "nan",
        "undefined", "false", "true", "False", "True", "\"\"", "{}", "[]", "[object Object]", "token", "test",
        "password", "secret", "changeme", "123456", "Bearer", "Bearer ",
    ]

    package static func isStorable(_ text: String) -> Bool {
        (1...maxTextBytes).contains(text.utf8.count) && !text.utf8.contains { $0 < 0x20 || $0 == 0x7F }
    }
}

extension String {
    /// The order id without the suffix (`..0`, `..1` and so on) that Google Play appends for renewals.
    package var withoutRenewalSuffix: String {
        guard let end = utf8.lastIndex(where: { !(0x30...0x39).contains($0) }),
            utf8[...end].suffix(2).elementsEqual("..".utf8)
        else { return self }
        return String(decoding: utf8[..<end].dropLast(), as: UTF8.self)
    }
}

extension Subscription.Source {
    /// Returns whether `reference` matches this provider's id format. Stripe's `si_` prefix denotes a subscription
    /// item.
    package func isValidReference(_ reference: String) -> Bool {
        switch self {
        case .appStore: reference.utf8.allSatisfy { (0x30...0x39).contains($0) }
        case .stripe: ["sub_", "si_", "cs_"].contains { reference.utf8.starts(with: $0.utf8) }
        default:
            reference.utf8.count > 6 && ID<Account>(reference) == nil
                && reference.utf8.allSatisfy { (33..<127).contains($0) }
        }
    }
}

extension ImportedRow {
    package func validate() throws(RequestError) {
        let ids = [customer, alias].map {
            $0.flatMap { $0.utf8.count > 2 * Import.maxTextBytes ? $0 : ExternalID($0).text }
        }
        let names = [store, payment, product, plan, currency].compactMap(\.self)
        let times = [createdAt, statedAt, startsAt, endsAt, refundedAt].compactMap(\.self)
        let violation: String? =
            if !((ids + [subscription]).compactMap(\.self) + names).allSatisfy(Import.isStorable) {
                "texts of 1 to \(Import.maxTextBytes) bytes, with no control characters"
            } else if names.contains(where: { $0.utf8.count > Import.maxNameBytes }) {
                "at most \(Import.maxNameBytes) bytes in each of store, payment, product, plan and currency"
            } else if tokenHash != nil, ExternalID.isPadded(customer), !ExternalID(customer).isUUID {
                "no spaces around its customer id, since its token could open another login's account"
            } else if !times.allSatisfy({ Import.validTimeRange.contains($0.seconds) }) {
                "times in the years 1970 to 9999"
            } else {
                nil
            }
        if let violation { throw .invalidField("rows", "must have, on line \(line), \(violation)") }
    }
}

extension RequestError {
    package static let notImported = notFound("No imported account has that external id. Import a newer export.")
    package static let paddedExternalID = notFound(
        "No imported id has spaces around it. If the customer typed them, rename the login and import it again. "
            + "If your database adds them to every id, leave them out.")
    package static let importClosed = RequestError(
        .conflict, "import_closed",
        "A device of this account has been revoked or a recovery completed, so the old login no longer lets anyone in. "
            + "Ask a member for an invitation, or use the recovery key.")
}
