/// A reason why approving a recovery case requires the admin role.
package enum AdminReason: String, Sendable, CaseIterable {
    case keyReplaced = "key_replaced"
    case objection
    case keyAlone = "key_alone"

    case memberRemoved = "member_removed"
    case memberSignedOut = "member_signed_out"
    case flagged

    /// Whether the reason makes a case contested: a former member may have opened it, so correct answers prove nothing.
    package var contestsCase: Bool { [.memberRemoved, .memberSignedOut, .flagged].contains(self) }

    /// Whether the app that opened the case must not be able to detect the reason, because its user may be an attacker.
    var isHiddenFromApp: Bool { self == .objection || self == .flagged }

    package var explanation: String {
        switch self {
        case .keyReplaced: "Its recovery key has been replaced: by an intruder, or by a member who thought it stolen."
        case .objection: "A device of the account has objected."
        case .keyAlone: "The account has too few facts to ask about, so it rests on the key alone."
        case .memberRemoved: "The key belongs to a member who left the account or was removed from it."
        case .memberSignedOut: "The key belongs to a member who has no device left, while another member has one."
        case .flagged: "Support has flagged the account. Its notes say why."
        }
    }
}
