import AirmailAdminAPI
import AirmailWire

extension MemberDetail {
    /// The name and short id, such as "Ann (1a2b3c4d)", or only the short id if the member has no name.
    package var displayName: String { name.map { "\($0) (\(memberId.short))" } ?? memberId.short }

    package var statusText: String {
        switch removalCause {
        case nil: deviceIds.isEmpty ? "signed out" : "current"
        case .left: "left"
        case .member: "removed by \(removedBy?.short ?? "a member")"
        case .support: "removed by support"
        case .recovery: "removed by a recovery"
        case .undo: "removed by an undo"
        }
    }
}
