import AirmailDomain
import AirmailHTTP
import AirmailService
import AirmailWire

/// Extracts a request's unverified credentials. The service verifies them in the transaction that performs the
/// operation.
extension Request {
    func makePublicCall() throws -> PublicCall {
        // Malformed JSON is rejected before any change, even on a route that has no body fields.
        if !http.body.isEmpty { _ = try decodeBody(as: NoContent.self) }
        let address = http.resolveClientAddress(trusting: api.trustedProxies)
        return PublicCall(network: Array(address.bytes.prefix(8)), idempotencyKey: try parseIdempotencyKey())
    }

    func makeDeviceCall() throws -> DeviceCall {
        DeviceCall(token: try http.parseBearerToken("a device token"), call: try makePublicCall())
    }

    func parseServiceKey() throws(RequestError) -> ServiceKey {
        try http.parseBearerToken("a service key")
    }

    private func parseIdempotencyKey() throws -> IdempotencyKey? {
        guard http.method == "POST", let text = http.header("idempotency-key") else { return nil }
        // The fingerprint ignores field order, which may differ when a client re-encodes the body for a retry.
        let body = try json.makeFingerprint()
        return try IdempotencyKey(text, request: Array(http.path.lowercased().utf8) + [0] + body)
    }
}
