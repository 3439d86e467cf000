import AirmailWire

private let formats = [
    SecretKind.CaseCode.format, SecretKind.SupportCode.format, SecretKind.InvitationCode.format,
    SecretKind.RecoveryKey.format,
]

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ byteCount: Int) -> CInt {
    let input = Array(UnsafeBufferPointer(start: bytes, count: byteCount))
    let text = String(decoding: input, as: UTF8.self)
    for format in formats {
        if let code = try? format.read(text) {
            precondition((try? format.read(code)) == code, "A corrected code does not read as itself")
        }
        // A valid code with arbitrary text before it must parse as that code or be rejected, never parse as a different
        // code.
        let made = format.generateCode { count in Array((input + repeatElement(0, count: count)).prefix(count)) }
        precondition((try? format.read(made.lowercased())) == made, "A code that was made cannot be read")
        precondition([nil, made].contains(try? format.read(text + made)), "Stray text turns a code into another")
    }
    return 0
}
