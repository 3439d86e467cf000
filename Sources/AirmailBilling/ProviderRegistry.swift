import AirmailDomain
import AirmailWire

/// A registry of all supported payment providers, whether configured or not.
package struct ProviderRegistry: Sendable {
    package struct Registration: Sendable {
        fileprivate let providerType: any PaymentProvider.Type
        fileprivate let provider: (any PaymentProvider)?

        /// - Parameter provider: The provider, or nil if it is not configured.
        package init<Provider: PaymentProvider>(_ provider: Provider?) {
            providerType = Provider.self
            self.provider = provider
        }
    }

    private let registrations: [Registration]

    package init(_ registrations: [Registration]) { self.registrations = registrations }

    package var configuredProviders: [any PaymentProvider] { registrations.compactMap(\.provider) }
    package var fetchingProviders: [any FetchingProvider] {
        configuredProviders.compactMap { $0 as? any FetchingProvider }
    }

    package func findProvider(for source: Subscription.Source) -> (any PaymentProvider)? {
        registrations.first { $0.providerType.source == source }?.provider
    }

    /// Returns the provider for `source`. If it is not configured, throws an error that lists the required settings.
    package func requireProvider(for source: Subscription.Source) throws(RequestError) -> any PaymentProvider {
        let entry = registrations.first { $0.providerType.source == source }
        if let provider = entry?.provider { return provider }
        let detail =
            entry.map { "\($0.providerType.name). Set \($0.providerType.requiredSettings), and restart it" }
            ?? "that provider"
        throw RequestError.notFound("This server is not set up for \(detail).").withCause(.providerNotSetUp)
    }
}
