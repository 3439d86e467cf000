import AirmailWire

/// Checks a JSON Web Token (RFC 7519) that an issuer has signed for one audience, such as an OpenID Connect ID token.
package struct TokenVerifier: Sendable {
    /// The reason that a token is invalid. Each `description` is a complete sentence that contains no token data.
    package enum VerificationError: Error, Equatable, CustomStringConvertible {
        case malformed, wrongAlgorithm, unknownKey, wrongSignature, wrongIssuer, wrongAudience, expired, notYetValid

        package var description: String {
            switch self {
            case .malformed: "The token is not a well-formed JWT with `iat` and `exp`."
            case .wrongAlgorithm: "The token is not signed with an algorithm that is accepted."
            case .unknownKey: "The token names a key that its issuer does not publish."
            case .wrongSignature: "The token's signature does not match its contents."
            case .wrongIssuer: "The token is from another issuer."
            case .wrongAudience: "The token is for another audience."
            case .expired: "The token has expired."
            case .notYetValid: "The token is not valid yet by this server's clock."
            }
        }
    }

    /// The number of seconds by which the issuer's clock may be ahead.
    private static let maxClockSkewSeconds = 60.0

    package let keys: JWKSCache
    private let issuers: Set<String>
    private let audience: String
    private let algorithms: Set<String>

    package init(
        keys: JWKSCache, issuers: Set<String>, audience: String, algorithms: Set<String> = ["RS256", "ES256"]
    ) {
        self.keys = keys
        self.issuers = issuers
        self.audience = audience
        self.algorithms = algorithms
    }

    /// Verifies the signature, `iss`, `aud`, `exp`, `iat` and `nbf`, and returns the claims. The caller checks the
    /// subject.
    ///
    /// Throws `VerificationError`, or `JWKSCache.FetchError` if the keys cannot be fetched. `now` is wall-clock time.
    package func verifyToken(_ token: String, at now: Instant) async throws -> JSONValue {
        guard let jws = JWS(token), let header = jws.parseHeader() else { throw VerificationError.malformed }
        guard let algorithm = header.alg, algorithms.contains(algorithm) else { throw VerificationError.wrongAlgorithm }
        let candidateKeys = try await keys.fetchKeys(withId: header.kid, at: now)
        guard !candidateKeys.isEmpty else { throw VerificationError.unknownKey }
        guard candidateKeys.contains(where: { $0.algorithm == algorithm && jws.isSigned(by: $0) }) else {
            throw VerificationError.wrongSignature
        }
        guard let claims = JSONValue(objectIn: jws.payload) else { throw VerificationError.malformed }
        try validateClaims(claims, at: Double(now.seconds))
        return claims
    }

    private func validateClaims(_ claims: JSONValue, at now: Double) throws(VerificationError) {
        guard claims["iss"]?.string.map(issuers.contains) == true else { throw .wrongIssuer }
        // If `aud` lists several audiences, `azp` must equal `audience`.
        let audiences = claims["aud"]?.array ?? [claims["aud"] ?? .null]
        guard audiences.contains(.string(audience)), audiences.count == 1 || claims["azp"]?.string == audience else {
            throw .wrongAudience
        }
        guard let issuedAt = claims["iat"]?.seconds, let expiresAt = claims["exp"]?.seconds,
            let start = (claims["nbf"] ?? claims["iat"])?.seconds
        else { throw .malformed }
        guard now < expiresAt else { throw .expired }
        guard max(issuedAt, start) <= now + Self.maxClockSkewSeconds else { throw .notYetValid }
    }
}

extension JSONValue {
    fileprivate var seconds: Double? {
        if case .number(let value) = self { value } else { integer.map(Double.init) }
    }
}
