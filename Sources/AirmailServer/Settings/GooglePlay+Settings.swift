import AirmailBilling
import CommandLineKit
import Foundation

extension GooglePlay {
    /// Reads the Google Play settings. Returns nil if a required setting is unset or invalid.
    init?(_ settings: SettingsReader) {
        var providedSettingCount = 0
        let packageName = settings.readValue("AIRMAIL_GOOGLE_PLAY_PACKAGE", "a package name such as com.example.app") {
            text -> String? in
            providedSettingCount += 1
            return text.wholeMatch(of: #/[A-Za-z][A-Za-z0-9_.]*/#) == nil ? nil : text
        }
        let account = settings.readSecret(
            "AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT",
            "the JSON of a service account's key, with client_email, an RSA private_key and an https:// token_uri"
        ) { text -> ServiceAccount? in
            providedSettingCount += 1
            return ServiceAccount(json: text).flatMap { $0.tokenURL.isSafeForCredentials ? $0 : nil }
        }
        let audience = settings.readValue("AIRMAIL_GOOGLE_PLAY_PUSH_AUDIENCE", "the push subscription's audience") {
            text -> String? in
            providedSettingCount += 1
            return text
        }
        let email = settings.readValue(
            "AIRMAIL_GOOGLE_PLAY_PUSH_EMAIL", "the address of the push subscription's service account"
        ) { text -> String? in
            providedSettingCount += 1
            return text.contains("@") && !text.contains(where: \.isWhitespace) ? text.lowercased() : nil
        }
        let products = settings.readValue(
            "AIRMAIL_GOOGLE_PLAY_PRODUCTS", "product ids, each once, such as monthly,pass=1y,lifetime=forever",
            parse: StoreProducts.init)
        let apiURL =
            settings.readAPIURL("AIRMAIL_GOOGLE_PLAY_API_URL") ?? URL(string: "https://androidpublisher.googleapis.com")
        let keysURL =
            settings.readAPIURL("AIRMAIL_GOOGLE_PLAY_KEYS_URL")
            ?? URL(string: "https://www.googleapis.com/oauth2/v3/certs")
        if apiURL?.path.contains("/androidpublisher/v3") == true {
            settings.addError("AIRMAIL_GOOGLE_PLAY_API_URL must be given without /androidpublisher/v3.")
        }
        guard let packageName, let account, let audience, let email, let apiURL, let keysURL else {
            if providedSettingCount < 4, providedSettingCount > 0 || products != nil {
                settings.addError("\(Self.requiredSettings) are needed together.")
            }
            return nil
        }
        self.init(
            packageName: packageName, account: account, apiURL: apiURL,
            push: PushAuthentication(audience: audience, email: email, keysURL: keysURL),
            products: products ?? .subscriptions)
    }
}
