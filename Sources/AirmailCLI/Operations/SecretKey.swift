import AirmailServer
import AirmailService
import CommandLineKit

extension Command {
    static let secretKey = Command(
        "secret-key", "Make and rotate AIRMAIL_SECRET_KEY",
        details:
            "To rotate: generate a key, restart each instance with AIRMAIL_SECRET_KEY=NEW,OLD, then retire the old one "
            + "and drop it from the setting. Keep it as long as you keep backups from before.",
        subcommands: [secretKeyGenerate, secretKeyRetire])

    private static let secretKeyGenerate = Command("generate", "Print a new random key", example: "secret-key generate")
    { _ in
        let key = SecretKeys.generateHexKey()
        return Report(json: ["key": key], text: "\(key)")
    }

    private static let secretKeyRetire = Command(
        "retire", "Let only the first key in AIRMAIL_SECRET_KEY open the database", example: "secret-key retire",
        takes: Flag.yes
    ) { console, yes in
        let deployment = try console.loadDeployment(withProviders: false)
        try console.confirm(
            "From now on only the first key opens the database. If that is lost, so is the database.", yes: yes)
        let count = try await deployment.withService {
            try await $0.secretKeys.retireOldKeys(keepingNewestOf: deployment.database.secretKeys)
        }
        return Report(json: ["retired": count], text: "Keys retired: \(count). Only the first key opens the database.")
    }
}
