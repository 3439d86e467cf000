import AirmailWire

/// The namespace of all admin operations. Each feature declares its own in `Admin+Feature.swift`.
package enum Admin {}

/// An admin API endpoint. The router and the CLI share this definition.
package struct AdminOperation<Body: Codable & Sendable, Response: Codable & Sendable>: Sendable {
    package let method: String
    /// The path template, which may contain `{id}`.
    package let path: String
    package let action: OperatorAction
    /// The kind of resource that the path's `{id}` identifies or, if the path has none, the `account` query parameter.
    package let target: TargetKind?
    package let status: Int

    /// - Parameter path: The path relative to `/admin/v1`.
    init(_ method: String, _ path: String, _ action: OperatorAction, on target: TargetKind? = nil, status: Int = 200) {
        self.method = method
        self.path = "/admin/v1" + path
        self.action = action
        self.target = target
        self.status = status
    }
}

/// A kind of resource that an operator can identify by its id or a unique id prefix. A search covers all kinds.
package enum TargetKind: String, CaseIterable, Sendable {
    case account, device, member
    case recoveryCase = "case"
    case grant, invitation, notice, key

    package var noun: String { rawValue }
}
