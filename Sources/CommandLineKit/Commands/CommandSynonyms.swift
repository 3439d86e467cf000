/// Maps common command names from other tools to their equivalents. A synonym is suggested, never executed.
enum CommandSynonyms {
    /// `commandNames` is in order of preference.
    private static let entries: [(synonyms: Set<String>, commandNames: [String])] = [
        (
            ["delete", "del", "remove", "rm", "destroy", "drop", "purge", "erase"],
            ["erase", "remove", "revoke", "forget", "disable", "retire"]
        ),
        (["revoke", "disable", "deactivate", "cancel"], ["revoke", "disable", "remove", "deny", "refund", "freeze"]),
        (["search", "lookup", "query", "find"], ["find", "list"]),
        (["get", "view", "info", "describe", "inspect", "status", "show"], ["show", "status", "list"]),
        (["ls", "list"], ["list", "campaign-list"]),
        (["create", "new", "add", "make"], ["add", "create", "open", "set", "record", "grant", "generate"]),
        (["update", "edit", "modify"], ["set"]),
        (["suspend", "lock", "block", "ban"], ["freeze"]),
        (["unsuspend", "unlock", "unblock", "unban", "enable"], ["unfreeze"]),
        (["unhold"], ["release"]),
        (["undelete", "restore"], ["cancel-erasure"]),
        (["log", "logs"], ["history", "audit"]),
        (["comment"], ["note"]),
        (["accept"], ["approve"]),
        (["reject", "decline", "close"], ["deny"]),
        (["revert", "rollback"], ["undo"]),
        (["move"], ["transfer"]),
        (["tail", "watch"], ["follow"]),
        (["resend", "redeliver"], ["retry", "reissue"]),
        (["user", "users", "customer", "customers"], ["account"]),
        (["coupon", "coupons"], ["promo-code"]),
        (["start", "run"], ["serve"]),
        (["init", "install"], ["setup"]),
        (["upgrade"], ["migrate"]),
        (["check", "health"], ["doctor"]),
        (["signin"], ["login"]),
        (["signout"], ["logout"]),
    ]

    /// Returns the subcommand of `commandPath` that `commandName` is a synonym of.
    static func findSubcommand(of commandPath: CommandPath, matching commandName: String) -> CommandPath? {
        let commandNames = entries.filter { $0.synonyms.contains(commandName.lowercased()) }.flatMap(\.commandNames)
        return commandNames.compactMap(commandPath.findChild).first
    }
}
