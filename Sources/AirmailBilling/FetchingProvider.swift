import AirmailWire

/// A provider whose notifications carry no purchase state, and which requires each purchase to be acknowledged.
///
/// A message can carry a `FetchJob`, which the service stores with the message and retries until it succeeds.
package protocol FetchingProvider: PaymentProvider {
    /// Returns whether a stored message has the given id in `ProviderMessage.handles`. If so, the provider does not
    /// fetch the earlier purchase tokens of that purchase again.
    typealias IsHandleStored = @Sendable (String) async throws -> Bool

    /// Fetches the purchase for the `proof` that a device submitted.
    ///
    /// - Returns: The messages, starting with the one for `proof`. That message's `handles[0]` is the key in
    ///   `Purchase.aliases` that identifies the ledger entry for `proof`.
    func fetchMessages(fromDevice proof: String, product: String?, isStored: IsHandleStored) async throws
        -> [ProviderMessage]

    /// Fetches the current state of the job's purchase. Returns an empty array if the provider does not find it.
    func fetchMessages(for fetchJob: FetchJob, isStored: IsHandleStored) async throws -> [ProviderMessage]

    /// Acknowledges delivery of a purchase, if the provider requires it. Call this only after `message` is stored.
    func acknowledgePurchase(_ message: ProviderMessage, linkedTo account: ID<Account>?) async throws

    /// Fetches the current state of a stored purchase. The request is built from `storedMessages`, because the purchase
    /// id alone is insufficient.
    func fetchCurrentMessages(after storedMessages: [ProviderMessage]) async throws -> [ProviderMessage]

    /// Returns the jobs that fetch what `fetchCurrentMessages(after:)` fetches, so that one purchase can be retried
    /// alone.
    func makeFetchJobs(for storedMessages: [ProviderMessage]) throws -> [FetchJob]
}

/// An idempotent job that fetches a purchase from a provider, stores it and acknowledges it.
package struct FetchJob: Sendable, Equatable {
    /// The deduplication key for jobs with the same `payload`. The fetched messages list this id in
    /// `ProviderMessage.handles`. The id is safe to log.
    package var id: String
    /// The provider-specific request parameters, which may contain a secret.
    package var payload: JSONValue

    package init(id: String, payload: JSONValue) {
        self.id = id
        self.payload = payload
    }
}
