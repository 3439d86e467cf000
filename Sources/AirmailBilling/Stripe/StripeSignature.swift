import AirmailDomain
import AirmailWire
import Cryptography

/// A `Stripe-Signature` header: `t=1700000000,v1=5257a8…`.
package struct StripeSignature: Sendable, Equatable {
    private static let tolerance = TimeSpan(seconds: 300)

    package let signedAt: Instant
    /// The hex-encoded `v1` signatures. A header has several during secret rotation.
    package let candidates: [[UInt8]]

    /// Returns nil if `header` lacks `t` or `v1`. Other schemes are ignored to prevent downgrade attacks.
    package init?(_ header: String) {
        let fields = header.utf8.split(separator: UInt8(ascii: ","))
        func extractValues(prefix name: String) -> [[UInt8]] {
            fields.filter { $0.starts(with: name.utf8) }.map { Array($0.dropFirst(name.utf8.count)) }
        }
        candidates = extractValues(prefix: "v1=")
        guard let time = extractValues(prefix: "t=").first, let seconds = Int(String(decoding: time, as: UTF8.self)),
            !candidates.isEmpty
        else { return nil }
        signedAt = Instant(seconds: seconds)
    }

    /// Verifies the signature of `body`. A timestamp later than `now` is accepted, as in Stripe's library, because
    /// signing it requires the secret.
    package func verify(_ body: [UInt8], secrets: [String], at now: Instant) throws(RequestError) {
        let signedPayload = Array("\(signedAt).".utf8) + body
        let expected = secrets.map { Array(Digest.hmac(signedPayload, key: Array($0.utf8)).hex.utf8) }
        guard expected.contains(where: { mac in candidates.contains { Digest.areEqual(mac, $0) } }) else {
            throw .signatureInvalid(
                "No signature matches the body. Check that AIRMAIL_STRIPE_WEBHOOK_SECRET is this endpoint's, "
                    + "and that no proxy changes the body.")
        }
        guard signedAt >= now - Self.tolerance else {
            throw .signatureInvalid("The signature is over 300 seconds old. Check this server's clock.")
        }
    }
}
