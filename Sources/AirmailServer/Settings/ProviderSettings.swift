import AirmailBilling
import CommandLineKit
import Foundation

extension SettingsReader {
    /// Reads the settings of every payment provider. Each provider's initializer is in its own `+Settings.swift` file
    /// and returns nil if the provider is not configured.
    func readProviders() -> ProviderRegistry {
        ProviderRegistry([.init(AppStore(self)), .init(Stripe(self)), .init(GooglePlay(self))])
    }

    /// Reads the setting `name` as a comma-separated list of at least one item, and removes duplicates.
    func readList<Item: Equatable>(_ name: String, _ expectedFormat: String, parse: (String) -> Item?) -> [Item]? {
        readValue(name, expectedFormat) { text -> [Item]? in
            var items: [Item] = []
            for word in text.split(separator: ",").map({ $0.trimmingCharacters(in: .whitespacesAndNewlines) })
            where !word.isEmpty {
                guard let item = parse(word) else { return nil }
                if !items.contains(item) { items.append(item) }
            }
            return items.isEmpty ? nil : items
        }
    }

    /// Reads the setting `name` as the base URL of a provider's API.
    func readAPIURL(_ name: String) -> URL? {
        readValue(name, "an https:// address, or an http:// one on this machine") { text in
            URL(string: text).flatMap { $0.isSafeForCredentials ? $0 : nil }
        }
    }
}

extension URL {
    /// Whether the URL has no query and uses HTTPS, or plain HTTP to a loopback host.
    var isSafeForCredentials: Bool {
        guard let host, query == nil else { return false }
        return scheme == "https" || scheme == "http" && ["localhost", "127.0.0.1", "::1"].contains(host)
    }
}
