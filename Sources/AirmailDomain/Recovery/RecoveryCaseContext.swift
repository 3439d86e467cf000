/// The account state that a recovery case depends on. Each operation on the case reloads the state, because it can
/// change while the case is open.
package struct RecoveryCaseContext: Sendable {
    /// The state of the member that the case belongs to.
    package enum MemberState: Sendable {
        case signedIn, signedOut
        /// - Parameter byOtherMember: False if the member left, or if an operator or a recovery removed the member.
        case removed(byOtherMember: Bool)
    }

    package let isKeyReplaced: Bool
    /// The kinds of question to ask. Empty if the account has too few kinds to pass verification.
    package let questionKinds: [String]
    /// False if every fact except the creation month may have been added without the knowledge of the case's member.
    package var memberCouldAnswer = true
    package var memberState = MemberState.signedIn
    /// Whether any member has an unrevoked device. A signed-out device counts while it holds a passkey.
    package var accountHasDevice = true
    package var isFlagged = false
    package var isFrozen = false

    /// - Parameter factKinds: The kinds of fact for which the server can check an answer.
    package init(isKeyReplaced: Bool, factKinds: [String]) {
        self.isKeyReplaced = isKeyReplaced
        questionKinds = factKinds.count >= RecoveryCase.requiredAnswerCount ? factKinds : []
    }

    /// Whether an approval evicts the other members unless the admin opts out. An intruder may have removed the case's
    /// member, and would otherwise do so again.
    package var revokesOthersByDefault: Bool {
        if case .removed(let byOtherMember) = memberState { byOtherMember } else { false }
    }

    var canBeVerified: Bool { !questionKinds.isEmpty }

    var memberReason: AdminReason? {
        switch memberState {
        case .signedIn: nil
        case .signedOut: accountHasDevice ? .memberSignedOut : nil
        case .removed: .memberRemoved
        }
    }
}
