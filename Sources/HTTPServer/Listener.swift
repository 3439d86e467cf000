import CMicroHTTPD

/// An error that prevents a server from starting.
package enum ListenError: Error, Equatable, CustomStringConvertible {
    case inUse(ListenAddress)
    case failed(ListenAddress, reason: String)

    package var description: String {
        switch self {
        case .inUse(let address): "cannot listen on \(address): the address is already in use"
        case .failed(let address, let reason): "cannot listen on \(address): \(reason)"
        }
    }
}

/// A listening socket. The socket is created here because libmicrohttpd does not report why `bind` failed.
struct Listener {
    let socket: Int32
    /// The bound address, with port 0 resolved to the assigned port.
    let address: ListenAddress

    init(_ requestedAddress: ListenAddress) throws(ListenError) {
        let socket = shim_tcp_socket(requestedAddress.host.isV6 ? AF_INET6 : AF_INET)
        guard socket >= 0 else { throw Self.makeError(shim_errno(), at: requestedAddress) }
        var enabled: Int32 = 1
        var disabled: Int32 = 0
        let optionSize = socklen_t(MemoryLayout<Int32>.size)
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &enabled, optionSize)
        // Make `[::]` accept IPv4 too, regardless of the system default.
        if requestedAddress.host.isV6 { setsockopt(socket, Int32(IPPROTO_IPV6), IPV6_V6ONLY, &disabled, optionSize) }

        let boundAddress: ListenAddress? = requestedAddress.withSocketAddress { address, size in
            var size = size
            guard bind(socket, address, size) == 0, listen(socket, SOMAXCONN) == 0,
                getsockname(socket, address, &size) == 0
            else { return nil }
            return ListenAddress(address)
        }
        guard let boundAddress else {
            defer { close(socket) }
            throw Self.makeError(shim_errno(), at: requestedAddress)
        }
        self.socket = socket
        address = boundAddress
    }

    private static func makeError(_ code: Int32, at address: ListenAddress) -> ListenError {
        code == EADDRINUSE ? .inUse(address) : .failed(address, reason: String(cString: strerror(code)))
    }
}
