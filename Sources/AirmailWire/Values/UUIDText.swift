/// Formats a UUID in lower case, without allocating.
package enum UUIDText {
    package static var length: Int { 36 }

    /// Writes the UUID to the first `length` bytes of `text`.
    package static func write(high: UInt64, low: UInt64, to text: UnsafeMutableRawBufferPointer) {
        precondition(text.count >= length, "`text` must have at least 36 bytes")
        func writeDigits(ofLow16Bits bits: UInt64, at offset: Int) {
            // Spreads the four nibbles over four bytes, then converts them all without a branch.
            var nibbles = UInt32(truncatingIfNeeded: bits) & 0xFFFF
            nibbles = (nibbles | nibbles << 8) & 0x00FF_00FF
            nibbles = (nibbles | nibbles << 4) & 0x0F0F_0F0F
            let letterFlags = ((nibbles &+ 0x0606_0606) >> 4) & 0x0101_0101
            let digits = nibbles &+ 0x3030_3030 &+ letterFlags &* 0x27
            text.storeBytes(of: digits.bigEndian, toByteOffset: offset, as: UInt32.self)
        }
        writeDigits(ofLow16Bits: high >> 48, at: 0)
        writeDigits(ofLow16Bits: high >> 32, at: 4)
        writeDigits(ofLow16Bits: high >> 16, at: 9)
        writeDigits(ofLow16Bits: high, at: 14)
        writeDigits(ofLow16Bits: low >> 48, at: 19)
        writeDigits(ofLow16Bits: low >> 32, at: 24)
        writeDigits(ofLow16Bits: low >> 16, at: 28)
        writeDigits(ofLow16Bits: low, at: 32)
        for offset in stride(from: 8, through: 23, by: 5) { text[offset] = UInt8(ascii: "-") }
    }
}
