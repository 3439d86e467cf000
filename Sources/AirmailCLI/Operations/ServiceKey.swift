import AirmailService
import CommandLineKit

extension Command {
    static let serviceKey = Command(
        "service-key", "Manage the keys that sync servers validate tokens with",
        details: "To replace a key with no gap: add one under a new name, deploy it, and then revoke the old one.",
        subcommands: [add, list, revoke])

    private static let add = Command(
        "add", "Make a key, and show it this once", example: "service-key add sync-eu",
        takes: Argument("NAME", "What to call it, such as the sync server's name"),
        Flag("for-import", "It may also let imported customers in, as an old login server does")
    ) { console, name, forImport in
        let key = try await console.withService {
            try await $0.serviceKeys.createKey(named: name, forImport: forImport)
        }
        if !console.isJSONOutput {
            console.printMessage("Store this key for \(name, .bold) now. It cannot be shown again.")
        }
        return Report(json: ["name": name, "key": key.text], text: "\(key.text)")
    }

    private static let list = Command("list", "Show each key's name and state", example: "service-key list") {
        console in
        let (keys, now) = try await console.withService {
            (try await $0.serviceKeys.listKeys(), try await $0.time.fetchCurrentTime())
        }
        let table = console.renderTable(
            keys,
            [
                Column("NAME") { "\($0.name)\($0.forImport ? " (for import)" : "")" },
                Column("CREATED", .fixed) { $0.createdAt.formatTimestamp(at: now) },
                Column("STATE", .fixed) {
                    $0.revokedAt.map { "revoked \($0.formatRelativeTime(to: now))" } ?? "active"
                },
            ])
        let emptyMessage: StyledText = "There are no service keys. Make one with `airmail service-key add NAME`."
        return Report(json: ["service_keys": keys], text: keys.isEmpty ? emptyMessage : table)
    }

    private static let revoke = Command(
        "revoke", "Revoke a key permanently", details: "At a terminal it asks first.",
        example: "service-key revoke sync-eu", takes: Argument("NAME", "The key's name"), Flag.yes
    ) { console, name, yes in
        try await console.withService { service in
            let isActive = try await service.serviceKeys.listKeys().contains { $0.name == name && $0.revokedAt == nil }
            if isActive, console.isInteractive {
                try console.confirm("Sync servers that use \(name, .bold) will be refused from now on.", yes: yes)
            }
            try await service.serviceKeys.revokeKey(named: name)
        }
        return Report(json: ["revoked": name], text: "The service key \(name, .bold) is revoked.")
    }
}
