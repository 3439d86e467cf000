import AirmailDomain
import AirmailService
import AirmailWebConsole
import CommandLineKit

/// The service settings that are independent of the database. Each group is parsed in its own file.
package struct Settings {
    package let policy: Policy
    let network: NetworkSettings
    let identityProvider: IdentityProvider?
    /// The interval between sweeps. Zero disables automatic sweeps, for use with an external scheduler.
    package let sweepInterval: TimeSpan
    /// The interval during which `/readyz` returns 503 before the listeners stop.
    let shutdownDelay: TimeSpan
    /// The maximum number of devices in the token cache.
    let tokenCacheSize: Int
    /// Warnings about values that were accepted but may be unintended.
    package let warnings: [String]
    package let misspellings: [String]

    package init(_ settings: SettingsReader, withProviders: Bool = true) {
        policy = Policy(settings)
        network = NetworkSettings(settings)
        identityProvider = withProviders ? settings.readIdentityProvider() : nil
        // An interval of `SweepGuard.maxSweepGap` or more would halt every sweep.
        sweepInterval =
            settings.readTimeSpan("AIRMAIL_SWEEP_EVERY", "0, or a length such as 5m or 1h that is under 7 days") {
                $0 < SweepGuard.maxSweepGap
            } ?? .minutes(5)
        shutdownDelay =
            settings.readTimeSpan("AIRMAIL_STOP_DELAY", "0, or a length such as 5s of at most 5 minutes") {
                $0 <= .minutes(5)
            } ?? .zero
        tokenCacheSize =
            settings.readInteger("AIRMAIL_TOKEN_CACHE_SIZE", in: 0...1_000_000_000) ?? Service.defaultTokenCacheSize
        warnings = settings.warnings
        // Must run last, after every known setting name has been read.
        misspellings = settings.misspellingWarnings
    }
}
