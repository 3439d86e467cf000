package struct ImportInvitationRequest: Codable, Sendable {
    package var externalId: String
}

package struct ImportInvitation: Codable, Sendable {
    package var code: InvitationCode
    package var expiresAt: Instant

    package init(code: InvitationCode, expiresAt: Instant) {
        self.code = code
        self.expiresAt = expiresAt
    }
}

extension Subscription.Source {
    /// Time that was imported from another system.
    public static let imported = Subscription.Source(rawValue: "import")
}
