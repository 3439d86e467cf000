/// An estimate of the server's time: the device clock plus an offset measured from response timestamps.
public final class ServerClock: Sendable {
    private let deviceTime: @Sendable () -> Date
    private let storedOffset: Locked<TimeInterval>

    /// - Parameters:
    ///   - offset: An offset saved by a previous launch, used until the first response arrives.
    ///   - deviceTime: Returns the device's current time. Tests can inject a different clock.
    public init(offset: TimeInterval = 0, deviceTime: @escaping @Sendable () -> Date = { Date() }) {
        self.deviceTime = deviceTime
        storedOffset = Locked(offset.isFinite ? offset : 0)
    }

    /// The estimated server time, for timestamping changes. Not monotonic: it moves backward when a fast device clock
    /// is corrected.
    public var now: Date { deviceTime() + offset }

    /// The seconds by which the server is ahead of the device.
    public var offset: TimeInterval { storedOffset.withValue { $0 } }

    /// Updates the offset from `serverTimestamp`, a time in whole Unix seconds that the server recorded during
    /// `roundTrip`.
    ///
    /// An offset that is consistent with `serverTimestamp` is kept, because a correct device clock is more precise than
    /// `serverTimestamp`.
    func updateOffset(_ serverTimestamp: Int, roundTrip: Duration) {
        let minOffset = TimeInterval(serverTimestamp) - deviceTime().timeIntervalSince1970
        let uncertainty = 1 + roundTrip / .seconds(1)
        storedOffset.withValue { offset in
            // Assume that the timestamp was taken near the end of a long round trip, which is usually a long poll.
            if !(minOffset...minOffset + uncertainty).contains(offset) { offset = minOffset + min(uncertainty / 2, 1) }
        }
    }
}
