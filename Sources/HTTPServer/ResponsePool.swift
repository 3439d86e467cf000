import CMicroHTTPD

/// A pool of small libmicrohttpd responses, keyed by body size because a response cannot be resized. Creating a
/// response costs three allocations per header. Used by one I/O thread only.
struct ResponsePool {
    private static let capacity = 1024

    private var bySize = [[PreparedResponse]](repeating: [], count: 513)
    private var count = 0

    /// Returns a pooled or new response, which the caller owns until it calls `releaseResponse`.
    mutating func acquireResponse(_ response: HTTPResponse) -> PreparedResponse? {
        if response.file == nil, response.body.count < bySize.count, let pooled = bySize[response.body.count].popLast()
        {
            count -= 1
            if pooled.updateContents(with: response) { return pooled }
        }
        return PreparedResponse(response)
    }

    /// Returns `response` to the pool. Call this only after libmicrohttpd has completed the request.
    mutating func releaseResponse(_ response: PreparedResponse) {
        guard let size = response.body?.count, size < bySize.count else { return }
        // Clearing the full pool evicts sizes that are no longer used.
        if count == Self.capacity { self = ResponsePool() }
        bySize[size].append(response)
        count += 1
    }
}

/// A response in the form that libmicrohttpd sends.
final class PreparedResponse {
    let handle: OpaquePointer
    /// The body buffer, or nil for a file response. libmicrohttpd frees the buffer together with `handle`.
    fileprivate let body: UnsafeMutableRawBufferPointer?
    private var headers: [(name: String, value: String)]

    fileprivate init?(_ response: HTTPResponse) {
        var start: UnsafeMutableRawPointer?
        let handle =
            response.file.map { shim_file_response($0.descriptor, $0.size) }
            ?? shim_buffer_response(response.body.count, &start)
        guard let handle else { return nil }
        self.handle = handle
        body = start.map { UnsafeMutableRawBufferPointer(start: $0, count: response.body.count) }
        headers = response.headers
        copyBody(with: response.body)
        for header in headers { _ = applyHeaderOperation(MHD_add_response_header, to: header) }
    }

    deinit { MHD_destroy_response(handle) }

    /// Replaces the body and the headers that differ. If the result is false, the response may still contain a previous
    /// header and must not be sent.
    fileprivate func updateContents(with response: HTTPResponse) -> Bool {
        guard headers.count == response.headers.count else { return false }
        for (old, new) in zip(headers, response.headers) where old != new {
            guard applyHeaderOperation(MHD_del_response_header, to: old),
                applyHeaderOperation(MHD_add_response_header, to: new)
            else { return false }
        }
        headers = response.headers
        copyBody(with: response.body)
        return true
    }

    private func copyBody(with bytes: [UInt8]) { bytes.withUnsafeBytes { body?.copyMemory(from: $0) } }

    private func applyHeaderOperation(
        _ operation: (OpaquePointer?, UnsafePointer<CChar>?, UnsafePointer<CChar>?) -> MHD_Result,
        to header: (name: String, value: String)
    ) -> Bool {
        guard let (name, value) = HTTPResponse.sanitizeHeader(header) else { return true }
        return name.withCString { name in value.withCString { operation(handle, name, $0) } } == shim_yes
    }
}
