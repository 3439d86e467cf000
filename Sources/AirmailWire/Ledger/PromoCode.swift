extension SecretKind {
    public enum PromoCode: CodeKind { public static let format = CodeFormat(length: 16, checkCharacterCount: 1) }
}

public typealias PromoCode = Secret<SecretKind.PromoCode>

extension Secret where Kind == SecretKind.PromoCode {
    /// The allowed number of letters and digits in a custom code. A custom code also cannot have the length of a
    /// generated code, so that typing errors in generated codes can be detected offline.
    package static var customCodeLengths: ClosedRange<Int> { 5...32 }

    /// The normalized form of this text as a custom code, or nil if its length is not allowed.
    package var normalizedCustomCode: PromoCode? {
        let characters = CodeFormat.normalizeCharacters(in: text)
        guard Self.customCodeLengths.contains(characters.count), characters.count != Kind.format.length else {
            return nil
        }
        return PromoCode(String(decoding: characters, as: UTF8.self))
    }
}

package struct PromoRedemption: Codable, Sendable {
    package var code: PromoCode

    package init(code: PromoCode) {
        self.code = code
    }
}

/// The response to a device request that adds time.
package struct SubscriptionResponse: Codable, Sendable {
    package var subscription: Subscription

    package init(subscription: Subscription) {
        self.subscription = subscription
    }
}
