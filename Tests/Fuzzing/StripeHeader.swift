import AirmailBilling
import AirmailWire

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ byteCount: Int) -> CInt {
    let text = String(decoding: UnsafeBufferPointer(start: bytes, count: byteCount), as: UTF8.self)
    guard let signature = StripeSignature(text) else { return 0 }
    // The secret is random, because the fuzzer could otherwise learn the signature by tracing comparisons.
    let secret = "whsec_\(UInt64.random(in: 0 ... .max))"
    let passed: Void? = try? signature.verify([], secrets: [secret], at: Instant(seconds: 1_700_000_000))
    precondition(passed == nil, "A header passes without the secret")
    return 0
}
