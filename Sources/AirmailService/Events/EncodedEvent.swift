import AirmailDomain
import AirmailWire
import Postgres

/// An `Event` as JSON. It is written directly from its row, because `Codable` costs several times the query's CPU time.
struct EncodedEvent: Sendable {
    /// The select list that `init` reads, for a query on `feed`, `events` and `feed_state`.
    static let columns: SQL = "epoch, position, public_id, at, to_jsonb(type), data, account_id, device_id, member_id"

    let position: Int
    let id: ID<Event>
    let occurredAt: Instant
    /// The members of the JSON object, without the braces.
    private var jsonMembers: [UInt8] = []

    init(_ row: Row) throws {
        position = try row[1]
        id = try row[2]
        occurredAt = try row[3]
        jsonMembers.reserveCapacity(512)
        jsonMembers += #""event_id":""#.utf8
        id.appendText(to: &jsonMembers)
        jsonMembers += "\",\"type\":".utf8
        try appendJSON(in: row, column: 4)
        try appendID(named: "account_id", in: row, column: 6)
        try appendID(named: "device_id", in: row, column: 7)
        try appendID(named: "member_id", in: row, column: 8)
        jsonMembers += #","at":\#(occurredAt.seconds),"data":"#.utf8
        try appendJSON(in: row, column: 5)
        jsonMembers += #","cursor":"\#(FeedCursor(epoch: try row[0], position: position).description)""#.utf8
    }

    /// Encodes an `EventPage`.
    static func encodePage(_ events: [EncodedEvent], cursor: FeedCursor) -> [UInt8] {
        var json = Array(#"{"cursor":"\#(cursor)","events":["#.utf8)
        json.reserveCapacity(events.reduce(json.count + 2) { $0 + $1.jsonMembers.count + 3 })
        for (index, event) in events.enumerated() {
            json += (index == 0 ? "{" : ",{").utf8
            json += event.jsonMembers
            json += "}".utf8
        }
        json += "]}".utf8
        return json
    }

    var webhookMessage: WebhookMessage { WebhookMessage(id: id, occurredAt: occurredAt, jsonMembers: jsonMembers) }

    /// The binary `jsonb` format is a version byte followed by the JSON text.
    private mutating func appendJSON(in row: Row, column: Int) throws {
        try row.withColumnBytes(column, as: .jsonb) { jsonMembers += UnsafeRawBufferPointer(rebasing: $0.dropFirst()) }
    }

    /// Omits the member if the column is null.
    private mutating func appendID(named name: String, in row: Row, column: Int) throws {
        guard let id: ID<Event> = try row[column] else { return }
        jsonMembers += #",""#.utf8
        jsonMembers += name.utf8
        jsonMembers += "\":\"".utf8
        id.appendText(to: &jsonMembers)
        jsonMembers.append(UInt8(ascii: "\""))
    }
}
