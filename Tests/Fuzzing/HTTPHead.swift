import CMicroHTTPD

/// Fuzzes request line and header validation. The checks read libmicrohttpd's buffer, so each input is sent through
/// libmicrohttpd.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ byteCount: Int) -> CInt {
    input = Array(UnsafeBufferPointer(start: bytes, count: byteCount).prefix(4 * limit))
    var ends = [Int32](repeating: 0, count: 2)
    var address = sockaddr()
    precondition(shim_socket_pair(&ends) == 0 && write(ends[0], input, input.count) == input.count)
    shutdown(ends[0], Int32(SHUT_WR))
    precondition(MHD_add_connection(daemon, ends[1], &address, socklen_t(MemoryLayout<sockaddr>.size)) == shim_yes)
    for _ in 0..<4 { MHD_run(daemon) }
    close(ends[0])
    MHD_run(daemon)
    return 0
}

/// Compares an accepted request's parsed headers with the raw input bytes.
private func checkRequest(_ request: HTTPRequest, length: Int?, size: Int) {
    precondition(size <= limit, "A head over the limit passes")
    precondition(request.method.isToken, "A method is no token")
    let decoded = [request.path] + request.query.keys + request.query.values
    precondition(!decoded.contains { $0.utf8.contains(0) }, "A path or query holds a NUL")

    // Parses the headers as a reverse proxy would. libmicrohttpd 0.9 overwrites line endings with zeros, so the server
    // cannot detect three malformed inputs. A proxy forwards none of these inputs:
    // - A NUL just before a line feed.
    // - A line that starts with a NUL and precedes the request line.
    // - A lone colon next to a bare line feed, which libmicrohttpd treats as the empty line.
    let raw = input.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    let all = raw.map { $0.last == UInt8(ascii: "\r") ? $0.dropLast() : $0 }
        .map { $0.dropLast($0.reversed().prefix { $0 == 0 }.count) }
    func isEndOfHeaders(_ index: Int) -> Bool {
        let isBesideBareLineFeed = raw[(index - 1)...index].contains { $0.last != UInt8(ascii: "\r") }
        return all[index].isEmpty || all[index] == [UInt8(ascii: ":")] && isBesideBareLineFeed
    }
    let lines = all.indices.drop { all[$0].first ?? 0 == 0 }.dropFirst().prefix { !isEndOfHeaders($0) }.map { all[$0] }
    let sent = lines.map { line in
        let name = line.prefix { $0 != UInt8(ascii: ":") }
        let value = String(decoding: line.dropFirst(name.count + 1).trimmingWhitespace, as: UTF8.self)
        return (name: String(decoding: name.map(\.lowercased), as: UTF8.self), value: value)
    }
    precondition(sent.elementsEqual(request.headers, by: ==), "The headers are not those that were sent")
    precondition(sent.allSatisfy(\.name.isToken), "A header's name is no token")

    let framing = sent.filter { ["content-length", "transfer-encoding"].contains($0.name) }
    precondition(framing.count <= 1, "A body is framed twice")
    switch framing.first {
    case nil: precondition(length == 0, "A body has no framing")
    case ("content-length", let value)?: precondition(value.isDecimal && length == Int(value) ?? .max, "A wrong length")
    case (_, let value)?: precondition(value.lowercased() == "chunked" && length == nil, "An unknown encoding passes")
    }
}

private let limit = 1024
private let peer = IPAddress(bytes: [UInt8](repeating: 0, count: 16))
nonisolated(unsafe) private var input: [UInt8] = []
/// Reused across inputs, as on a real connection, to expose state left over from the previous request.
nonisolated(unsafe) private var request = HTTPRequest(method: "", path: "", peer: peer)
nonisolated(unsafe) private var target = RequestHead.Target()

nonisolated(unsafe) private let daemon: OpaquePointer = {
    guard let address = ListenAddress("127.0.0.1:0"), let listener = try? Listener(address),
        let daemon = shim_start_daemon(listener.socket, 100, 4 * limit, nil, nil, recordTarget, parseHeaders, nil)
    else { preconditionFailure("libmicrohttpd did not start") }
    return daemon
}()

private let recordTarget: shim_target_callback = { _, text, _ in
    if let text { target = .init(end: text + strlen(text), hasEncodedNUL: strstr(text, "%00") != nil) }
    return nil
}

private let parseHeaders: MHD_AccessHandlerCallback = { _, connection, path, method, version, _, _, _ in
    guard let connection, let path, let method, let version else { return shim_no }
    let head = RequestHead(connection: connection, method: method, path: path, version: version)
    do {
        let length = try head.populateRequest(into: &request, target: target, limit: limit)
        checkRequest(request, length: length, size: shim_head_size(connection))
    } catch {
        // Rejecting a request never violates an invariant.
    }
    return shim_no
}
