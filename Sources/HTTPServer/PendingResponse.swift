import CMicroHTTPD

/// A handle for responding to one request. If every copy is released without a response, the client gets an empty 500.
package struct PendingResponse: Sendable {
    private final class Handle: Sendable {
        let slot: ResponseSlot
        let requestNumber: Int

        init(slot: ResponseSlot) {
            self.slot = slot
            requestNumber = slot.beginRequest()
        }

        deinit { slot.setResponse(with: HTTPResponse(status: 500), requestNumber: requestNumber) }
    }

    private let handle: Handle

    init(slot: ResponseSlot) { handle = Handle(slot: slot) }

    /// Sends `response` without blocking, from any thread or task. Only the first call has an effect. Calling it after
    /// the client has disconnected or the server has stopped is safe.
    package func send(_ response: HTTPResponse) {
        handle.slot.setResponse(with: response, requestNumber: handle.requestNumber)
    }

    /// Makes the server poll for the response in each loop iteration, which avoids the three system calls of suspending
    /// the connection. Call it during `handle` if the response is expected within a few milliseconds.
    package func enablePolling() { handle.slot.enablePolling() }
}

/// Passes a connection's next response to the I/O thread. This is the only state that handlers share with that thread.
final class ResponseSlot: @unchecked Sendable {
    enum State {
        case ready(HTTPResponse)
        case polled
        case suspended
    }

    private let lock = Lock()
    private let waker: Waker
    /// The current request's sequence number, which prevents a late duplicate response from reaching the next request.
    private var requestNumber = 0
    private var isOpen = false
    private var isPollingEnabled = false
    private var response: HTTPResponse?
    /// The suspended connection. libmicrohttpd never frees a suspended connection, so the pointer is valid while set.
    private var suspendedConnection: OpaquePointer?

    init(waker: Waker) { self.waker = waker }

    fileprivate func beginRequest() -> Int {
        lock.withLock {
            requestNumber += 1
            isOpen = true
            isPollingEnabled = false
            return requestNumber
        }
    }

    fileprivate func enablePolling() { lock.withLock { isPollingEnabled = true } }

    /// Stores `response`, unless the request already has one. If `requestNumber` is nil, the response is for the
    /// current request.
    func setResponse(with response: HTTPResponse, requestNumber: Int? = nil) {
        let needsWakeUp = lock.withLock {
            guard isOpen, requestNumber ?? self.requestNumber == self.requestNumber else { return false }
            isOpen = false
            self.response = response
            guard let connection = suspendedConnection.take() else { return isPollingEnabled }
            MHD_resume_connection(connection)
            return true
        }
        if needsWakeUp { waker.wake() }
    }

    /// Removes and returns the response. If there is none yet, suspends `connection` unless polling is enabled and
    /// `mayPoll` is true.
    func takeResponse(orSuspend connection: OpaquePointer, mayPoll: Bool) -> State {
        lock.withLock {
            if let response = response.take() { return .ready(response) }
            if isPollingEnabled && mayPoll { return .polled }
            MHD_suspend_connection(connection)
            suspendedConnection = connection
            return .suspended
        }
    }
}
