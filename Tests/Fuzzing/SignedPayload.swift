import AirmailBilling
import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import WebTokens

private let store = AppStore(
    bundleIds: ["app"], appIds: [1], products: .only(["a": .credit(.days(30)), "b": nil]),
    signatureVerifier: AppStoreSignatureVerifier(trust: .apple, checksOnline: false))

/// The fuzzer cannot get past base64 decoding or signature checks, so the input is also used as the decoded header and
/// as the verified payloads.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ byteCount: Int) -> CInt {
    let input = Data(UnsafeBufferPointer(start: bytes, count: byteCount))
    for text in [String(decoding: input, as: UTF8.self), "\(encodeBase64URL(input))..AAAA"] {
        guard let jws = JWS(text) else { continue }
        let parts = [String(decoding: jws.header, as: UTF8.self)] + [jws.payload, jws.signature].map(encodeBase64URL)
        precondition(parts.joined(separator: ".") == text, "Two texts read as one JWS")
        guard let certificates = try? jws.parseCertificates() else { continue }
        precondition(
            (try? AppStoreTrustRoots.apple.verifyChain(from: certificates)) == nil, "A made-up chain passes for Apple's"
        )
        _ = try? AppStoreTrustRoots.roots(certificates.compactMap(Certificate.init(der:))).verifyChain(
            from: certificates)
    }

    let bodies = (try? JSONDecoder().decode([JSONValue].self, from: input)) ?? []
    let now = Instant(seconds: 0)
    let messages = bodies.map { ProviderMessage(id: "", kind: "", sentAt: now, purchase: nil, body: $0) }
    let entries = (try? store.derivePurchase(from: messages).entries) ?? []
    precondition(Set(entries.map(\.key)).count == entries.count, "Two entries share a key")
    precondition(entries.allSatisfy { $0.term != .period(until: nil) }, "A purchase lasts forever")
    _ = Ledger(entries).summarize(createdAt: now, policy: Policy())
    return 0
}

private func encodeBase64URL(_ bytes: some Sequence<UInt8>) -> String {
    Data(bytes).base64EncodedString().replacingOccurrences(of: "+", with: "-")
        .replacingOccurrences(of: "/", with: "_").replacingOccurrences(of: "=", with: "")
}
