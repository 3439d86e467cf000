import AirmailWire

/// Rejects devices whose clock is wrong, because devices resolve sync conflicts by timestamp.
package enum ClockRule {
    package static let tolerance = 300

    /// Returns an error message if the client's `timestamp` is missing, malformed or outside `tolerance`, or nil if it
    /// is valid.
    package static func findViolation(in timestamp: String?, at now: Instant) -> String? {
        guard let timestamp else { return "X-Airmail-Client-Timestamp is missing." }
        // `Double.init` also accepts hex, "inf" and "nan", so check the characters first.
        guard timestamp.utf8.allSatisfy("0123456789.eE+".utf8.contains), let seconds = Double(timestamp) else {
            return "X-Airmail-Client-Timestamp is not a number of Unix seconds."
        }
        guard abs(seconds.rounded(.down) - Double(now.seconds)) > Double(tolerance) else { return nil }
        return "This device's clock is more than \(tolerance) s off."
    }
}
