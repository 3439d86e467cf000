import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Foundation

/// An operator's request whose key, role and reason are validated before it is passed to a use case.
package final class OperatorCall: @unchecked Sendable {
    /// The audit data collected during the request. The data survives a transaction rollback, so that a rejected
    /// request is recorded against the affected account.
    private struct AuditState {
        var reason: String?
        var accountId: ID<Account>?
        var targetId: ID<TargetKind>?
        var subject: String?
        var isAudited = false
    }

    package let staffMember: Operator
    /// The service time at which the request arrived.
    package let now: Instant
    let credential: OperatorCredential
    let action: OperatorAction
    private let lock = NSLock()
    private var auditState = AuditState()

    init(staffMember: Operator, credential: OperatorCredential, action: OperatorAction, now: Instant) {
        self.staffMember = staffMember
        self.credential = credential
        self.action = action
        self.now = now
    }

    var reason: String? {
        get { lock.withLock { auditState.reason } }
        set { lock.withLock { auditState.reason = newValue } }
    }

    /// The affected account, set from the request's target or by a use case that looks the account up.
    var accountId: ID<Account>? {
        get { lock.withLock { auditState.accountId } }
        set { lock.withLock { auditState.accountId = newValue } }
    }

    /// The audit subject of a request that has no account, such as an operator's name. The subject must never contain
    /// customer text.
    var subject: String? {
        get { lock.withLock { auditState.subject } }
        set { lock.withLock { auditState.subject = newValue } }
    }

    var isAudited: Bool {
        get { lock.withLock { auditState.isAudited } }
        set { lock.withLock { auditState.isAudited = newValue } }
    }

    func setTarget(_ match: TargetKind.Match) {
        lock.withLock {
            auditState.targetId = match.id
            auditState.accountId = match.accountId
        }
    }

    /// Returns the full id of the request's target, such as an account, device or case. Throws if there is no target.
    func requireTargetId<Subject>(_ subject: Subject.Type = Subject.self) throws -> ID<Subject> {
        guard let id = lock.withLock({ auditState.targetId }) else { throw MissingTargetError(action: action.name) }
        return ID(high: id.high, low: id.low)
    }

    func requireTargetAccountId() throws -> ID<Account> {
        guard let accountId else { throw MissingTargetError(action: action.name) }
        return accountId
    }

    /// Thrown when a use case requires a target that its route does not declare, which is a bug.
    private struct MissingTargetError: Error {
        let action: String
    }
}
