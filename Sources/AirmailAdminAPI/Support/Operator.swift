import AirmailWire

/// An operator's role. Each role includes the permissions of the roles before it.
package enum Role: String, Codable, Sendable, CaseIterable, Comparable {
    case viewer, support, admin

    package static func < (first: Role, second: Role) -> Bool {
        first != second && allCases.first { $0 == first || $0 == second } == first
    }
}

package struct Operator: Codable, Sendable, Equatable {
    package var name: String
    package var role: Role

    package init(name: String, role: Role) {
        self.name = name
        self.role = role
    }
}

/// The `reason` field that every admin change request has in addition to its own fields.
package struct ReasonField: Codable, Sendable {
    package var reason: String?

    package init(reason: String? = nil) {
        self.reason = reason
    }
}

/// Encodes an admin request's fields and its `reason` as one JSON object.
package struct RequestWithReason: Encodable {
    private let fields: any Encodable
    private let reason: String?

    package init(fields: any Encodable, reason: String?) {
        self.fields = fields
        self.reason = reason
    }

    package func encode(to encoder: any Encoder) throws {
        try fields.encode(to: encoder)
        try ReasonField(reason: reason).encode(to: encoder)
    }
}

/// The audit record of one operator request.
package struct AuditEntry: Codable, Sendable, Equatable {
    package var at: Instant
    package var operatorName: String
    /// The action's name, such as `account.freeze`.
    package var action: String
    @Nullable package var accountId: ID<Account>?
    /// `done`, or the error code with which the request was rejected.
    package var outcome: String
    /// The operator's reason, or nil once the account is removed.
    @Nullable package var reason: String?
    /// The target of an action that concerns no account, such as the name of a revoked operator.
    package var subject: String?

    package init(
        at: Instant, operatorName: String, action: String, accountId: ID<Account>?, outcome: String, reason: String?,
        subject: String? = nil
    ) {
        self.subject = subject
        self.at = at
        self.operatorName = operatorName
        self.action = action
        self.accountId = accountId
        self.outcome = outcome
        self.reason = reason
    }

    private enum CodingKeys: String, CodingKey {
        case at, action, accountId, outcome, reason, subject
        case operatorName = "operator"
    }
}

package struct AuditList: Codable, Sendable {
    package var entries: [AuditEntry]
    package var cursor: String?

    package init(entries: [AuditEntry], cursor: String? = nil) {
        self.entries = entries
        self.cursor = cursor
    }
}
