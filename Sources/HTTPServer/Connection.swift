import CMicroHTTPD

/// A client connection and its current request. Only the I/O thread may access properties other than `responseSlot`.
final class Connection {
    enum Phase {
        /// The connection is accepted, but no request line has arrived.
        case new
        /// The connection is idle between requests.
        case idle
        case receiving
        /// The handler is checking the headers to decide whether the body is read.
        case authorizing
        /// The handler is processing the request.
        case handling
        case sending
        /// The socket was shut down after a timeout, and libmicrohttpd has not closed the connection yet.
        case expired
    }

    let socket: Int32
    let responseSlot: ResponseSlot
    private(set) var phase = Phase.new
    private(set) var phaseStart: SuspendingClock.Instant

    var target = RequestHead.Target()
    /// The current request. Its storage is reused unless the handler still holds the previous request.
    var request: HTTPRequest
    /// Whether the headers have been parsed and the body is being received.
    var hasHeaders = false
    var isPolled = false
    var bodyLimit = 0
    /// This request's share of `HTTPLimits.bufferedBodyBytes`.
    var reservedBodyBytes = 0
    /// The response that is being sent.
    var response: PreparedResponse?
    var onEnd: (@Sendable () -> Void)?

    init(socket: Int32, peer: IPAddress, waker: Waker) {
        responseSlot = ResponseSlot(waker: waker)
        self.socket = socket
        request = HTTPRequest(method: "", path: "", peer: peer)
        phaseStart = .now
    }

    func setPhase(_ phase: Phase, at now: SuspendingClock.Instant) {
        self.phase = phase
        phaseStart = now
    }

    /// Frees the request's storage, unless it is small enough to reuse for the next request.
    func releaseRequest() {
        guard hasHeaders else { return }
        hasHeaders = false
        let size =
            request.headers.allocatedByteCount + request.body.capacity + request.path.utf8.count
            + request.method.utf8.count
        if size > RequestDispatcher.unreservedBodyBytes || !request.query.isEmpty {
            request = HTTPRequest(method: "", path: "", peer: request.peer)
        }
    }

    /// Records that a request line was received. If bytes were detected earlier, the timeout counts from that time.
    func beginRequest() {
        if phase == .idle { setPhase(.receiving, at: .now) } else if phase == .new { phase = .receiving }
    }

    /// Returns whether closing the connection now could fail a request. A connection that was opened or used in the
    /// last 100 ms counts as busy, because a request may be in transit.
    func isBusy(at now: SuspendingClock.Instant) -> Bool {
        switch phase {
        case .new, .idle: now - phaseStart < .milliseconds(100)
        case .receiving, .authorizing, .handling, .sending: true
        case .expired: false
        }
    }

    /// Shuts the socket down if the current phase has timed out. libmicrohttpd's timeout restarts with every byte, so
    /// it never stops a slow client.
    func expireConnectionIfOverdue(at now: SuspendingClock.Instant, requestTimeout: Duration, idleTimeout: Duration) {
        if phase == .idle { detectRequestStart(at: now) }
        switch phase {
        case .new, .receiving: guard now - phaseStart > requestTimeout else { return }
        case .idle, .sending: guard now - phaseStart > idleTimeout else { return }
        case .authorizing, .handling, .expired: return
        }
        phase = .expired
        shutdown(socket, Int32(SHUT_RDWR))
    }

    /// Asks the kernel whether a request has started, because libmicrohttpd reports nothing until the request line is
    /// complete.
    private func detectRequestStart(at now: SuspendingClock.Instant) {
        let kernelClockError = Duration.milliseconds(20)
        guard now - phaseStart > kernelClockError else { return }
        let idleMilliseconds = shim_milliseconds_since_data(socket)
        guard idleMilliseconds >= 0, now - .milliseconds(idleMilliseconds) > phaseStart + kernelClockError else {
            return
        }
        phase = .receiving
        phaseStart = now - .milliseconds(idleMilliseconds)
    }
}
