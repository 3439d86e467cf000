import AirmailAdminAPI
import AirmailWire

/// Recovery without an operator, for a customer who answers in the app while `Policy.selfRecovery` is enabled.
extension RecoveryCase {
    /// The name recorded as verifier and approver when no operator took part.
    package static let customer = "the customer"

    /// How long the app has to claim the account after the case becomes claimable.
    private static let claimWindow = TimeSpan.days(7)

    package mutating func recordInAppAttempt(
        correctAnswerCount: Int, _ context: RecoveryCaseContext, policy: Policy, at now: Instant
    )
        throws(RequestError) -> Verification
    {
        let result = try recordAttempt(
            correctAnswerCount: correctAnswerCount, by: Operator(name: Self.customer, role: .viewer), at: now)
        if result.passed, let delay = policy.selfRecovery, announcesSelfClaim(context, policy: policy) {
            let date = max(now + delay, waitUntil ?? now)
            announcedClaimAt = date
            if allowsSelfClaim(context, policy: policy) { selfClaimAt = date }
            lapsesAt = max(lapsesAt, date + Self.claimWindow)
        }
        return result
    }

    /// Returns the status for the app that opened the case. The caller may be an attacker, so a flag or an objection
    /// changes nothing until the case would have been claimable, and no reason to wait for support is named.
    package func makeAppStatus(_ context: RecoveryCaseContext, policy: Policy, at now: Instant) -> RecoveryStatus {
        let status = status(at: now)
        var appStatus = RecoveryStatus(
            status: .init(rawValue: status.rawValue), kinds: [], attemptsLeft: attemptsLeft, waitUntil: nil)
        guard status.isOpen else { return appStatus }
        let claimAt = getAppClaimTime(at: now)
        let isAutomatic = status == .open ? announcesSelfClaim(context, policy: policy) : claimAt != nil
        appStatus.approval = isAutomatic ? .automatic : .support
        appStatus.kinds = context.questionKinds
        appStatus.waitUntil = claimAt ?? waitEnd
        return appStatus
    }

    /// Returns the self-recovery time to show to the app, or nil if the app must direct the customer to support.
    func getAppClaimTime(at now: Instant) -> Instant? {
        selfClaimAt ?? announcedClaimAt.flatMap { now < $0 ? $0 : nil }
    }

    /// Returns whether the case would allow self-recovery if the account had no flag and the case no objection.
    func announcesSelfClaim(_ context: RecoveryCaseContext, policy: Policy) -> Bool {
        policy.selfRecovery != nil && !context.isFrozen && adminReasons(context).allSatisfy(\.isHiddenFromApp)
    }

    func allowsSelfClaim(_ context: RecoveryCaseContext, policy: Policy) -> Bool {
        announcesSelfClaim(context, policy: policy) && adminReasons(context).isEmpty
    }
}
