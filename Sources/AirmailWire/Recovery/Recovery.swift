/// A recovery case, as the account's devices see it.
public struct OpenCase: Codable, Sendable, Equatable {
    public var caseId: ID<OpenCase>
    /// The member whose recovery key opened the case.
    public var memberId: ID<Member>
    public var openedAt: Instant
    /// The earliest time of approval, unless a device consents first.
    @Nullable public var waitUntil: Instant?
    public var consented: Bool
    public var objected: Bool
    /// The time from which the case's opener can claim the account without support, unless a device objects.
    public var claimableAt: Instant?

    package init(
        caseId: ID<OpenCase>, memberId: ID<Member>, openedAt: Instant, waitUntil: Instant?, consented: Bool,
        objected: Bool,
        claimableAt: Instant?
    ) {
        self.caseId = caseId
        self.memberId = memberId
        self.openedAt = openedAt
        self.waitUntil = waitUntil
        self.consented = consented
        self.objected = objected
        self.claimableAt = claimableAt
    }
}

/// The credentials that an app receives once, when it opens a case.
public struct RecoveryTicket: Codable, Sendable, Equatable {
    public var caseId: ID<OpenCase>
    /// The code that the customer quotes to support.
    public var caseCode: CaseCode
    public var claimToken: ClaimToken

    package init(caseId: ID<OpenCase>, caseCode: CaseCode, claimToken: ClaimToken) {
        self.caseId = caseId
        self.caseCode = caseCode
        self.claimToken = claimToken
    }
}

public struct IssuedRecoveryKey: Codable, Sendable, Equatable {
    public var recoveryKey: RecoveryKey
    public var effectiveAt: Instant

    package init(recoveryKey: RecoveryKey, effectiveAt: Instant) {
        self.recoveryKey = recoveryKey
        self.effectiveAt = effectiveAt
    }
}

/// A code that proves to support that its holder is a member of the account. The code grants no access.
public struct IssuedSupportCode: Codable, Sendable, Equatable {
    public var code: SupportCode
    public var expiresAt: Instant

    package init(code: SupportCode, expiresAt: Instant) {
        self.code = code
        self.expiresAt = expiresAt
    }
}

package struct NewRecovery: Codable, Sendable {
    package var recoveryKey: RecoveryKey

    package init(recoveryKey: RecoveryKey) {
        self.recoveryKey = recoveryKey
    }
}

package struct KeyReplacement: Codable, Sendable {
    package var recoveryKey: RecoveryKey?

    package init(recoveryKey: RecoveryKey? = nil) {
        self.recoveryKey = recoveryKey
    }
}

package struct FactList: Codable, Sendable {
    /// The account details that the customer can later state to prove ownership in a recovery case, keyed by kind.
    package var facts: [String: [String]]

    package init(facts: [String: [String]]) {
        self.facts = facts
    }
}

extension Notice.Kind {
    public static let recoveryOpened = Self(rawValue: "recovery_opened")
    /// A self-recovery is scheduled. The notice's `effectiveAt` is when the case can be claimed without support.
    public static let recoveryScheduled = Self(rawValue: "recovery_scheduled")
    public static let recoveryCompleted = Self(rawValue: "recovery_completed")
    public static let recoveryKeyPending = Self(rawValue: "recovery_key_pending")
    public static let recoveryKeyReplaced = Self(rawValue: "recovery_key_replaced")
}

extension Event.Kind {
    public static let recoveryOpened = Self(rawValue: "recovery.opened")
    public static let recoveryVerified = Self(rawValue: "recovery.verified")
    public static let recoveryAttemptFailed = Self(rawValue: "recovery.attempt_failed")
    public static let recoveryConsented = Self(rawValue: "recovery.consented")
    public static let recoveryObjected = Self(rawValue: "recovery.objected")
    public static let recoveryApproved = Self(rawValue: "recovery.approved")
    public static let recoveryReissued = Self(rawValue: "recovery.reissued")
    public static let recoveryClosed = Self(rawValue: "recovery.closed")
    public static let recoveryCompleted = Self(rawValue: "recovery.completed")
    public static let recoveryUndone = Self(rawValue: "recovery.undone")
    public static let recoveryKeyRequested = Self(rawValue: "recovery_key.requested")
    public static let recoveryKeyPostponed = Self(rawValue: "recovery_key.postponed")
    public static let recoveryKeyCancelled = Self(rawValue: "recovery_key.cancelled")
    public static let recoveryKeyReplaced = Self(rawValue: "recovery_key.replaced")
    public static let recoveryKeyRetired = Self(rawValue: "recovery_key.retired")
    public static let factsChanged = Self(rawValue: "facts.changed")
}
