import AirmailAdminAPI
import AirmailWire

extension NewPromoCodes {
    package static let countLimit = 10_000

    package func validate(at now: Instant) throws(RequestError) {
        _ = try TimeSpan(giving: length)
        guard (1...Self.countLimit).contains(count ?? 1) else {
            throw .invalidField("count", "must be from 1 to \(Self.countLimit)")
        }
        guard uses ?? 1 >= 1 else { throw .invalidField("uses", "must be 1 or more") }
        try expiresAt?.checkIsInFuture(of: now, field: "expires_at")
    }

    /// Returns the normalized form of `code`, or nil if random codes are requested.
    package func normalizeChosenCode() throws(RequestError) -> PromoCode? {
        guard let code else { return nil }
        guard count ?? 1 == 1 else { throw .invalidField("count", "must be 1 when code is given") }
        // Normalization drops accented letters, so ÉTÉ would be stored as T and the input ETE would not match.
        let losesLetter = code.text.contains {
            ($0.isLetter || $0.isNumber)
                && ($0.unicodeScalars.count(where: { !$0.properties.isDefaultIgnorableCodePoint }) > 1
                    || CodeFormat.normalizeCharacters(in: String($0)).isEmpty)
        }
        guard !losesLetter else { throw .invalidField("code", "must have no letters but A to Z, without accents") }
        guard let chosen = code.normalizedCustomCode else {
            let lengths = PromoCode.customCodeLengths
            let generated = SecretKind.PromoCode.format.length
            throw .invalidField(
                "code",
                "must have \(lengths.lowerBound) to \(lengths.upperBound) letters and digits, "
                    + "but not \(generated), which random codes have")
        }
        return chosen
    }
}

extension PromoCodeDetail.Status {
    package init(isDisabled: Bool, usesLeft: Int, expiresAt: Instant?, at now: Instant) {
        self = isDisabled ? .disabled : now >= expiresAt ?? .never ? .expired : usesLeft > 0 ? .open : .exhausted
    }

    package func checkOpen() throws(RequestError) {
        switch self {
        case .open: return
        case .exhausted: throw RequestError(.gone, "promo_exhausted", "This promo code has been used up.")
        case .expired: throw RequestError(.gone, "promo_expired", "This promo code has expired.")
        case .disabled: throw RequestError(.gone, "promo_expired", "This promo code has been withdrawn.")
        }
    }
}

extension RequestError {
    package static let promoUnknown = RequestError(
        .missing, "promo_unknown", "There is no such promo code. Check it and enter it again.")
    package static let promoCodeTaken = RequestError(
        .conflict, "promo_code_taken",
        "That code, or one that reads the same, has been made before. A code is never used again, so choose another.")
    package static let promoAlreadyRedeemed = RequestError(
        .conflict, "promo_already_redeemed", "This account has redeemed this promo code already.")
}
