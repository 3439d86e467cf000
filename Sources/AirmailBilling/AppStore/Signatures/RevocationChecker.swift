import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import OutboundHTTP

/// Queries the OCSP responders of a verified certificate chain, and caches each status for at most `cacheTTL`.
actor RevocationChecker {
    private struct RevocationStatus {
        let hasGoodStatus: Bool
        let expiresAt: Instant
    }

    private static let cacheTTL = TimeSpan.minutes(15)
    /// The tolerated difference between a responder's clock and the server's.
    private static let maxClockSkew = TimeSpan.minutes(1)
    /// Apple expects a response to a notification within a few seconds.
    private static let requestTimeout = Duration.seconds(4)

    /// The cached statuses, keyed by certificate fingerprint.
    private var statusCache: [[UInt8]: RevocationStatus] = [:]
    private var inFlightRequests: [[UInt8]: Task<RevocationStatus, any Error>] = [:]

    /// Throws `AppStoreVerificationError.revoked`, or `ProviderUnavailableError` if a responder is unavailable.
    /// Responder errors are not cached.
    func checkRevocation(_ chain: CertificateChain, at now: Instant) async throws {
        var statusTasks: [Task<RevocationStatus, any Error>] = []
        for query in OCSPQuery.makeQueries(for: chain) {
            if let status = statusCache[query.certificate.fingerprint], now < status.expiresAt {
                guard status.hasGoodStatus else { throw AppStoreVerificationError.revoked }
            } else {
                statusTasks.append(startStatusRequest(query, at: now))
            }
        }
        for task in statusTasks where try await !task.value.hasGoodStatus { throw AppStoreVerificationError.revoked }
    }

    /// Starts an OCSP request, or returns the in-flight one, so that concurrent checks of a certificate share one
    /// request.
    private func startStatusRequest(_ query: OCSPQuery, at now: Instant) -> Task<RevocationStatus, any Error> {
        let key = query.certificate.fingerprint
        if let task = inFlightRequests[key] { return task }
        let task = Task {
            defer { inFlightRequests[key] = nil }
            let status = try await Self.fetchStatus(for: query, at: now)
            statusCache = statusCache.filter { now < $0.value.expiresAt }
            statusCache[key] = status
            return status
        }
        inFlightRequests[key] = task
        return task
    }

    private static func fetchStatus(for query: OCSPQuery, at now: Instant) async throws -> RevocationStatus {
        guard let url = query.certificate.ocspResponderURL.flatMap({ URL(string: $0) }), let host = url.host,
            ["http", "https"].contains(url.scheme)
        else { return RevocationStatus(hasGoodStatus: false, expiresAt: now + cacheTTL) }
        func makeUnavailableError(_ cause: String) -> ProviderUnavailableError {
            ProviderUnavailableError(
                "The App Store's certificates cannot be checked: the responder at \(host) \(cause).")
        }
        let request = OutboundRequest(
            "POST", url, headers: ["Content-Type": "application/ocsp-request"], body: query.request,
            timeout: requestTimeout)
        guard let response = try? await request.send() else { throw makeUnavailableError("did not respond") }
        // OCSP uses plain HTTP, so only a signed and current response is trusted.
        guard response.status == 200, let ocspResponse = query.verifyResponse(in: response.body) else {
            throw makeUnavailableError("returned no validly signed response")
        }
        let expiresAt =
            ocspResponse.nextUpdate.map(Instant.init(seconds:)) ?? Instant(seconds: ocspResponse.thisUpdate) + cacheTTL
        guard ocspResponse.thisUpdate <= (now + maxClockSkew).seconds, now < expiresAt + maxClockSkew else {
            throw makeUnavailableError("returned a response that is not current by this server's clock")
        }
        return RevocationStatus(hasGoodStatus: ocspResponse.status == .good, expiresAt: min(expiresAt, now + cacheTTL))
    }
}
