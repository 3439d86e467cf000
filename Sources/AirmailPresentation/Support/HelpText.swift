import TextOutput

/// Descriptions of operator actions, shared by the CLI help and the web console's forms.
package enum HelpText {
    package static let freeze = """
        For when an intruder may be inside. It also pauses invitations, key changes and erasure. Nothing is \
        lost, and a recovery can still be completed.
        """
    package static let flag = """
        For when someone who has left may try to get back in. Its cases are then contested, also those that are \
        open already, and each shows your reason. No device is told, and nothing else changes.
        """
    package static let hold = "Nothing else changes: it still expires, and its devices still get notices."
    package static let erase = """
        Every device is told, and any of them can cancel it. The wait is longer where one device has revoked \
        another in the last 30 days. A hold, a freeze or an open case delays it.
        """
    package static let export = """
        By default it has only what any member of the account may see, so it can be sent to a customer. Staff records \
        add support's notes, reasons and actions, which may concern another member. Names of staff are never included.
        """
    package static let redact = """
        The text is replaced with [redacted], permanently, and so is every identical note or reason of the account, \
        including those in the audit trail. Its author and time are kept. If it contained a key, have that replaced: \
        backups still have the text.
        """
    package static let revokeDevice = """
        It also cancels the account's open invitations, and ends the passkeys that the device registered or last \
        used. The device can come back only by a new invitation, another passkey or a recovery. If you are unsure \
        who is calling, freeze the account instead: that can be undone.
        """
    package static let split = """
        For a customer who has paid but has no recovery key, or for a dispute. The new account has none of \
        the old data, and the old one stays as it is, with its purchases. The time is a grant, so over 93 days \
        requires the admin role. So does splitting an account that was split, or made by a split, in the last year.
        """
    package static let recordPayment =
        "Recording the same payment again changes nothing. Its reference with other terms is refused."
    package static let refundPayment = "It moves no money: pay that back yourself."
    package static let linkPurchase =
        "A receipt proves payment, not membership: this gives time to the account, and nobody access to it."
    package static let reissue = """
        The earlier code stops working. An admin can also reissue for 7 days after completion, if the app never \
        got the reply.
        """
    package static let deny = "It does nothing to the account, or to its other cases."
    package static let undo = """
        For up to 30 days after a case was completed. It revokes the devices that the case's member has added since, \
        removes the members that those devices invited, and invalidates the member's newer keys. The keys that the \
        case ended can then open a case again, which requires the admin role. Nobody is signed back in.
        """
    package static let retireKey = """
        The member must have been removed. None of their recovery keys will open a case again, and their open cases \
        are cancelled. This cannot be undone, so first make sure that the member is not an intruder's victim.
        """
    package static let recoveryKeyPrompt =
        "Ask for the recovery key: 8 groups of 4 characters. Put it in no note or ticket."
    package static let caseCodePrompt =
        "This case was opened in the app, which shows a code of 8 characters. Ask for it."
    package static let newCodeWarning = """
        A new code opens the account to whoever gets it. Give it only in the conversation in which the key was given: \
        every device knows the case's id.
        """

    package static func formatCampaignRevocationWarning(_ name: String) -> StyledText {
        "This ends every grant of the campaign \(name, .bold), for good."
    }
}
