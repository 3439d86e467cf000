/// An operator action, with the role and reason that it requires.
package struct OperatorAction: Sendable {
    /// The action's name in the audit trail, such as `account.freeze`.
    package let name: String
    package let role: Role
    package let needsReason: Bool

    /// Whether the action writes, so that a request without a response may have taken effect.
    package let isChange: Bool

    /// Creates a read-only action, which requires no reason.
    package static func read(_ name: String, role: Role = .viewer) -> OperatorAction {
        OperatorAction(name: name, role: role, needsReason: false, isChange: false)
    }

    package static func change(_ name: String, role: Role, needsReason: Bool = true) -> OperatorAction {
        OperatorAction(name: name, role: role, needsReason: needsReason, isChange: true)
    }
}
