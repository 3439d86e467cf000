import AirmailAdminAPI
import AirmailWire
import TextOutput

extension HistoryEntry {
    /// The cause and result of a subscription change. For other events, the related purchase, if any.
    package var explanation: StyledText? {
        let provider = (data["provider"] ?? data["source"])?.string.map {
            Subscription.Source(rawValue: $0).displayText
        }
        let purchase = data["purchase"]?.string.map { "\(provider ?? "purchase") \($0)" }
        guard type == .subscriptionChanged else { return purchase.map { StyledText($0) } }
        let subject = purchase ?? data["entry_id"]?.string.map { "entry \($0.prefix(8))" }
        let cause = data["cause"]?.string.map {
            ChangeCause(rawValue: $0).displayText + (subject.map { " (\($0))" } ?? "")
        }
        let end = data["expires_at"]?.integer.map { "until \(Instant(seconds: $0).dayInUTC)" } ?? "forever"
        let plan = data["plan"]?.string.map { ", on plan \($0)" } ?? ""
        return "\(cause.map { "\($0): covered" } ?? "Covered") \(end)\(plan)."
    }

    package var actor: StyledText { (byOperator ?? byDevice?.short).map { StyledText($0) } ?? StyledText("-", .dim) }

    /// A description derived from the event type, so that types added in later releases are also readable.
    package var displayText: String {
        let eventName = type.rawValue.underscoresAsSpaces.replacing(".", with: " ")
        let subject = deviceId?.short ?? data["case_id"]?.string.map { String($0.prefix(8)) } ?? memberId?.short
        let details = [subject, data["outcome"]?.string, data["type"]?.string?.underscoresAsSpaces].compactMap(\.self)
        let enabledOptions = ["waive_wait", "keep_devices", "revoke_others", "key_alone", "in_app"].filter {
            data[$0] == .bool(true)
        }
        let parts = details + enabledOptions.map(\.underscoresAsSpaces)
        return parts.isEmpty ? eventName : "\(eventName): \(parts.joined(separator: ", "))"
    }
}
