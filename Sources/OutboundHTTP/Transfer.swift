import CCurl
import Foundation

/// One request through libcurl.
///
/// URLSession is not used because on Linux it crashes the process on valid responses, such as one with a trailer.
final class Transfer: @unchecked Sendable {
    private static let isInitialized = shim_initialize() == CURLE_OK
    /// The maximum number of headers to read. libcurl's lookup is linear per header, so an unbounded list could take
    /// minutes.
    private static let maxHeaderCount = 256

    private let request: OutboundRequest
    /// Protects `isCancelled`. Only the thread that runs `perform` accesses the other variables.
    private let lock = NSLock()
    private var isCancelled = false
    private var hasCompleteHeaders = false
    private var body: [UInt8] = []
    private var receivedByteCount = 0

    init(_ request: OutboundRequest) { self.request = request }

    /// Cancels the transfer. `perform` returns within about one second.
    func cancel() { lock.withLock { isCancelled = true } }

    /// Sends the request, and blocks until the response is complete.
    func perform() throws -> OutboundResponse {
        let lines = ["Expect:"] + request.headers.map { "\($0): \($1)" }
        guard ["http", "https"].contains(request.url.scheme?.lowercased()),
            !lines.contains(where: { $0.utf8.contains { $0 < UInt8(ascii: " ") } })
        else { throw TransportError.failed("the address is not HTTP, or a header has a control character") }
        let idle = request.reusesConnections ? CurlHandlePool.shared.acquireHandle(for: request.url) : nil
        guard Self.isInitialized, let handle = idle ?? curl_easy_init() else {
            throw TransportError.failed("libcurl cannot start")
        }
        let headerList = lines.reduce(nil) { curl_slist_append($0, $1) }
        defer {
            if request.reusesConnections {
                CurlHandlePool.shared.releaseHandle(handle, for: request.url)
            } else {
                curl_easy_cleanup(handle)
            }
            curl_slist_free_all(headerList)
        }
        shim_set_pointer(handle, CURLOPT_HTTPHEADER, headerList)
        try configureHandle(handle)
        let code = withExtendedLifetime(self) { curl_easy_perform(handle) }
        guard receivedByteCount <= request.maxResponseBytes else { throw TransportError.responseTooLarge }
        guard code == CURLE_OK else { throw TransportError(code) }
        guard hasCompleteHeaders else { throw TransportError.failed("the reply was cut short") }
        return OutboundResponse(status: shim_status(handle), body: body, headers: Self.readHeaders(from: handle))
    }

    /// Returns the final response's headers, without trailers.
    private static func readHeaders(from handle: UnsafeMutableRawPointer) -> [String: String] {
        var headers: [String: String] = [:]
        var previous: UnsafeMutablePointer<curl_header>?
        for _ in 0..<maxHeaderCount {
            guard let header = curl_easy_nextheader(handle, UInt32(CURLH_HEADER), -1, previous) else { break }
            headers[String(cString: header.pointee.name).lowercased()] = String(cString: header.pointee.value)
            previous = header
        }
        return headers
    }

    private func configureHandle(_ handle: UnsafeMutableRawPointer) throws {
        var stringOptions = [
            (CURLOPT_URL, request.url.absoluteString), (CURLOPT_CUSTOMREQUEST, request.method),
            (CURLOPT_USERAGENT, "Airmail"),
        ]
        // Bypass any configured proxy for loopback: the proxy would connect to its own host and see the credentials.
        if request.isLoopback { stringOptions.append((CURLOPT_PROXY, "")) }
        var codes = stringOptions.map { shim_set_pointer(handle, $0, $1) }
        codes.append(shim_set_number(handle, CURLOPT_NOSIGNAL, 1))
        if request.method == "HEAD" { codes.append(shim_set_number(handle, CURLOPT_NOBODY, 1)) }
        if let body = request.body ?? (["POST", "PUT"].contains(request.method) ? [] : nil) {
            codes.append(shim_set_number(handle, CURLOPT_POSTFIELDSIZE, body.count))
            // The extra byte gives an empty body a non-null pointer.
            codes.append(shim_set_pointer(handle, CURLOPT_COPYPOSTFIELDS, body + [0]))
        }
        if let code = codes.first(where: { $0 != CURLE_OK }) { throw TransportError(code) }
        shim_set_callbacks(
            handle, Unmanaged.passUnretained(self).toOpaque(),
            { start, _, count, context in
                Transfer.getTransfer(fromContext: context)?.receiveBytes(start, count, with: Transfer.processHeaderLine)
                    ?? 0
            },
            { start, _, count, context in
                Transfer.getTransfer(fromContext: context)?.receiveBytes(start, count, with: Transfer.appendBody) ?? 0
            },
            { context, _, _, _, _ in Transfer.getTransfer(fromContext: context)?.shouldContinue == true ? 0 : 1 })
    }

    private static func getTransfer(fromContext context: UnsafeMutableRawPointer?) -> Transfer? {
        context.map { Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }
    }

    private var shouldContinue: Bool { lock.withLock { !isCancelled } }

    /// Returns `count` to continue the transfer, or 0 to abort it when the response is too large.
    private func receiveBytes(
        _ start: UnsafeRawPointer?, _ count: Int, with appendBytes: (Transfer) -> (UnsafeRawBufferPointer) -> Void
    )
        -> Int
    {
        receivedByteCount += count
        guard receivedByteCount <= request.maxResponseBytes else { return 0 }
        appendBytes(self)(UnsafeRawBufferPointer(start: start, count: count))
        return count
    }

    private func appendBody(_ bytes: UnsafeRawBufferPointer) { body += bytes }

    /// Tracks the end of the headers, because libcurl reports success for a response that is truncated before the blank
    /// line that ends them.
    private func processHeaderLine(_ line: UnsafeRawBufferPointer) {
        if line.starts(with: "HTTP/".utf8) { hasCompleteHeaders = false }
        if line.allSatisfy("\r\n".utf8.contains) { hasCompleteHeaders = true }
    }
}

extension TransportError {
    fileprivate init(_ code: CURLcode) {
        let cause = String(cString: curl_easy_strerror(code))
        switch code {
        case CURLE_OPERATION_TIMEDOUT: self = .timedOut
        case CURLE_COULDNT_RESOLVE_HOST: self = .unknownHost
        case CURLE_COULDNT_CONNECT, CURLE_COULDNT_RESOLVE_PROXY: self = .cannotConnect
        case CURLE_SSL_CONNECT_ERROR, CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE: self = .insecure(cause)
        default: self = .failed(cause)
        }
    }
}
