import AirmailWire
import Testing

struct ValueTests {
    @Test func idParsesAnyCaseAndFormatsLowercase() {
        #expect(
            ID<Account>("0123ABCD-4567-89ab-CDEF-00000000000f")?.description == "0123abcd-4567-89ab-cdef-00000000000f")
    }

    @Test(arguments: [
        "", "0123abcd456789abcdef00000000000f", "0123abcd-4567-89ab-cdef-00000000000g",
        "+123abcd-4567-89ab-cdef-00000000000f",
    ])
    func invalidIDIsRejected(text: String) {
        #expect(ID<Account>(text) == nil)
    }

    @Test func secretIsRedactedInDescriptions() {
        let request = ValidationRequest(token: DeviceToken("amd_hunter2"))
        var printed = "\(request) \(String(reflecting: request))"
        dump(request, to: &printed)
        #expect(!printed.contains("hunter2"))
        #expect(printed.contains("<redacted>"))
    }

    @Test func idFormatsEveryHexDigitInOrder() {
        #expect(
            ID<Account>(high: 0x0123_4567_89AB_CDEF, low: 0xF0E1_D2C3_B4A5_9687).description
                == "01234567-89ab-cdef-f0e1-d2c3b4a59687")
    }
}
