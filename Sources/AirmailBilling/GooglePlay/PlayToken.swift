import AirmailWire
import Cryptography

/// A purchase token.
struct PlayToken: Hashable {
    let text: String

    /// Fails unless `text` is 1 to 1,000 visible ASCII characters. A dots-only value is rejected to prevent URL path
    /// traversal.
    init?(_ text: String?) {
        guard let text, (1...1000).contains(text.utf8.count), text.utf8.allSatisfy({ (0x21...0x7E).contains($0) }),
            text.contains(where: { $0 != "." })
        else { return nil }
        self.text = text
    }

    /// Parses operator input, and fails if `text` looks like an email address, another provider's id or an Airmail
    /// secret.
    init?(operatorInput text: String) {
        let nonTokenPrefixes = [
            "amd_", "ams_", "amo_", "amc_", "sub_", "in_", "pi_", "ch_", "cs_", "cus_", "GPA.", Self.idPrefix,
        ]
        guard text.contains(where: \.isLowercase), !text.contains("@"),
            !nonTokenPrefixes.contains(where: text.hasPrefix),
            (try? RecoveryKey(text).corrected()) == nil
        else { return nil }
        self.init(text)
    }

    private static let idPrefix = "play_"

    /// A hash that identifies the token without disclosing it.
    var id: String { Self.idPrefix + Digest.sha256(text).hex.prefix(24) }

    /// - Parameter isOneTime: A hint for which endpoint to try first. A correct hint saves one request.
    func makeFetchJob(isOneTime: Bool) -> FetchJob {
        FetchJob(id: id, payload: .object(["token": .string(text), "isOneTime": .bool(isOneTime)]))
    }
}
