import AirmailWire
import Foundation

/// The body of a webhook request: an event's JSON with an additional `timestamp` member.
struct WebhookMessage: Sendable {
    let id: ID<Event>
    let body: [UInt8]

    /// - Parameter jsonMembers: The members of the event's JSON object, without the braces.
    init(id: ID<Event>, occurredAt: Instant, jsonMembers: [UInt8]) {
        self.id = id
        body = Array("{".utf8) + jsonMembers + Array(#","timestamp":"\#(occurredAt.date.formatted(.iso8601))"}"#.utf8)
    }

    static func makeTestMessage(at time: Instant) -> WebhookMessage {
        let id = ID<Event>.random()
        let members = #""event_id":"\#(id)","type":"webhook.test","at":\#(time.seconds),"data":{}"#
        return WebhookMessage(id: id, occurredAt: time, jsonMembers: Array(members.utf8))
    }
}
