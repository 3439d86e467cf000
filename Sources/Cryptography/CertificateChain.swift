import COpenSSL

/// A leaf certificate signed by an intermediate certificate, which is signed by a root certificate.
///
/// The signature checks do not depend on the time, so a chain can be cached. Check `validity` at each use.
package struct CertificateChain: Sendable {
    package let leaf: Certificate
    package let intermediate: Certificate
    package let root: Certificate

    /// Returns nil unless all signatures and constraints are valid. `isStrict` also enforces RFC 5280's requirements
    /// for issuers.
    package init?(leaf: Certificate, intermediate: Certificate, root: Certificate, isStrict: Bool) {
        let isValid = Self.withStore(trusting: root, intermediate: intermediate) { store, untrustedCertificates in
            guard let context = X509_STORE_CTX_new() else { return false }
            defer { X509_STORE_CTX_free(context) }
            guard X509_STORE_CTX_init(context, store, leaf.pointer, untrustedCertificates) == 1 else { return false }
            X509_STORE_CTX_set_flags(
                context, UInt(X509_V_FLAG_NO_CHECK_TIME | (isStrict ? X509_V_FLAG_X509_STRICT : 0)))
            // A chain of fewer than 3 certificates would bypass the intermediate.
            return X509_verify_cert(context) == 1 && certificate_stack_count(X509_STORE_CTX_get0_chain(context)) == 3
        }
        guard isValid else { return nil }
        self.leaf = leaf
        self.intermediate = intermediate
        self.root = root
    }

    /// The period in which all three certificates are valid, in Unix seconds.
    package var validity: Range<Int> { leaf.validity.clamped(to: intermediate.validity).clamped(to: root.validity) }

    /// Calls `check` with a store that trusts only `root`, and a stack that contains the untrusted intermediate
    /// certificate.
    static func withStore(
        trusting root: Certificate, intermediate: Certificate, check: (OpaquePointer, OpaquePointer) -> Bool
    ) -> Bool {
        let store = X509_STORE_new()
        let untrustedCertificates = certificate_stack_new(intermediate.pointer)
        defer {
            X509_STORE_free(store)
            certificate_stack_free(untrustedCertificates)
            ERR_clear_error()
        }
        guard let store, let untrustedCertificates, X509_STORE_add_cert(store, root.pointer) == 1 else { return false }
        return check(store, untrustedCertificates)
    }
}
