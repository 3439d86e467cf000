import AirmailAdminAPI
import AirmailWire
import TextOutput

extension String? {
    /// The plan name as a suffix for a duration, as in "31 days of family", or an empty string for nil.
    package var planSuffix: String { map { " of \($0)" } ?? "" }
}

extension EntryDetail {
    /// A note that the time is banked, for an operator who may expect the grant to apply immediately.
    var formatBankingNote: StyledText? {
        guard banked else { return nil }
        let note: StyledText =
            "It is \("banked", .yellow): a credit is used only while nothing else covers the account."
        return plan == nil ? note : "\(note) Its plan waits with it. Time given until a date counts at once."
    }
}

extension StyledText {
    /// Returns the note that a campaign's time is banked for accounts that are already covered.
    package static func formatBankingNote(plan: String) -> StyledText {
        "Where a trial or a paid period covers an account, this time is banked, and \(plan.lowercased()) starts after that."
    }
}
