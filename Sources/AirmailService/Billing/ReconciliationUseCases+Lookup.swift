import AirmailBilling
import AirmailDomain

extension ReconciliationUseCases {
    /// Stores and applies messages that were fetched from a provider, and returns how many were new.
    ///
    /// All messages are applied in one transaction, so an account never reflects a partial response. If `call` is set,
    /// that transaction also writes an audit record for each account whose ledger changed.
    @discardableResult
    func ingestMessages(_ messages: [ProviderMessage], from provider: any PaymentProvider, as call: OperatorCall?)
        async throws
        -> Int
    {
        guard !messages.isEmpty else { return 0 }
        return try await service.withTransaction(within: .seconds(25)) { tx in
            // Omits the request's reason, which may identify a person and is stored only with the target account.
            if let call { tx.actor = .operator(name: call.staffMember.name, reason: nil) }
            let ingestResult = try tx.purchaseProjector.ingestMessages(messages, from: provider, via: .api)
            if let call {
                for account in ingestResult.changedAccounts {
                    try tx.audit.recordRequest(call.action, "ledger_changed", of: account)
                }
            }
            return ingestResult.new
        }
    }

    /// Queries the providers for the unknown reference `text`, and stores any matching purchase and its payment
    /// references.
    func fetchPaymentReference(_ text: String, as call: OperatorCall?) async throws {
        guard try await needsProviderLookup(for: text) else { return }
        for provider in service.providers.configuredProviders {
            try await ingestMessages(provider.fetchMessages(forReference: text), from: provider, as: call)
        }
    }

    /// Queries the providers for search text that has no local match. An e-mail address is neither stored nor logged.
    ///
    /// - Returns: The provider ids of the customers whose email address is `text`.
    func searchProviders(_ text: String, as call: OperatorCall) async throws -> [String] {
        let isEmailAddress = text.contains("@")
        if !isEmailAddress { try await fetchPaymentReference(text, as: call) }
        guard try await needsProviderLookup(for: text) else { return [] }
        var ids: [String] = []
        for provider in service.providers.configuredProviders {
            var messages: [ProviderMessage] = []
            do {
                if isEmailAddress {
                    ids += try await provider.fetchSearchIds(forEmailAddress: text)
                } else {
                    messages = try await provider.fetchMessages(forSearchId: text)
                }
            } catch let requestError as RequestError {
                // The API key may lack the permission to search.
                throw RequestError.notFound(
                    "Nothing here matches, and the provider could not be asked. \(requestError.detail)")
            }
            try await ingestMessages(messages, from: provider, as: call)
        }
        return ids
    }

    private func needsProviderLookup(for text: String) async throws -> Bool {
        guard !service.providers.configuredProviders.isEmpty else { return false }
        return try await service.withTransaction {
            try $0.search.findHits(for: text).isEmpty && $0.purchases.findPurchaseId(withReference: text) == nil
        }
    }
}
