extension Outage {
    /// Returns the outage for a response from an intermediary, such as a captive portal.
    package static func unexpectedResponse(status: Int) -> Outage {
        Outage(cause: "A response with status \(status) did not come from the sync server.")
    }
}
