import AirmailWire

package struct OperatorEntry: Codable, Sendable {
    package var name: String
    package var role: Role
    package var createdAt: Instant
    @Nullable package var revokedAt: Instant?
    /// The e-mail address with which the operator signs in to the console through an identity provider.
    package var email: String?
    /// The `iss` and `sub` claims that the operator is bound to, or nil before the first sign-in through the provider.
    package var oidcIssuer: String?
    package var oidcSubject: String?

    package init(
        name: String, role: Role, createdAt: Instant, revokedAt: Instant?, email: String? = nil,
        oidcIssuer: String? = nil, oidcSubject: String? = nil
    ) {
        self.name = name
        self.role = role
        self.createdAt = createdAt
        self.revokedAt = revokedAt
        self.email = email
        self.oidcIssuer = oidcIssuer
        self.oidcSubject = oidcSubject
    }
}

package struct OperatorList: Codable, Sendable {
    package var operators: [OperatorEntry]

    package init(operators: [OperatorEntry]) {
        self.operators = operators
    }
}

package struct OperatorRevocation: Codable, Sendable {
    package var name: String
    /// If true, revokes the operator even if no admin remains.
    package var lastAdmin: Bool?

    package init(name: String, lastAdmin: Bool? = nil) {
        self.name = name
        self.lastAdmin = lastAdmin
    }
}

package struct OperatorBindingReset: Codable, Sendable {
    package var name: String

    package init(name: String) {
        self.name = name
    }
}
