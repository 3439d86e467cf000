/// Bounds the cost of Unicode normalization, which `String` performs in every comparison and hash.
///
/// Normalization sorts each run of combining marks in quadratic time. With bounded runs its cost is linear in the
/// length of the text. Check untrusted text where it is decoded, before it is compared, hashed or matched.
package enum CombiningMarkLimit {
    /// The maximum number of consecutive combining marks. A mark is at least 2 bytes, so any name or fact within its 1
    /// KiB limit passes.
    package static let maxRunLength = 512

    /// The suffix of an error message that starts with the field name.
    package static let requirement = "must not have more than \(maxRunLength) consecutive combining marks"

    /// Returns whether `text` has a run longer than `maxRunLength`, in linear time. Only a letter, digit or emoji ends
    /// a run, because callers may strip spaces and punctuation.
    package static func isExceeded(by text: String) -> Bool {
        guard text.utf8.count > 2 * maxRunLength else { return false }
        var runLength = 0
        for scalar in text.unicodeScalars {
            let properties = scalar.properties
            // Check `isGraphemeExtend` too, because some scalars of combining class 0, such as U+0F73, decompose into
            // combining marks.
            if !scalar.isASCII, properties.isGraphemeExtend || properties.canonicalCombiningClass != .notReordered {
                runLength += 1
                if runLength > maxRunLength { return true }
            } else if runLength > 0, properties.isAlphabetic || properties.isEmoji {
                runLength = 0
            }
        }
        return false
    }

    /// Returns whether the UTF-8 `bytes` have a run longer than `maxRunLength`. Skips decoding for short input.
    package static func isExceeded(byUTF8 bytes: some Collection<UInt8>) -> Bool {
        bytes.count > 2 * maxRunLength && isExceeded(by: String(decoding: bytes, as: UTF8.self))
    }
}
