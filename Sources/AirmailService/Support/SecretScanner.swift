import AirmailDomain
import AirmailWire
import Postgres

/// Keeps keys, tokens and codes out of the text that operators store, which every viewer and every backup can read.
struct SecretScanner {
    let tx: Transaction

    /// Throws 422 `invalid_field` if `text` contains a secret. The caller must have limited the length of `text`.
    func checkHasNoSecret(_ text: String, field: String) throws {
        guard let secretName = try findSecret(in: text) else { return }
        throw RequestError.invalidField(field, "must not contain \(secretName). Remove it and try again")
    }

    /// Returns the name of the first kind of secret that `text` contains.
    private func findSecret(in text: String) throws -> String? {
        let patterns = SecretPatterns(text)
        if patterns.containsToken || patterns.containsPrivateKey { return "a key or token" }
        let keyHashes = patterns.findCandidates(SecretKind.RecoveryKey.self).map(\.hash)
        if try patterns.containsRecoveryKeyPattern
            || containsAnyDigest(keyHashes, table: "recovery_keys", column: "key_hash")
            || containsAnyDigest(keyHashes, table: "ended_recovery_keys", column: "key_hash")
        {
            return "a recovery key"
        }
        func containsCode<Kind: CodeKind>(_ kind: Kind.Type, table: SQL, column: SQL) throws -> Bool {
            try containsAnyDigest(
                patterns.findCandidates(kind).map { tx.keyring.computeMAC(of: $0) }, table: table, column: column)
        }
        if try containsCode(SecretKind.InvitationCode.self, table: "invitations", column: "code_mac") {
            return "an invitation or recovery code"
        }
        if try containsCode(SecretKind.PromoCode.self, table: "promo_codes", column: "code_mac") {
            return "a promo code"
        }
        if try containsCode(SecretKind.SupportCode.self, table: "support_codes", column: "code_mac") {
            return "a support code"
        }
        if try containsCode(SecretKind.CaseCode.self, table: "recovery_cases", column: "case_code_mac") {
            return "a case code"
        }
        return nil
    }

    private func containsAnyDigest(_ digests: [[UInt8]], table: SQL, column: SQL) throws -> Bool {
        try !digests.isEmpty && tx.fetchValue("SELECT EXISTS (SELECT FROM \(table) WHERE \(column) = ANY(\(digests)))")
    }
}

extension Transaction {
    var secretScanner: SecretScanner { SecretScanner(tx: self) }
}
