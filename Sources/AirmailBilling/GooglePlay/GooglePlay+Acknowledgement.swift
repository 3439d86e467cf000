import AirmailDomain
import AirmailWire

/// Google refunds a purchase that is not acknowledged within three days.
extension GooglePlay {
    package func acknowledgePurchase(_ message: ProviderMessage, linkedTo account: ID<Account>?) async throws {
        let snapshot = try PlaySnapshot(message)
        guard let (verb, product) = requiredAcknowledgement(for: snapshot, hasAccount: account != nil) else {
            guard snapshot.awaitsAcknowledgement else { return }
            // Throwing keeps the fetch job queued and its alert firing until the product is added to the `products`
            // allowlist or another system acknowledges the purchase.
            throw ProviderUnavailableError(describeItemProblems(for: snapshot.items))
        }
        var body: [String: JSONValue] = [:]
        // Google accepts `externalAccountIds` only for a Play Store resubscription, where the app could not set it.
        if snapshot.isOutOfApp, let account {
            body["externalAccountIds"] = .object(["obfuscatedAccountId": JSONValue(account)])
        }
        try await api.post(
            ["purchases", snapshot.isOneTime ? "products" : "subscriptions", product, "tokens", snapshot.token.text],
            verb: verb, verb == "consume" ? nil : body)
    }

    /// Returns the API call that the purchase requires, or nil. Airmail does not acknowledge products that grant no
    /// time.
    func requiredAcknowledgement(for snapshot: PlaySnapshot, hasAccount: Bool) -> (verb: String, product: String)? {
        guard snapshot.isPaid else { return nil }
        let listedItem = snapshot.items.first {
            snapshot.isOneTime ? oneTimeTerm(of: $0) != nil : products.includes($0.product)
        }
        guard let item = listedItem else { return nil }
        // Consuming allows a repurchase but hides the purchase from the app, so it is deferred until an account is
        // linked.
        if snapshot.isOneTime, hasAccount, !item.isConsumed, products.term(of: item.product)?.length != nil {
            return ("consume", item.product)
        }
        return snapshot.awaitsAcknowledgement ? ("acknowledge", item.product) : nil
    }
}
