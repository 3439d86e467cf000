import HTTPServer
import Testing

struct AddressTests {
    @Test(arguments: [
        ("127.0.0.1:8080", "127.0.0.1:8080"), ("localhost:0", "127.0.0.1:0"), ("[::1]:65535", "[::1]:65535"),
        ("[2001:DB8:0::1]:80", "[2001:db8::1]:80"), ("[::ffff:192.0.2.1]:80", "192.0.2.1:80"),
    ])
    func listenAddressParsesAndFormats(text: String, expected: String) {
        #expect(ListenAddress(text)?.description == expected)
    }

    @Test(arguments: [
        "", ":", "8080", ":8080", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:+80", "127.0.0.1:-0",
        "::1:80", "[::1]", "[:80", "[]:80", "[127.0.0.1]:80", "example.com:80", "127.1:80", "127.0.0.1\0x:80",
    ])
    func invalidListenAddressIsRejected(text: String) {
        #expect(ListenAddress(text) == nil)
    }

    @Test(arguments: [
        ("127.9.9.9", true), ("::1", true), ("::ffff:127.0.0.1", true), ("128.0.0.1", false), ("::", false),
    ])
    func loopbackIsRecognised(text: String, isLoopback: Bool) {
        #expect(IPAddress(text)?.isLoopback == isLoopback)
    }

    @Test(arguments: [
        ("10.0.0.0/8", "10.255.255.255", "11.0.0.0"), ("172.16.0.0/12", "172.31.0.1", "172.32.0.1"),
        ("192.0.2.7", "192.0.2.7", "192.0.2.6"), ("192.0.2.7/31", "192.0.2.6", "192.0.2.5"),
        ("0.0.0.0/0", "203.0.113.1", "::1"), ("2001:db8::/33", "2001:db8:7fff::1", "2001:db8:8000::"),
        ("::ffff:10.0.0.0/104", "10.1.1.1", "11.1.1.1"),
    ])
    func networkContainsOnlyAddressesWithItsPrefix(cidr: String, includedAddress: String, excludedAddress: String)
        throws
    {
        let network = try #require(IPNetwork(cidr))
        #expect(network.contains(try #require(IPAddress(includedAddress))))
        #expect(!network.contains(try #require(IPAddress(excludedAddress))))
    }

    @Test(arguments: ["", "/", "/8", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-0", "10.0.0.0/8/8", "::/129", "proxy"])
    func invalidNetworkIsRejected(text: String) {
        #expect(IPNetwork(text) == nil)
    }

    @Test(arguments: [
        ("203.0.113.1", ["198.51.100.1"], "203.0.113.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.1, 203.0.113.1"], "203.0.113.1"),
        ("10.0.0.1", ["10.0.0.9, 203.0.113.1 ,10.0.0.2"], "203.0.113.1"),
        ("10.0.0.1", ["198.51.100.1", "203.0.113.1"], "203.0.113.1"),
        ("10.0.0.1", ["198.51.100.1, unknown"], "10.0.0.1"),
        ("10.0.0.1", ["203.0.113.1:4711"], "203.0.113.1"),
        ("10.0.0.1", ["[2001:db8::1]:4711"], "2001:db8::1"),
    ])
    func forwardedAddressRequiresTrustedProxy(
        peerAddress: String, forwardedHeaders: [String], expectedClientAddress: String
    ) throws {
        let request = HTTPRequest(
            method: "GET", path: "/", headers: forwardedHeaders.map { ("x-forwarded-for", $0) },
            peer: try #require(IPAddress(peerAddress)))
        #expect(
            request.resolveClientAddress(trusting: [try #require(IPNetwork("10.0.0.0/8"))]).description
                == expectedClientAddress)
    }
}
