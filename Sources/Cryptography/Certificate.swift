import COpenSSL

/// An X.509 certificate. The certificate is immutable and therefore thread-safe.
package final class Certificate: @unchecked Sendable {
    let pointer: OpaquePointer
    /// The SHA-256 digest of the certificate's DER encoding.
    package let fingerprint: [UInt8]
    /// The validity period, in Unix seconds.
    package let validity: Range<Int>

    private init?(owning pointer: OpaquePointer?) {
        guard let pointer, let start = Encodings.decodeUnixTime(of: X509_get0_notBefore(pointer)),
            let end = Encodings.decodeUnixTime(of: X509_get0_notAfter(pointer)), start <= end
        else {
            X509_free(pointer)
            ERR_clear_error()
            return nil
        }
        self.pointer = pointer
        fingerprint = Digest.sha256(Encodings.encodeDER { i2d_X509(pointer, $0) })
        validity = start..<end
    }

    package convenience init?(der: [UInt8]) {
        self.init(owning: Encodings.decode(der: der) { d2i_X509(nil, $0, $1) })
    }

    deinit { X509_free(pointer) }

    /// Parses the single certificate of a DER file, or every certificate of a PEM file.
    package static func parseCertificateList(inFile bytes: [UInt8]) -> [Certificate] {
        if let certificate = Certificate(der: bytes) { return [certificate] }
        return Encodings.decode(pem: bytes) { stream in
            Array(AnyIterator { Certificate(owning: PEM_read_bio_X509(stream, nil, { _, _, _, _ in -1 }, nil)) })
        } ?? []
    }

    /// The public key, or nil if the key is not a P-256 key.
    package var p256Key: P256.PublicKey? {
        P256.PublicKey(AsymmetricKey(owning: X509_get_pubkey(pointer)))
    }

    /// The URL of the OCSP responder. The certificate's author controls this value, so verify the chain before using
    /// it.
    package var ocspResponderURL: String? {
        let addresses = X509_get1_ocsp(pointer)
        defer { X509_email_free(addresses) }
        return string_stack_first(addresses).map { String(cString: $0) }
    }

    /// Returns whether the certificate has the extension `oid`, given in dotted decimal notation.
    package func hasExtension(_ oid: String) -> Bool {
        guard let object = OBJ_txt2obj(oid, 1) else { return false }
        defer { ASN1_OBJECT_free(object) }
        return X509_get_ext_by_OBJ(pointer, object, -1) >= 0
    }
}
