import CMicroHTTPD

/// An IPv4 or IPv6 address. An IPv4-mapped address (`::ffff:192.0.2.1`) is normalized to IPv4.
package struct IPAddress: Hashable, Sendable, CustomStringConvertible {
    /// 4 or 16 bytes, in network order.
    package let bytes: [UInt8]

    package static let loopbackV4 = IPAddress(bytes: [127, 0, 0, 1])
    static let loopbackV6 = IPAddress(bytes: Array(repeating: 0, count: 15) + [1])
    private static let mappedPrefix: [UInt8] = Array(repeating: 0, count: 10) + [0xFF, 0xFF]

    init(bytes: [UInt8]) {
        self.bytes = bytes.starts(with: Self.mappedPrefix) ? Array(bytes.suffix(4)) : bytes
    }

    package init?(_ text: String) {
        let isV6 = text.utf8.contains(UInt8(ascii: ":"))
        var bytes = [UInt8](repeating: 0, count: isV6 ? 16 : 4)
        guard !text.utf8.contains(0), inet_pton(isV6 ? AF_INET6 : AF_INET, text, &bytes) == 1 else { return nil }
        self.init(bytes: bytes)
    }

    package var isV6: Bool { bytes.count == 16 }

    package var isLoopback: Bool { IPNetwork.loopback.contains { $0.contains(self) } }

    package var description: String {
        var text = [UInt8](repeating: 0, count: Int(INET6_ADDRSTRLEN))
        inet_ntop(isV6 ? AF_INET6 : AF_INET, bytes, &text, socklen_t(INET6_ADDRSTRLEN))
        return String(decoding: text.prefix { $0 != 0 }, as: UTF8.self)
    }
}

/// A range of addresses: `10.0.0.0/8`, `2001:db8::/32`, or one address alone.
package struct IPNetwork: Hashable, Sendable, CustomStringConvertible {
    private let base: IPAddress
    private let prefixLength: Int

    package static let loopback = [
        IPNetwork(base: IPAddress(bytes: [127, 0, 0, 0]), prefixLength: 8),
        IPNetwork(base: .loopbackV6, prefixLength: 128),
    ]

    private init(base: IPAddress, prefixLength: Int) {
        self.base = base
        self.prefixLength = prefixLength
    }

    package init?(_ text: String) {
        let parts = text.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        guard let base = IPAddress(parts[0]) else { return nil }
        let bitCount = base.bytes.count * 8
        var length = bitCount
        if parts.count == 2 {
            guard parts[1].isDecimal, let parsedLength = Int(parts[1]) else { return nil }
            let isMapped = !base.isV6 && parts[0].contains(":")
            length = isMapped ? parsedLength - 96 : parsedLength
        }
        guard (0...bitCount).contains(length) else { return nil }
        self.init(base: base, prefixLength: length)
    }

    package func contains(_ address: IPAddress) -> Bool {
        address.isV6 == base.isV6
            && base.bytes.indices.allSatisfy { index in
                let mask = ~(UInt8.max >> max(prefixLength - index * 8, 0))
                return base.bytes[index] & mask == address.bytes[index] & mask
            }
    }

    package var description: String { "\(base)/\(prefixLength)" }
}
