import AirmailBilling
import CommandLineKit
import Cryptography
import Foundation

extension AppStore {
    /// Reads the App Store settings. Returns nil if `AIRMAIL_APP_STORE_BUNDLE_ID` is unset or invalid.
    init?(_ settings: SettingsReader) {
        let bundleIds = settings.readList(
            "AIRMAIL_APP_STORE_BUNDLE_ID", "a bundle id such as com.example.app, or a comma-separated list of them"
        ) { text in
            text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || ".-_".contains($0)) } ? text : nil
        }
        let appIds = settings.readList(
            "AIRMAIL_APP_STORE_APP_ID", "the app's numeric Apple ID, or a comma-separated list of them"
        ) { Int($0) }
        let trust = settings.readValue("AIRMAIL_APP_STORE_ROOT_CERTIFICATES", "paths of files") {
            AppStoreTrustRoots($0, settings)
        }
        let checksOnline = settings.readBool("AIRMAIL_APP_STORE_ONLINE_CHECKS") ?? true
        let acceptsSandbox = settings.readBool("AIRMAIL_APP_STORE_SANDBOX") ?? true
        let products = settings.readValue(
            "AIRMAIL_APP_STORE_PRODUCTS", "product ids, each once, such as com.example.monthly,com.example.pass=1y",
            parse: StoreProducts.init)
        let api = API(settings)
        guard let bundleIds else {
            if appIds != nil || products != nil || api != nil {
                settings.addError("The other App Store settings need AIRMAIL_APP_STORE_BUNDLE_ID.")
            }
            return nil
        }
        if appIds == nil, !acceptsSandbox {
            settings.addError("With AIRMAIL_APP_STORE_SANDBOX off, AIRMAIL_APP_STORE_APP_ID is needed.")
        }
        // Without an app's Apple ID, all of its notifications would be rejected as belonging to another app.
        if let appIds, appIds.count < bundleIds.count {
            settings.addError("AIRMAIL_APP_STORE_APP_ID needs an Apple ID for each app in AIRMAIL_APP_STORE_BUNDLE_ID.")
        }
        self.init(
            bundleIds: bundleIds, appIds: appIds ?? [], acceptsSandbox: acceptsSandbox,
            products: products ?? .subscriptions,
            signatureVerifier: AppStoreSignatureVerifier(trust: trust ?? .apple, checksOnline: checksOnline), api: api)
    }
}

extension AppStore.API {
    fileprivate init?(_ settings: SettingsReader) {
        let url = settings.readAPIURL("AIRMAIL_APP_STORE_API_URL") ?? URL(string: "https://api.storekit.apple.com")
        let keyId = settings.readValue("AIRMAIL_APP_STORE_KEY_ID", "the key's id") { $0 }
        let issuerId = settings.readValue("AIRMAIL_APP_STORE_ISSUER_ID", "the issuer's id") { $0 }
        let key = settings.readSecret("AIRMAIL_APP_STORE_PRIVATE_KEY", "the text of a .p8 key from App Store Connect") {
            // Accepts a literal `\n`, because many tools cannot put a newline in an environment variable.
            P256.PrivateKey(pem: $0.replacingOccurrences(of: "\\n", with: "\n"))
        }
        guard let url, let keyId, let issuerId, let key else {
            if keyId != nil || issuerId != nil || key != nil {
                settings.addError("\(AppStore.keySettings) are needed together.")
            }
            return nil
        }
        self.init(url: url, issuerId: issuerId, keyId: keyId, key: key)
    }
}

extension AppStoreTrustRoots {
    fileprivate init(_ paths: String, _ settings: SettingsReader) {
        self = .roots(
            paths.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }.flatMap { path in
                let bytes = try? FileHandle(forReadingAtPath: path)?.read(upToCount: 1024 * 1024)
                let roots = Certificate.parseCertificateList(inFile: Array(bytes ?? Data()))
                if roots.isEmpty {
                    let problem = bytes == nil ? "is empty or cannot be read" : "contains no DER or PEM certificate"
                    settings.addError("AIRMAIL_APP_STORE_ROOT_CERTIFICATES names '\(path)', which \(problem).")
                }
                return roots
            })
    }
}
