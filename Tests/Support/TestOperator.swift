/// An operator with a server URL and an operator key, but no database credentials.
///
///     let maria = try await airmail.createOperator("maria", as: "support")
///     try await maria.runCommand("account", "freeze", adam.accountID, "--reason", "Stolen").requireSuccess()
package struct TestOperator: Sendable {
    package let name: String
    package let key: String
    /// A client for the internal listener that sends the operator's key.
    package let http: HTTPClient
    fileprivate let airmail: Airmail

    /// The environment overrides for the operator's commands. A nil value unsets that variable.
    package var environment: [String: String?] {
        [
            "AIRMAIL_URL": airmail.operatorProxy.url, "AIRMAIL_OPERATOR_KEY": key, "AIRMAIL_DATABASE_URL": nil,
            "AIRMAIL_SECRET_KEY": nil,
        ]
    }

    /// Runs `airmail` as this operator, without a terminal.
    package func runCommand(
        _ arguments: String..., environment overrides: [String: String?] = [:], stdin: String = ""
    ) async throws -> Program.ProgramResult {
        try await startCommand(arguments, environment: overrides, stdin: stdin).waitForExit()
    }

    /// Runs `airmail` with `--json` and returns the parsed output. Throws if the exit status is nonzero.
    @discardableResult
    package func runJSONCommand(_ arguments: String..., stdin: String = "") async throws -> JSON {
        try await startCommand(arguments + ["--json"], stdin: stdin).waitForExit().requireSuccess().json
    }

    /// Starts `airmail` on a pseudo-terminal. Sets `NO_COLOR` unless `isColorEnabled` is true.
    package func startInTerminal(_ arguments: String..., useColor isColorEnabled: Bool = false) throws -> Terminal {
        let terminalEnvironment = ["HOME": airmail.homeDirectory, "NO_COLOR": isColorEnabled ? "" : "1"]
        return try Terminal(
            arguments, environment: environment.compactMapValues(\.self).merging(terminalEnvironment) { $1 })
    }

    /// Starts `airmail` as this operator and returns without waiting for it to exit.
    package func startCommand(
        _ arguments: [String], environment overrides: [String: String?] = [:], stdin: String = ""
    ) async throws -> Program {
        try await airmail.startCommand(arguments, environment: environment.merging(overrides) { $1 }, stdin: stdin)
    }
}

extension Airmail {
    /// Creates an operator whose `role` is `viewer`, `support` or `admin`.
    package func createOperator(_ name: String, as role: String) async throws -> TestOperator {
        let key = try await runCommand("operator", "add", name, "--role", role, "--json").requireSuccess().json["key"]
            .string
        return TestOperator(name: name, key: key, http: server.internal.withBearerToken(key), airmail: self)
    }
}

extension Program.ProgramResult {
    /// The exit status, followed by the `--json` error code if there is one: `"0"`, `"1 forbidden"`.
    package var statusAndCode: String {
        guard status != 0, let code = try? json["code"].string else { return "\(status)" }
        return "\(status) \(code)"
    }
}
