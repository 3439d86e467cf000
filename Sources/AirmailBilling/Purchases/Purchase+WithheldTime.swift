import AirmailDomain

/// Keeps the time that a payment granted before its product was removed from the provider's product list.
extension Purchase {
    /// The time that an entry does not grant because its product is unlisted.
    enum WithheldTime: Sendable {
        /// The term that the provider's messages specify.
        case term(LedgerEntry.Term)
        /// The term of a one-time product, which only the product list specifies.
        case listedTerm
    }

    package var hasWithheldTime: Bool { !withheldTimes.isEmpty }

    mutating func withholdTime(_ time: WithheldTime, of entry: LedgerEntry) {
        if let key = entry.key { withheldTimes[key] = time }
    }

    /// Restores the withheld time of each entry that grants time in `storedEntries`, the purchase's entries in every
    /// account's ledger. Refunds still apply, and later payments for the unlisted product grant no time.
    package mutating func restoreWithheldTime(grantedIn storedEntries: [LedgerEntry], listedProducts: [String]?) {
        let grantedEntries = Dictionary(grouping: storedEntries.filter(\.grantsTime), by: \.key)
        let listedProducts = Set(listedProducts ?? [])
        for (index, entry) in entries.enumerated() {
            guard let key = entry.key, let withheldTime = withheldTimes[key], let granted = grantedEntries[key] else {
                continue
            }
            switch withheldTime {
            case .term(let term):
                // If a stored product is still listed, the customer changed the product and the list is not the cause.
                if listedProducts.isDisjoint(with: granted.flatMap(\.products)) { entries[index].term = term }
            case .listedTerm:
                // After a transfer, only the first account's entry has the full length.
                let longest = granted.max { $0.term.length ?? .zero < $1.term.length ?? .zero }
                entries[index].term = longest?.term ?? entry.term
            }
        }
    }
}
