import AirmailWire
import Cryptography
import StrictJSON

/// The client data of a ceremony (WebAuthn section 5.8.1). Strings are stored as UTF-8 bytes, for exact comparison.
struct ClientData: Sendable {
    let hash: [UInt8]
    let challenge: [UInt8]
    let origin: [UInt8]

    /// Rejects a ceremony of another type, and one that ran in a cross-origin frame.
    init(encoding: [UInt8], expectedType: String) throws(WebAuthnError) {
        guard let json = try? JSONNode(parsing: encoding, maxDepth: 8), let type = json["type"]?.string,
            let origin = json["origin"]?.string,
            let challenge = json["challenge"]?.string.flatMap({ Base64URL.decode($0.utf8) })
        else { throw WebAuthnError("clientDataJSON must be a JSON object with a type, an origin and a challenge.") }
        guard type.utf8.elementsEqual(expectedType.utf8) else {
            throw WebAuthnError("The type in clientDataJSON must be \(expectedType).")
        }
        guard json["crossOrigin"].map({ $0.scalar == "false" }) ?? true, json["topOrigin"] == nil else {
            throw WebAuthnError("The ceremony must not run in a cross-origin frame.")
        }
        hash = Digest.sha256(encoding)
        self.challenge = challenge
        self.origin = Array(origin.utf8)
    }
}
