import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let login = Command(
        "login", "Save the server address and your operator key",
        details: """
            Prompts for your key, or reads it from standard input, and verifies it. The address and key are saved in \
            ~/.config/airmail/login.json, which only you can read. AIRMAIL_URL and AIRMAIL_OPERATOR_KEY override it.
            """,
        example: "login https://airmail.internal",
        takes: Argument("URL", "The internal listener (default: AIRMAIL_URL)").map(AdminAddress.parseArgument).optional,
        Flag("allow-http", "Accept plain HTTP to another machine, on a private network")
    ) { console, address, allowsHTTP in
        let environmentValues = try Credentials.EnvironmentValues(console.environment)
        let address = try address ?? environmentValues.address ?? AdminAddress.promptForAddress(on: console)
        try address.checkTransportSecurity(
            allowingHTTP: allowsHTTP || environmentValues.allowsHTTP, overrideHint: "add --allow-http")
        // A key from the environment is valid only for the server address from the environment.
        let key = try OperatorKey.promptForKey(
            on: console, fallback: address == environmentValues.address ? environmentValues.key : nil)
        let credentials = Credentials(address: address, key: key)
        let currentOperator: Operator = try await AdminClient(credentials).send(Admin.showOperator)
        let savedLogin = SavedLogin(in: console.environment)
        try savedLogin.write(credentials)
        if environmentValues.key != nil || (environmentValues.address ?? address) != address {
            console.printMessage(
                "Unset \(Credentials.urlVariable) and \(Credentials.keyVariable), which override this login.")
        }
        return Report(
            json: [
                "name": currentOperator.name, "role": currentOperator.role.rawValue, "url": address.description,
                "path": savedLogin.path,
            ],
            text: "Logged in to \(address) as \(currentOperator.name, .bold) (\(currentOperator.role.rawValue)).")
    }

    static let logout = Command(
        "logout", "Delete the saved address and key",
        details: "The key remains valid until it is revoked with `airmail operator revoke`.", example: "logout"
    ) { console in
        let wasSaved = try SavedLogin(in: console.environment).remove()
        return Report(json: ["logged_out": wasSaved], text: wasSaved ? "Logged out." : "You were not logged in.")
    }
}

extension AdminAddress {
    /// Parses `text` as an address. The error message omits `text`, which may be an operator key entered by mistake.
    fileprivate static func parseArgument(_ text: String) throws -> AdminAddress {
        guard let address = AdminAddress(text) else { throw CommandError.usage("Give \(expectedFormat).") }
        return address
    }

    fileprivate static func promptForAddress(on console: Console) throws -> AdminAddress {
        try parseArgument(console.isInteractive ? console.promptLine("Address of the internal listener:") ?? "" : "")
    }
}

extension OperatorKey {
    fileprivate static func promptForKey(on console: Console, fallback: OperatorKey?) throws -> OperatorKey {
        let text = try console.promptSecret("Operator key (hidden):") ?? ""
        guard let key = text.isEmpty ? fallback : OperatorKey(validating: text) else {
            throw CommandError.usage("Give \(expectedFormat), at the prompt or on standard input.")
        }
        return key
    }
}
