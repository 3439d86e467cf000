import AirmailBilling
import CommandLineKit

extension Stripe {
    /// Reads the Stripe settings. Returns nil if the webhook secret is unset or invalid.
    init?(_ settings: SettingsReader) {
        func isPrintableASCIIToken(_ text: String) -> Bool {
            !text.isEmpty && text.utf8.allSatisfy { (0x21...0x7E).contains($0) }
        }
        var isWebhookSecretSet = false
        let secrets = settings.readSecret(
            Self.requiredSettings,
            "the endpoint's signing secret (whsec_…), or a comma-separated list of them, without quotes"
        ) { text -> [String]? in
            isWebhookSecretSet = true
            let secrets = text.split { $0 == "," || $0.isWhitespace }.map(String.init)
            // Setting an API key as the webhook secret is a common mistake, and every signature check would fail.
            let containsAPIKey = secrets.contains { $0.hasPrefix("sk_") || $0.hasPrefix("rk_") || $0.hasPrefix("pk_") }
            // Detects both a quoted list item and an unbalanced quote.
            let hasQuote = text.contains(where: "\"'".contains)
            return secrets.isEmpty || containsAPIKey || hasQuote ? nil : secrets
        }
        let key = settings.readSecret("AIRMAIL_STRIPE_API_KEY", "a restricted or secret key (rk_… or sk_…)") {
            isPrintableASCIIToken($0) && !$0.hasPrefix("pk_") && !$0.hasPrefix("whsec_") ? $0 : nil
        }
        let products = settings.readList("AIRMAIL_STRIPE_PRODUCTS", "a comma-separated list of price or product ids") {
            isPrintableASCIIToken($0) && !$0.contains(where: "=:;\"'".contains) ? $0 : nil
        }
        let url = settings.readAPIURL("AIRMAIL_STRIPE_API_URL")
        if key != nil, !isWebhookSecretSet {
            settings.addError("AIRMAIL_STRIPE_API_KEY needs \(Self.requiredSettings) too.")
        }
        guard let secrets else { return nil }
        self.init(webhookSecrets: secrets, products: products, apiKey: key, apiURL: url)
    }
}
