import AirmailAdminAPI
import AirmailDomain
import AirmailWire

extension Event.Kind {
    /// An audit trail entry. Account histories and feeds exclude this event type.
    static let operatorRequest = Self(rawValue: "operator.request")
}

/// Records each operator request and its outcome as an `operator.request` event.
struct AuditTrail {
    let tx: Transaction

    func recordRequest(_ call: OperatorCall, outcome: String, account: ID<Account>? = nil) throws {
        tx.actor = .operator(name: call.staffMember.name, reason: call.reason)
        try recordRequest(call.action, outcome, of: account ?? call.accountId, subject: call.subject)
    }

    /// Records `action` and its `outcome`, attributed to the transaction's actor.
    func recordRequest(_ action: OperatorAction, _ outcome: String, of account: ID<Account>?, subject: String? = nil)
        throws
    {
        var data: [String: JSONValue] = ["action": .string(action.name), "outcome": .string(outcome)]
        if action.isChange { data["change"] = .bool(true) }
        data["subject"] = subject.map(JSONValue.string)
        try tx.events.recordOperatorRequest(about: account, data)
    }

}

extension Transaction {
    var audit: AuditTrail { AuditTrail(tx: self) }
}
