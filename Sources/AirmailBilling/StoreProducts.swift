import AirmailDomain
import AirmailWire
import Foundation

/// The store products that grant subscription time.
package enum StoreProducts: Sendable, Equatable {
    case subscriptions
    /// An allowlist by product id. A term is specified for products whose purchases have no expiration date.
    case only([String: LedgerEntry.Term?])

    /// Parses a comma-separated list of `id`, `id=LENGTH` or `id=forever`.
    package init?(_ text: String) {
        var listed: [String: LedgerEntry.Term?] = [:]
        for item in text.split(separator: ",") {
            let parts = item.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
                .map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
            let term = parts.dropFirst().first.flatMap { JSONValue.string($0).term }
            guard let id = parts.first, !id.isEmpty, !id.contains(where: \.isWhitespace),
                parts.count == 1 || term != nil, listed.updateValue(term, forKey: id) == nil
            else { return nil }
        }
        guard !listed.isEmpty else { return nil }
        self = .only(listed)
    }

    var listed: [String]? {
        if case .only(let listed) = self { Array(listed.keys) } else { nil }
    }

    func includes(_ product: String) -> Bool {
        if case .only(let listed) = self { listed.keys.contains(product) } else { true }
    }

    func classifyProduct(_ product: String) -> ProductClass {
        term(of: product).map(ProductClass.oneTime) ?? (includes(product) ? .unknown : .excluded)
    }

    func term(of product: String, quantity: Int = 1) -> LedgerEntry.Term? {
        guard case .only(let listed) = self, case let term?? = listed[product] else { return nil }
        return term.multiplied(by: quantity)
    }
}

extension LedgerEntry.Term {
    /// Multiplies a credit by `quantity`, clamped so that the result is at least one unit and at most
    /// `TimeSpan.maximum`. Returns a period unchanged.
    func multiplied(by quantity: Int) -> Self {
        guard let seconds = length?.seconds else { return self }
        return .credit(TimeSpan(seconds: seconds * min(max(quantity, 1), TimeSpan.maximum.seconds / seconds)))
    }
}
