import AirmailDomain
import AirmailWire
import HTTPServer
import StrictJSON

extension HTTPRequest {
    package func checkClientTimestamp() throws(HTTPError) {
        let now = Instant.now
        if let message = ClockRule.findViolation(in: header("x-airmail-client-timestamp"), at: now) {
            throw .clockSkew(message, serverTime: now)
        }
    }

    package func parseBearerToken<Kind: TokenKind>(_ name: String) throws(RequestError) -> Secret<Kind> {
        Secret(String(decoding: try parseBearerBytes(Kind.self, name), as: UTF8.self))
    }

    package func parseBearerBytes(_ kind: any TokenKind.Type, _ name: String) throws(RequestError) -> ArraySlice<UInt8>
    {
        guard let bytes = parseCredentials(scheme: "bearer") else {
            throw .unauthorized("This route needs \(name). Send `Authorization: Bearer \(kind.prefix)…`.")
        }
        return bytes
    }

    /// Returns the single token that follows `scheme` in the Authorization header. `scheme` must be lowercase.
    package func parseCredentials(scheme: String) -> ArraySlice<UInt8>? {
        let space = UInt8(ascii: " ")
        guard let value = headers.valueBytes(forName: "authorization"),
            let separatorIndex = value.firstIndex(of: space),
            value[..<separatorIndex].elementsEqual(scheme.utf8, by: { $0 | 0x20 == $1 })
        else { return nil }
        let word = value[separatorIndex...].drop { $0 == space }
        return word.isEmpty || word.contains(space) ? nil : word
    }
}

extension RequestError {
    package static func invalidJSON(_ syntaxError: JSONSyntaxError) -> RequestError {
        .malformed("The body is not valid JSON: \(syntaxError.cause).")
    }
}
