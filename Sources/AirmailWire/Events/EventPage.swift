package struct EventPage: Codable, Sendable, Equatable {
    package var events: [Event]
    /// The cursor for the next request, present even if `events` is empty.
    package var cursor: String

    package init(events: [Event], cursor: String) {
        self.events = events
        self.cursor = cursor
    }
}
