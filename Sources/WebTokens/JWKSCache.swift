import AirmailWire
import Foundation
import OutboundHTTP

/// Fetches an issuer's JWK set and caches it for the `Cache-Control` max-age, clamped to `ttlRange`.
package actor JWKSCache {
    /// The key set could not be fetched, so the token's validity is undetermined.
    package struct FetchError: Error, Equatable, CustomStringConvertible {
        /// A complete sentence that describes the failure.
        package let description: String
    }

    private static let ttlRange = 60...86400
    private static let defaultTTL = 3600
    /// Unauthenticated clients can trigger fetches, so a cooldown follows a failed fetch or one caused by an unknown
    /// `kid`.
    private static let failureCooldownSeconds = 2
    private static let unknownKeyCooldownSeconds = 10

    private let url: URL
    private var cached: (keys: KeySet, during: Range<Int>)?
    private var cachedFailure: (error: FetchError, during: Range<Int>)?
    private var unknownKeyCooldown = 0..<0
    private var inFlightFetch: Task<KeySet, any Error>?

    package init(at url: URL) { self.url = url }

    /// Returns the keys that match `id`. An unknown `id` triggers a fetch, because the issuer may have rotated its
    /// keys.
    func fetchKeys(withId id: String?, at now: Instant) async throws -> [any VerifyingKey] {
        if let cached, cached.during.contains(now.seconds) {
            let matchingKeys = cached.keys.findKeys(withId: id)
            if !matchingKeys.isEmpty { return matchingKeys }
            if inFlightFetch == nil {
                if unknownKeyCooldown.contains(now.seconds) { return [] }
                unknownKeyCooldown = Self.makeValidityRange(Self.unknownKeyCooldownSeconds, from: now)
            }
        }
        if let cachedFailure, cachedFailure.during.contains(now.seconds) { throw cachedFailure.error }
        // Concurrent callers share one request.
        let task = inFlightFetch ?? Task { try await refreshKeySet(at: now) }
        inFlightFetch = task
        return try await task.value.findKeys(withId: id)
    }

    /// Fetches the key set, bypassing the cache, to check that it is available.
    package func checkAvailability() async throws(FetchError) { _ = try await fetchKeySet() }

    private func refreshKeySet(at now: Instant) async throws -> KeySet {
        defer { inFlightFetch = nil }
        do {
            let (keys, lifetime) = try await fetchKeySet()
            cached = (keys, Self.makeValidityRange(lifetime, from: now))
            return keys
        } catch {
            cachedFailure = (error, Self.makeValidityRange(Self.failureCooldownSeconds, from: now))
            throw error
        }
    }

    private func fetchKeySet() async throws(FetchError) -> (KeySet, lifetime: Int) {
        func makeFetchError(_ cause: String) -> FetchError {
            FetchError(description: "The signing keys at \(url.host ?? "their address") cannot be fetched: \(cause).")
        }
        var request = OutboundRequest("GET", url, headers: ["Accept": "application/json"], timeout: .seconds(4))
        request.maxResponseBytes = 256 * 1024
        let response: OutboundResponse
        do { response = try await request.send() } catch { throw makeFetchError("\(error)") }
        guard response.status == 200 else { throw makeFetchError("the HTTP status is \(response.status)") }
        guard let keys = KeySet(json: response.body) else {
            throw makeFetchError("the response has no RS256 or ES256 key")
        }
        let maxAge = response.header("Cache-Control")?.firstMatch(of: #/max-age=(\d+)/#).flatMap { Int($0.1) }
        return (keys, min(max(maxAge ?? Self.defaultTTL, Self.ttlRange.lowerBound), Self.ttlRange.upperBound))
    }

    /// Returns a range from 30 s before `now` to `seconds` after it. The margin covers callers that read the clock
    /// slightly earlier, and a larger backward clock jump invalidates the range.
    private static func makeValidityRange(_ seconds: Int, from now: Instant) -> Range<Int> {
        now.seconds - 30..<now.seconds + seconds
    }
}
