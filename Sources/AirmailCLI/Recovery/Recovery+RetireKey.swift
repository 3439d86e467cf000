import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let recoveryRetireKey = Command(
        "retire-key", "Invalidate a removed member's recovery key (admins only)", details: HelpText.retireKey,
        example: "recovery retire-key 7c1e90ab --reason 'Ticket 4411: the ex keeps opening cases'",
        takes: Argument.makeIDArgument("MEMBER", of: "member"), ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        if !options.yes {
            let member = try await admin.send(Admin.showMember, id)
            guard member.isRemoved else { throw RequestError.memberNotRemoved }
            try console.confirm(member.keyRetirementWarning, yes: false)
        }
        let member = try await admin.send(Admin.retireKey, id, reason: options.reason)
        return Report(json: member, text: "The recovery key of member \(member.memberId.short, .bold) is retired.")
    }
}
