import CMicroHTTPD

/// A listening address, such as `127.0.0.1:8080`, `[::1]:8080` or `localhost:8080`. Port 0 selects any free port.
package struct ListenAddress: Hashable, Sendable, CustomStringConvertible {
    package var host: IPAddress
    package var port: UInt16

    package init(host: IPAddress, port: UInt16) {
        self.host = host
        self.port = port
    }

    package init?(_ text: String) {
        guard let colon = text.lastIndex(of: ":") else { return nil }
        let digits = String(text[colon...].dropFirst())
        guard digits.isDecimal, let port = UInt16(digits) else { return nil }
        var name = text[..<colon]
        let isBracketed = name.first == "[" && name.last == "]"
        if isBracketed { name = name.dropFirst().dropLast() }
        guard isBracketed == name.contains(":"),
            let host = name.lowercased() == "localhost" ? .loopbackV4 : IPAddress(String(name))
        else { return nil }
        self.init(host: host, port: port)
    }

    package var description: String { host.isV6 ? "[\(host)]:\(port)" : "\(host):\(port)" }
}

extension ListenAddress {
    init?(_ address: UnsafePointer<sockaddr>) {
        switch Int32(address.pointee.sa_family) {
        case AF_INET:
            let v4 = UnsafeRawPointer(address).loadUnaligned(as: sockaddr_in.self)
            self.init(host: IPAddress(bytes: withUnsafeBytes(of: v4.sin_addr, Array.init)), port: v4.sin_port.bigEndian)
        case AF_INET6:
            let v6 = UnsafeRawPointer(address).loadUnaligned(as: sockaddr_in6.self)
            self.init(
                host: IPAddress(bytes: withUnsafeBytes(of: v6.sin6_addr, Array.init)), port: v6.sin6_port.bigEndian)
        default:
            return nil
        }
    }

    /// Calls `body` with the address as a `sockaddr`, which `body` may modify.
    func withSocketAddress<Result>(_ body: (UnsafeMutablePointer<sockaddr>, socklen_t) -> Result) -> Result {
        func withSockaddrPointer<Address>(_ address: inout Address) -> Result {
            withUnsafeMutablePointer(to: &address) {
                $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { body($0, socklen_t(MemoryLayout<Address>.size)) }
            }
        }
        if host.isV6 {
            var v6 = sockaddr_in6()
            v6.sin6_family = sa_family_t(AF_INET6)
            v6.sin6_port = port.bigEndian
            withUnsafeMutableBytes(of: &v6.sin6_addr) { $0.copyBytes(from: host.bytes) }
            return withSockaddrPointer(&v6)
        }
        var v4 = sockaddr_in()
        v4.sin_family = sa_family_t(AF_INET)
        v4.sin_port = port.bigEndian
        withUnsafeMutableBytes(of: &v4.sin_addr) { $0.copyBytes(from: host.bytes) }
        return withSockaddrPointer(&v4)
    }
}
