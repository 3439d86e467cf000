import CMicroHTTPD

extension HTTPResponse {
    var finalStatus: UInt32 { (200...599).contains(status) ? UInt32(status) : 500 }

    /// Writes a short, final response directly to `socket`. libmicrohttpd cannot respond before it has read the whole
    /// request body.
    func writeResponseDirectly(_ socket: Int32, withBody: Bool) {
        var head = "HTTP/1.1 \(finalStatus) \(String(cString: MHD_get_reason_phrase_for(finalStatus)))\r\n"
        for (name, value) in headers.compactMap(Self.sanitizeHeader) { head += "\(name): \(value)\r\n" }
        head += "Content-Length: \(body.count)\r\nConnection: close\r\n\r\n"
        let bytes = Array(head.utf8) + (withBody ? body : [])
        _ = send(socket, bytes, bytes.count, Int32(MSG_NOSIGNAL))
    }

    /// Returns `header` with control characters replaced by spaces, or nil if the header must be omitted.
    static func sanitizeHeader(_ header: (name: String, value: String)) -> (name: String, value: String)? {
        guard header.name.isToken, !header.value.isEmpty else { return nil }
        if header.value.allBytes(satisfy: { !$0.isControl }) { return header }
        return (header.name, String(decoding: header.value.utf8.map { $0.isControl ? .space : $0 }, as: UTF8.self))
    }
}
