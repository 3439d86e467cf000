import AirmailWire

/// The reason why the sweep's irreversible steps are halted.
package struct Halt: OpenEnum {
    package let rawValue: String
    package init(rawValue: String) { self.rawValue = rawValue }

    /// The last successful sweep was over 7 days ago: sweeps had stopped, or the clock has jumped forward.
    package static let longGap = Halt(rawValue: "long_gap")
    /// The last successful sweep has a timestamp in the future.
    package static let clockWentBack = Halt(rawValue: "clock_went_back")
    /// A backup was restored, so renewals may be missing.
    package static let restored = Halt(rawValue: "restored")
}

/// Prevents the sweep from removing accounts when the clock is incorrect.
package struct SweepGuard: Sendable {
    package static let maxSweepGap = TimeSpan.days(7)
    /// The allowed clock skew between machines that sweep concurrently.
    package static let tolerance = TimeSpan.minutes(1)

    package var lastSuccessfulSweepAt: Instant?
    /// The reason why the sweep is halted, or nil if it is not. A halt lasts until an operator confirms the clock, even
    /// if the clock has been corrected.
    package var activeHalt: Halt?

    package init(lastSuccessfulSweepAt: Instant? = nil, activeHalt: Halt? = nil) {
        self.lastSuccessfulSweepAt = lastSuccessfulSweepAt
        self.activeHalt = activeHalt
    }

    package func detectHalt(at now: Instant) -> Halt? {
        guard activeHalt == nil, let lastSuccessfulSweepAt else { return activeHalt }
        if now - lastSuccessfulSweepAt > Self.maxSweepGap { return .longGap }
        return lastSuccessfulSweepAt - now > Self.tolerance ? .clockWentBack : nil
    }

    /// Returns the timestamp for a freeze: `now`, but no earlier than `maxSweepGap` before the last successful sweep.
    ///
    /// Pass the earlier of the instance and database clocks as `now`, because a late timestamp would let a waiting
    /// period elapse during the freeze. The lower bound keeps a clock that is years behind from invalidating a recovery
    /// key that is already in effect.
    package func freezeTimestamp(at now: Instant) -> Instant {
        max(now, lastSuccessfulSweepAt.map { $0 - Self.maxSweepGap } ?? now)
    }

    /// Returns the timestamp for a notice: the later of `now` and `lastSuccessfulSweepAt`, so that a slow clock cannot
    /// backdate a removal warning.
    package func noticeTimestamp(at now: Instant) -> Instant { max(now, lastSuccessfulSweepAt ?? now) }
}
