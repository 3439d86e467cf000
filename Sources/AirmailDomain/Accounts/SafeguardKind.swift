import AirmailAdminAPI
import AirmailWire

/// A protection that an operator sets on an account. Removing a safeguard requires at least the highest role among the
/// operators who set it.
package enum SafeguardKind: String, Sendable {
    case freeze, hold, flag

    /// Throws 403 if the role of `staffMember` is below `requiredRole`.
    package func checkMayRemoveSafeguard(by staffMember: Operator, requiredRole: Role) throws(RequestError) {
        guard staffMember.role < requiredRole else { return }
        throw .forbidden(
            "Removing this \(rawValue) requires the \(requiredRole) role, and yours is \(staffMember.role). "
                + "Ask a colleague who has it.")
    }
}
