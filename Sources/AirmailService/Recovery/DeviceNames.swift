import AirmailDomain
import Cryptography

/// An account's device names that are accepted as correct answers to a recovery question.
struct DeviceNames: Sendable {
    /// The concatenated results of `computeDigest(of:)`.
    let digests: [UInt8]
    /// Current device names that have no stored digest.
    let unrecordedNames: [String]

    /// Returns the SHA-256 digest of the normalized `name`, or an empty array if `name` is a guessable model name.
    static func computeDigest(of name: String) -> [UInt8] {
        let normalizedName = name.normalizedForMatching
        return ModelName.isGenericName(normalizedName) ? [] : Digest.sha256(normalizedName)
    }

    /// Returns whether `answer` matches a device name. Every name is compared, each in constant time.
    func contains(_ answer: String) -> Bool {
        let answerDigest = Digest.sha256(answer.normalizedForMatching)
        let allDigests = digests + unrecordedNames.flatMap(Self.computeDigest)
        return stride(from: 0, to: allDigests.count, by: answerDigest.count).count {
            Digest.areEqual(Array(allDigests[$0..<$0 + answerDigest.count]), answerDigest)
        } > 0
    }
}
