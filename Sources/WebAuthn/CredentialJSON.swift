import AirmailWire

/// The fields that `RegistrationResponseJSON` and `AuthenticationResponseJSON` share. `clientExtensionResults` is never
/// read, because it can contain secrets.
struct CredentialJSON {
    private static let idLengths = 1...1023
    private static let maxFieldLength = 16 * 1024

    let id: [UInt8]
    private let response: JSONValue?

    init(_ json: JSONValue) throws(WebAuthnError) {
        guard json["type"]?.string?.utf8.elementsEqual("public-key".utf8) == true else {
            throw WebAuthnError("The credential must be a JSON object whose type is public-key.")
        }
        id = try Self.decodeField("rawId", of: json)
        guard try Self.decodeField("id", of: json) == id, Self.idLengths.contains(id.count) else {
            throw WebAuthnError("id and rawId must be equal, and encode 1 to \(Self.idLengths.upperBound) bytes.")
        }
        response = json["response"]
    }

    func decodeResponseField(_ name: String) throws(WebAuthnError) -> [UInt8] {
        try Self.decodeField(name, of: response)
    }

    private static func decodeField(_ name: String, of object: JSONValue?) throws(WebAuthnError) -> [UInt8] {
        guard let text = object?[name]?.string?.utf8, text.count <= maxFieldLength, let bytes = Base64URL.decode(text)
        else { throw WebAuthnError("\(name) must be unpadded base64url of at most \(maxFieldLength) characters.") }
        return bytes
    }
}
