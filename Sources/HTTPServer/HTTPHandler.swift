/// The application's interface to the server. Every method runs on an I/O thread and must not block.
package protocol HTTPHandler: Sendable {
    /// Returns the route's maximum body size in bytes. Called before any of the body is buffered.
    func maxBodySize(method: String, path: String) -> Int

    /// Decides from the headers whether to read a body that may exceed `HTTPLimits.maxUnauthorizedBodyBytes`. Sending
    /// `.proceed` accepts the body. Any other response, of at most a few kilobytes, is sent to the client and closes
    /// the connection.
    func authorizeHeaders(_ request: HTTPRequest, response: PendingResponse)

    /// Handles `request`, and sends the response through `response`, synchronously or later.
    func handle(_ request: HTTPRequest, response: PendingResponse)

    /// Returns the handler for one I/O thread, which may hold state that only that thread uses. Called before the
    /// thread starts.
    ///
    /// - Parameter wake: Makes the thread call `processEvents` soon. May be called from any thread.
    func makeThreadHandler(wake: @escaping @Sendable () -> Void) -> any HTTPHandler

    /// Called in each iteration of the event loop, after the available requests were passed to `handle`, so that the
    /// handler can start batched work and perform its own I/O. Returns what to wait for, or nil if no work is pending.
    ///
    /// - Parameter isIdle: Whether no request made progress in this iteration.
    func processEvents(isIdle: Bool) -> EventInterest?

    /// Called once, when the I/O thread has stopped serving.
    func stopThread()

    /// Returns the response for `rejection`, of at most a few kilobytes. The server then closes the connection.
    func makeResponse(for rejection: HTTPRejection) -> HTTPResponse

    /// Returns the CORS headers for a request's `Origin`, which are added to every response, including rejections. The
    /// server reads this property once.
    var headersForOrigin: HeadersForOrigin? { get }
}

package typealias HeadersForOrigin = @Sendable (String?) -> [(name: String, value: String)]

extension HTTPHandler {
    package var headersForOrigin: HeadersForOrigin? { nil }

    package func authorizeHeaders(_ request: HTTPRequest, response: PendingResponse) { response.send(.proceed) }
    package func makeThreadHandler(wake: @escaping @Sendable () -> Void) -> any HTTPHandler { self }
    package func processEvents(isIdle: Bool) -> EventInterest? { nil }
    package func stopThread() {}
}

extension HTTPResponse {
    package static let proceed = HTTPResponse(status: 100)
}

/// The reason why the server rejected a request.
package enum HTTPRejection: Error, Equatable {
    /// Status 400. The message states the cause and contains no data from the request.
    case malformed(String)
    /// Status 413.
    case bodyTooLarge(limit: Int)
    /// Status 431.
    case headersTooLarge(limit: Int)
    /// Status 503: too many requests are in flight, or the server stopped before the handler responded.
    case overloaded
}
