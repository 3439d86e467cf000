import AirmailAdminAPI
import AirmailDomain
import AirmailServer
import AirmailService
import AirmailWire
import CommandLineKit

extension Command {
    static let `operator` = Command(
        "operator", "Manage the people who may use the support commands",
        details: """
            The viewer role is read-only. The support role can also run recovery cases, revoke devices, freeze accounts \
            and grant a limited amount of free time. The admin role can do everything. To change a role or replace a \
            key, revoke the operator and add the name again.

            `list`, `unbind` and `revoke` also work after `airmail login`, without the server's settings.
            """,
        subcommands: [operatorAdd, list, operatorUnbind, operatorRevoke])

    private static let operatorAdd = Command(
        "add", "Create an operator and show their key once", example: "operator add maria --role support",
        takes: Argument("NAME", "The operator's name in the audit trail"),
        Option("role", "ROLE", "The operator's role").choice(of: Role.self),
        Option("email", "ADDRESS", "The address for signing in to the console through OpenID Connect").optional
    ) { console, name, role, email in
        let address = try email.map { try StaffAddress($0) }
        let key = try await console.withService {
            try await $0.operators.addOperator(named: name, role: role, email: address)
        }
        if !console.isJSONOutput {
            console.printMessage(
                "Give this key to \(name, .bold), for the console or `airmail login`. It cannot be shown again.")
        }
        return Report(json: ["name": name, "role": role.rawValue, "key": key.text], text: "\(key.text)")
    }

    private static let list = Command("list", "Show each operator's role and state", example: "operator list") {
        console in
        let (people, now) = try await OperatorBackend(console).fetchOperators()
        let table = console.renderTable(
            people,
            [
                Column("NAME") { "\($0.name)" },
                Column("ROLE", .fixed) { "\($0.role.rawValue)" },
                Column("ADDED (UTC)", .fixed) { $0.createdAt.formatDate(at: now) },
                Column("STATE", .fixed) {
                    $0.revokedAt.map { "revoked \($0.formatRelativeTime(to: now))" } ?? "active"
                },
            ],
            footnote: { entry in
                let suffix = entry.oidcSubject == nil ? "" : " (bound)"
                return entry.email.map { StyledText("signs in as \($0)\(suffix)") }
            })
        let emptyMessage: StyledText = "There are no operators. Add one with `airmail operator add NAME --role ROLE`."
        return Report(json: ["operators": people], text: people.isEmpty ? emptyMessage : table)
    }

    private static let operatorUnbind = Command(
        "unbind", "Reset the work account that a person signs in with",
        details: """
            The first sign-in through OpenID Connect binds an operator to that account. This removes the binding and \
            ends their console sign-ins, so the next sign-in binds again. Their key keeps working. After \
            `airmail login`, the command requires the admin role and --reason.
            """,
        example: "operator unbind maria --reason 'New work account'", takes: Argument("NAME", "The operator's name"),
        ReasonOptions.reason.optional, Flag.yes
    ) { console, name, reason, yes in
        let backend = try OperatorBackend(console)
        try backend.validateReason(reason)
        if console.isInteractive {
            try console.confirm("\(name, .bold) will be signed out, and the next sign-in will bind again.", yes: yes)
        }
        if let admin = backend.admin {
            _ = try await admin.send(Admin.unbindOperator, body: OperatorBindingReset(name: name), reason: reason)
        } else {
            try await console.withService { try await $0.operators.resetBinding(ofOperatorNamed: name) }
            backend.warnIfReasonIgnored(reason)
        }
        return Report(json: ["unbound": name], text: "\(name, .bold) is no longer bound to a work account.")
    }

    private static let operatorRevoke = Command(
        "revoke", "Permanently revoke an operator's key",
        details: "At a terminal, asks for confirmation. After `airmail login`, requires the admin role and --reason.",
        example: "operator revoke maria --reason 'Has left'", takes: Argument("NAME", "The operator's name"),
        ReasonOptions.reason.optional, Flag("last-admin", "Allow revoking the last admin"), Flag.yes
    ) { console, name, reason, lastAdmin, yes in
        let backend = try OperatorBackend(console)
        try backend.validateReason(reason)
        if console.isInteractive, try await backend.fetchOperators().people.contains(where: { $0.name == name }) {
            try console.confirm("The key of \(name, .bold) will be refused from now on.", yes: yes)
        }
        if let admin = backend.admin {
            let revocation = OperatorRevocation(name: name, lastAdmin: lastAdmin)
            _ = try await admin.send(Admin.revokeOperator, body: revocation, reason: reason)
        } else {
            try await console.withService { try await $0.operators.revokeOperator(named: name) }
            backend.warnIfReasonIgnored(reason)
        }
        return Report(json: ["revoked": name], text: "The key of \(name, .bold) is revoked.")
    }
}

/// Selects how operator commands run: through the admin API if a login exists and the database settings are unset, and
/// otherwise directly against the database.
private struct OperatorBackend {
    let console: Console
    let admin: AdminClient?

    init(_ console: Console) throws {
        let environment = console.environment
        let usesLogin =
            try environment.containsNoVariables(of: [DatabaseSettings.urlVariable, DatabaseSettings.keyVariable])
            && (!environment.containsNoVariables(of: [Credentials.urlVariable, Credentials.keyVariable])
                || SavedLogin(in: environment).readCredentials() != nil)
        self.console = console
        admin = usesLogin ? try console.makeAdminClient() : nil
    }

    func validateReason(_ reason: String?) throws {
        if admin != nil, reason == nil { throw CommandError.usage("--reason TEXT is required for the audit trail.") }
    }

    func warnIfReasonIgnored(_ reason: String?) {
        if reason != nil {
            console.printMessage("--reason is not recorded: with the server's settings, no operator is logged in.")
        }
    }

    func fetchOperators() async throws -> (people: [OperatorEntry], now: Instant) {
        if let admin { return (try await admin.send(Admin.listOperators).operators, admin.now) }
        return try await console.withService {
            (try await $0.operators.listOperators(), try await $0.time.fetchCurrentTime())
        }
    }
}
