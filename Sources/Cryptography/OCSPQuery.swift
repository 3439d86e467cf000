import COpenSSL

/// An OCSP query (RFC 6960) for one certificate's revocation status. The caller sends the request to the responder.
package struct OCSPQuery: Sendable {
    package enum Status: Sendable { case good, revoked, unknown }

    package struct Response: Sendable {
        package let status: Status
        /// The response's `thisUpdate` and `nextUpdate` fields, in Unix seconds.
        package let thisUpdate: Int
        package let nextUpdate: Int?
    }

    package let certificate: Certificate
    private let issuer: Certificate
    private let root: Certificate

    /// Returns one query for the intermediate certificate and one for the leaf.
    package static func makeQueries(for chain: CertificateChain) -> [OCSPQuery] {
        [
            OCSPQuery(certificate: chain.intermediate, issuer: chain.root, root: chain.root),
            OCSPQuery(certificate: chain.leaf, issuer: chain.intermediate, root: chain.root),
        ]
    }

    /// The body to post as `application/ocsp-request`.
    package var request: [UInt8] {
        let request = OCSP_REQUEST_new()
        defer { OCSP_REQUEST_free(request) }
        precondition(
            request != nil && OCSP_request_add0_id(request, makeCertificateID()) != nil, "OpenSSL cannot make a request"
        )
        return Encodings.encodeDER { i2d_OCSP_REQUEST(request, $0) }
    }

    /// Returns nil unless `response` describes this certificate and is signed by the issuer or its delegated responder.
    package func verifyResponse(in response: [UInt8]) -> Response? {
        guard let envelope = Encodings.decode(der: response, with: { d2i_OCSP_RESPONSE(nil, $0, $1) }) else {
            return nil
        }
        let body = OCSP_response_get1_basic(envelope)
        let id = makeCertificateID()
        defer {
            OCSP_CERTID_free(id)
            OCSP_BASICRESP_free(body)
            OCSP_RESPONSE_free(envelope)
            ERR_clear_error()
        }
        guard let body, let id, OCSP_response_status(envelope) == OCSP_RESPONSE_STATUS_SUCCESSFUL else { return nil }
        let isAuthentic = CertificateChain.withStore(trusting: root, intermediate: issuer) { store, helpers in
            OCSP_basic_verify(body, helpers, store, UInt(OCSP_NOEXPLICIT)) == 1
        }
        var status: Int32 = -1
        var thisUpdateTime: UnsafeMutablePointer<ASN1_GENERALIZEDTIME>?
        var nextUpdateTime: UnsafeMutablePointer<ASN1_GENERALIZEDTIME>?
        guard isAuthentic, OCSP_resp_find_status(body, id, &status, nil, nil, &thisUpdateTime, &nextUpdateTime) == 1,
            let thisUpdate = Encodings.decodeUnixTime(of: thisUpdateTime)
        else { return nil }
        return Response(
            status: [V_OCSP_CERTSTATUS_GOOD: .good, V_OCSP_CERTSTATUS_REVOKED: .revoked][status] ?? .unknown,
            thisUpdate: thisUpdate, nextUpdate: Encodings.decodeUnixTime(of: nextUpdateTime))
    }

    private func makeCertificateID() -> OpaquePointer? {
        OCSP_cert_to_id(EVP_sha256(), certificate.pointer, issuer.pointer)
    }
}
