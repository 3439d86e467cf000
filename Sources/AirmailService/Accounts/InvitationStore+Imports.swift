import AirmailDomain
import AirmailWire
import Postgres

extension InvitationStore {
    /// Issues an invitation for a customer who signed in through the previous system's login. If the account is at its
    /// invitation limit, cancels the oldest open invitations, so that repeated failed logins cannot lock the customer
    /// out.
    func issueInvitation(forImportTo account: LockedAccount) throws -> IssuedInvitation {
        try cancelInvitations(
            of: account,
            where: """
                id IN (SELECT id FROM invitations WHERE account_id = \(account.id) AND for_import AND \(openCondition)
                       ORDER BY position DESC OFFSET \(InvitationRecord.openLimit - 1))
                """)
        let issued = try issueInvitation(to: account, for: InvitationRecord.resolveLifetime(requested: nil))
        try tx.execute("UPDATE invitations SET for_import = true WHERE id = \(issued.invitationId)")
        return issued
    }

    func isForImport(_ invitation: InvitationRecord) throws -> Bool {
        try tx.memoized.fetchValue("SELECT for_import FROM invitations WHERE id = \(invitation.id)")
    }
}
