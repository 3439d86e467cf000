import AirmailWire

package struct InvitationRecord: Sendable {
    package static let openLimit = 10

    package let id: ID<Invitation>
    package let accountId: ID<Account>
    package let createdBy: ID<Device>?
    /// The member that the invited device joins, or nil if the invitation is not of kind `device`.
    package let memberId: ID<Member>?
    package let expiresAt: Instant
    package let isUsed: Bool
    package let isCancelled: Bool

    package init(
        id: ID<Invitation>, accountId: ID<Account>, createdBy: ID<Device>? = nil, memberId: ID<Member>? = nil,
        expiresAt: Instant, isUsed: Bool, isCancelled: Bool
    ) {
        self.id = id
        self.accountId = accountId
        self.createdBy = createdBy
        self.memberId = memberId
        self.expiresAt = expiresAt
        self.isUsed = isUsed
        self.isCancelled = isCancelled
    }

    package static func resolveLifetime(requested seconds: Int?) throws(RequestError) -> TimeSpan {
        let lifetime = seconds.map(TimeSpan.init(seconds:)) ?? .hours(1)
        guard (TimeSpan.minutes(1) ... .days(7)).contains(lifetime) else {
            throw .invalidField("expires_in", "must be from 60 to 604800 seconds (7 days)")
        }
        return lifetime
    }

    package static func resolveKind(requested kind: Invitation.Kind?) throws(RequestError) -> Invitation.Kind {
        guard let kind else { return .member }
        // Compares bytes, because `==` would normalize a string of unbounded length.
        guard [Invitation.Kind.member, .device].contains(where: { $0.rawValue.utf8.elementsEqual(kind.rawValue.utf8) })
        else { throw .invalidField("kind", "must be member or device") }
        return kind
    }

    package var kind: Invitation.Kind { memberId == nil ? .member : .device }

    package func status(at now: Instant) -> Invitation.Status {
        if isUsed { return .used }
        if isCancelled { return .cancelled }
        return now < expiresAt ? .open : .expired
    }

    package func checkOpen(at now: Instant) throws(RequestError) {
        switch status(at: now) {
        case .open: return
        case .used: throw RequestError(.gone, "invitation_used", "This code has been used. Ask for a new one.")
        case .cancelled: throw .invitationCancelled
        default: throw RequestError(.gone, "invitation_expired", "This code has expired. Ask for a new one.")
        }
    }
}

extension RequestError {
    package static let invitationUnknown = RequestError(
        .missing, "invitation_unknown", "No invitation has this code. Check it, or ask for a new one.")
    package static let invitationCancelled = RequestError(
        .gone, "invitation_cancelled", "This code was cancelled. Ask for a new one.")
    package static let invitationLimit = RequestError(
        .conflict, "invitation_limit",
        "This account has \(InvitationRecord.openLimit) open invitations. Cancel one, or wait until one expires.")
}
