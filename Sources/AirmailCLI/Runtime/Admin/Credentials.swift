import AirmailWire
import CommandLineKit
import Foundation

/// A server address and its operator key. Both are resolved together, so that a key is never sent to another server.
struct Credentials {
    static let urlVariable = "AIRMAIL_URL"
    static let keyVariable = "AIRMAIL_OPERATOR_KEY"
    static let allowHTTPVariable = "AIRMAIL_ALLOW_HTTP"

    let address: AdminAddress
    let key: OperatorKey
    /// The addresses of running `airmail dev` instances, any of which could be the intended server. Empty unless the
    /// saved login was selected by default.
    var alternativeAddresses: [AdminAddress] = []

    /// Throws `ambiguous_target` if `alternativeAddresses` is not empty, so that a change intended for `airmail dev` is
    /// never sent to the saved login's server.
    func checkTargetIsUnambiguous() throws {
        guard !alternativeAddresses.isEmpty else { return }
        throw CommandError(
            "ambiguous_target",
            "You are logged in to \(address), and `airmail dev` is running. Nothing was changed. "
                + "Choose a server with \(Self.urlVariable), and run the command again:",
            causes: alternativeAddresses.map { "export \(Self.urlVariable)=\($0)  # airmail dev" }
                + ["export \(Self.urlVariable)=\(address)  # your login"],
            status: .usageError)
    }
}

extension Credentials {
    /// The address and key from the environment variables. Either or both may be unset.
    struct EnvironmentValues {
        let address: AdminAddress?
        let key: OperatorKey?
        let allowsHTTP: Bool

        init(_ environment: [String: String]) throws {
            (address, key, allowsHTTP) = try SettingsReader.read(environment) { settings in
                // Reads the URL as a secret, so that errors never echo a key or password set here by mistake.
                let address = settings.readSecret(urlVariable, AdminAddress.expectedFormat, parse: AdminAddress.init)
                let key = settings.readSecret(
                    keyVariable, OperatorKey.expectedFormat, parse: OperatorKey.init(validating:))
                return (address, key, settings.readBool(allowHTTPVariable) ?? false)
            }
        }
    }

    /// Resolves credentials in order of precedence: the environment, the saved login, then a running `airmail dev`.
    init(for console: Console) throws {
        let environmentValues = try EnvironmentValues(console.environment)
        switch (environmentValues.address, environmentValues.key) {
        case (let address?, let key?):
            try address.checkTransportSecurity(
                allowingHTTP: environmentValues.allowsHTTP, overrideHint: "set \(Self.allowHTTPVariable)=true")
            self.init(address: address, key: key)
        case (nil, .some):
            throw CommandError(
                "invalid_settings", "\(Self.urlVariable) is not set. It must be \(AdminAddress.expectedFormat).")
        case (let address?, nil):
            let candidates =
                try [SavedLogin(in: console.environment).readCredentials()] + Self.loadDevInstanceCredentials(console)
            guard let match = candidates.compactMap(\.self).first(where: { $0.address == address }) else {
                throw CommandError(
                    "not_logged_in", "There is no key for \(address). Set \(Self.keyVariable), or run `airmail login`.")
            }
            self = match
        case (nil, nil):
            self = try Self.loadDefaultCredentials(console)
        }
    }

    private static func loadDefaultCredentials(_ console: Console) throws -> Credentials {
        let names = [urlVariable, keyVariable]
        if console.environment.containsNoVariables(of: names),
            var saved = try SavedLogin(in: console.environment).readCredentials()
        {
            let loginAddress = saved.address
            saved.alternativeAddresses = loadDevInstanceCredentials(console).compactMap { $0?.address }.filter {
                $0 != loginAddress
            }
            if !saved.alternativeAddresses.isEmpty {
                console.printMessage(
                    StyledText("Reading from your login to \(loginAddress), not the running 'airmail dev'", .dim))
            }
            return saved
        }
        guard let devCredentials = Credentials(settings: console.resolveEnvironment(inheriting: names)) else {
            let message =
                console.environment.containsNoVariables(of: names)
                ? "You are not logged in. Run `airmail login URL`, or set \(urlVariable) and \(keyVariable)."
                : "\(urlVariable) or \(keyVariable) is empty. Set both, or unset both to use `airmail login`."
            throw CommandError("not_logged_in", message)
        }
        return devCredentials
    }

    private static func loadDevInstanceCredentials(_ console: Console) -> [Credentials?] {
        DevInstance.findRunningInstances(in: console.environment).map { Credentials(settings: $0.settings) }
    }

    init?(settings: [String: String]) {
        guard let address = settings[Self.urlVariable].flatMap(AdminAddress.init),
            let key = settings[Self.keyVariable].flatMap(OperatorKey.init(validating:))
        else { return nil }
        self.init(address: address, key: key)
    }

    var settings: [String: String] { [Self.urlVariable: address.description, Self.keyVariable: key.text] }
}

extension OperatorKey {
    static let expectedFormat = "an operator key, which starts with amo_ and comes from `airmail operator add`"

    /// Returns nil if `text` lacks the operator key prefix or contains a character that is not visible ASCII.
    init?(validating text: String) {
        guard text.hasPrefix(SecretKind.OperatorKey.prefix), text.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F }) else {
            return nil
        }
        self.init(text)
    }
}
