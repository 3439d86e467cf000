import AirmailBilling
import Testing

@Suite struct OrderIdTests {
    @Test(arguments: ["MK5TTTVWJH", "mk5 ttt vwjh", "#MK5TTTVWJH", "mkx ttt vwjh", "MKATTTVWJH", "W002182"])
    func validOrderIdIsNormalized(text: String) {
        #expect(AppStore.parseOrderId(in: text) == text.uppercased().filter { $0 != " " && $0 != "#" })
    }

    @Test(arguments: [
        "Jenny Rosen", "JENNYROSEN", "Mary Miller", "MARY MILLER", "montgomery", "jenny1985", "m1@ex.com",
    ])
    func nameOrEmailAddressIsNotParsedAsOrderId(text: String) { #expect(AppStore.parseOrderId(in: text) == nil) }
}
