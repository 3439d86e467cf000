import CMicroHTTPD
import TextLimits

/// A request line and headers as parsed by libmicrohttpd, with the validation that libmicrohttpd omits.
struct RequestHead {
    /// Properties of the request target, recorded before libmicrohttpd decodes it in place.
    struct Target {
        var end: UnsafePointer<CChar>?
        var hasEncodedNUL = false
    }

    private struct Field {
        let name: UnsafeBufferPointer<UInt8>
        let value: UnsafeBufferPointer<UInt8>
    }

    let connection: OpaquePointer
    let method: UnsafePointer<CChar>
    let path: UnsafePointer<CChar>
    let version: UnsafePointer<CChar>

    /// Validates the request line and headers, and stores them in `request`. Returns the body length, or nil for a
    /// chunked body.
    func populateRequest(into request: inout HTTPRequest, target: Target, limit: Int) throws(HTTPRejection) -> Int? {
        let size = shim_head_size(connection)
        guard size <= limit else { throw .headersTooLarge(limit: limit) }
        // A raw NUL truncates the target, which then no longer ends directly before the HTTP version.
        guard !target.hasEncodedNUL, target.end?.successor() == version else {
            throw .malformed("The path or query holds a NUL byte.")
        }
        // A connection usually repeats one path, so reuse the string to avoid an allocation.
        if request.path.withCString({ strcmp($0, path) != 0 }) {
            guard let path = String(validatingCString: path) else { throw .malformed("The path is not valid UTF-8.") }
            guard !CombiningMarkLimit.isExceeded(by: path) else {
                throw .malformed("The path \(CombiningMarkLimit.requirement).")
            }
            request.path = path
        }
        request.method = String(cString: method)
        guard request.method.isToken else {
            throw .malformed("The method holds a character that HTTP does not allow.")
        }
        request.headers.removeAll()
        request.body.removeAll(keepingCapacity: true)
        let rejection = withFields(of: shim_headers) { fields -> HTTPRejection? in
            if Self.truncatesAtNUL, !areFieldsContiguous(fields, size: size) {
                return .malformed("A header holds a NUL byte or is folded over several lines.")
            }
            for field in fields {
                if let rejection = Self.validateField(of: field) { return rejection }
                request.headers.append(
                    name: field.name, value: UnsafeBufferPointer(rebasing: field.value.trimmingWhitespace))
            }
            return nil
        }
        if let rejection { throw rejection }
        request.query = try withFields(of: shim_query, Self.parseQuery).get()
        return try parseBodyLength(of: request)
    }

    private static func parseQuery(_ fields: UnsafeBufferPointer<Field>) -> Result<[String: String], HTTPRejection> {
        var query: [String: String] = [:]
        for field in fields.reversed() where !field.name.isEmpty {
            guard let name = String(validating: field.name, as: UTF8.self),
                let value = String(validating: field.value, as: UTF8.self)
            else { return .failure(.malformed("The query is not valid UTF-8.")) }
            guard !CombiningMarkLimit.isExceeded(by: name), !CombiningMarkLimit.isExceeded(by: value) else {
                return .failure(.malformed("The query \(CombiningMarkLimit.requirement)."))
            }
            query[name] = value
        }
        return .success(query)
    }

    private static func validateField(of field: Field) -> HTTPRejection? {
        guard !field.name.isEmpty, field.name.allSatisfy(\.isTokenCharacter) else {
            return .malformed("A header's name holds a space or another character that HTTP does not allow.")
        }
        guard field.value.allSatisfy({ !$0.isControl || $0.isWhitespace }) else {
            return .malformed("A header's value holds a control character.")
        }
        guard !CombiningMarkLimit.isExceeded(byUTF8: field.value) else {
            return .malformed("A header's value \(CombiningMarkLimit.requirement).")
        }
        return nil
    }

    /// Returns the body length, or nil for a chunked body. Rejects framing that a proxy could interpret differently, to
    /// prevent request smuggling.
    private func parseBodyLength(of request: HTTPRequest) throws(HTTPRejection) -> Int? {
        let length = request.header("content-length")
        if let encoding = request.header("transfer-encoding") {
            guard length == nil else { throw .malformed("Content-Length and Transfer-Encoding are both present.") }
            // libmicrohttpd uses the untrimmed header value.
            guard encoding.lowercased() == "chunked", strcmp(version, "HTTP/1.0") != 0,
                let sent = MHD_lookup_connection_value(connection, shim_headers, "transfer-encoding"),
                strcasecmp(sent, "chunked") == 0
            else { throw .malformed("The only Transfer-Encoding supported is chunked, over HTTP/1.1.") }
            return nil
        }
        guard let length else { return 0 }
        guard length.isDecimal else { throw .malformed("Content-Length must be one whole number, given once.") }
        return Int(length) ?? .max
    }

    /// Whether libmicrohttpd is older than 1.0. Older versions truncate a header line at a NUL and corrupt folded
    /// header lines.
    private static let truncatesAtNUL = strncmp(MHD_get_version(), "0.", 2) == 0

    /// Returns whether only line terminators separate `fields`, which point into the received header buffer.
    private func areFieldsContiguous(_ fields: UnsafeBufferPointer<Field>, size: Int) -> Bool {
        var end = UnsafeRawPointer(version + strlen(version))
        // libmicrohttpd overwrites each line terminator (LF or CRLF) with zero bytes.
        func hasLineEnds(_ count: Int, before next: UnsafeRawPointer) -> Bool {
            (count...2 * count).contains(next - end) && (end..<next).allSatisfy { $0.load(as: UInt8.self) == 0 }
        }
        for field in fields {
            guard let name = field.name.baseAddress, let value = field.value.baseAddress, hasLineEnds(1, before: name)
            else { return false }
            end = UnsafeRawPointer(value + field.value.count)
        }
        return hasLineEnds(2, before: method + size)
    }

    /// Calls `body` with the fields of `kind`, which point into libmicrohttpd's buffer. A typical field list is
    /// allocated on the stack.
    private func withFields<Result>(of kind: MHD_ValueKind, _ body: (UnsafeBufferPointer<Field>) -> Result) -> Result {
        let count = Int(max(0, MHD_get_connection_values_n(connection, kind, nil, nil)))
        return withUnsafeTemporaryAllocation(of: Field.self, capacity: count) { fields in
            var next = fields.baseAddress
            let append: MHD_KeyValueIteratorN = { next, _, name, nameSize, value, valueSize in
                func makeBuffer(_ start: UnsafeRawPointer?, _ count: Int) -> UnsafeBufferPointer<UInt8> {
                    UnsafeBufferPointer(start: start?.assumingMemoryBound(to: UInt8.self), count: count)
                }
                guard let next = next?.assumingMemoryBound(to: UnsafeMutablePointer<Field>.self) else { return shim_no }
                next.pointee.initialize(
                    to: Field(name: makeBuffer(name, nameSize), value: makeBuffer(value, valueSize)))
                next.pointee += 1
                return shim_yes
            }
            if count > 0 { MHD_get_connection_values_n(connection, kind, append, &next) }
            return body(UnsafeBufferPointer(rebasing: fields[..<count]))
        }
    }
}
