import AirmailWire
import Cryptography

/// One OpenID Connect sign-in attempt. The state, nonce and PKCE verifier are derived from a secret that only the
/// browser stores, and none can be computed from another.
struct SignInAttempt: Sendable {
    let secret: String

    init() { secret = Random.generateBytes(32).hex }

    init?(secret: Substring) {
        guard secret.utf8.count == 64 else { return nil }
        self.secret = String(secret)
    }

    var state: String { deriveValue("state") }
    var nonce: String { deriveValue("nonce") }
    var verifier: String { deriveValue("verifier") }
    var challenge: String { Base64URL.encode(Digest.sha256(verifier)) }

    func matches(state receivedState: String?) -> Bool {
        Digest.areEqual(Array(state.utf8), Array((receivedState ?? "").utf8))
    }

    private func deriveValue(_ purpose: String) -> String {
        Base64URL.encode(SymmetricKey(secret: Array(secret.utf8), purpose: purpose).bytes)
    }
}
