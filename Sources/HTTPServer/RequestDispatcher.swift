import CMicroHTTPD

/// Processes each request from its request line to its response, and enforces `HTTPLimits`. Used by one I/O thread
/// only.
final class RequestDispatcher {
    static let unreservedBodyBytes = 4 << 10
    /// The maximum number of polled requests, and the maximum polling time. Each polled request costs one callback per
    /// loop iteration.
    private static let pollingLimit = (requests: 256, time: Duration.milliseconds(20))

    let handler: any HTTPHandler
    private let headersForOrigin: HeadersForOrigin?
    private let waker: Waker
    private let usage: ResourceUsage
    private var limits: HTTPLimits
    private var connections: [Int32: Connection] = [:]
    private var responsePool = ResponsePool()
    private var iterationStart = SuspendingClock.now
    private var madeProgress = false
    /// The number of requests that are polled for a response in each iteration instead of being suspended.
    private(set) var polledRequestCount = 0
    /// What the handler waits for after the last iteration.
    private(set) var handlerInterest: EventInterest?
    /// If true, every response closes its connection.
    var isStopping = false

    init(handler: any HTTPHandler, limits: HTTPLimits, usage: ResourceUsage, waker: Waker) {
        self.waker = waker
        self.handler = handler
        headersForOrigin = handler.headersForOrigin
        self.limits = limits
        self.usage = usage
    }

    /// Runs one iteration of libmicrohttpd's event loop, and returns whether any request made progress.
    @discardableResult
    func runIteration(of daemon: OpaquePointer, at now: SuspendingClock.Instant = .now) -> Bool {
        iterationStart = now
        madeProgress = false
        MHD_run(daemon)
        handlerInterest = handler.processEvents(isIdle: !madeProgress)
        return madeProgress
    }

    /// Creates a connection, and retains it until `unregisterConnection` is called.
    func registerConnection(socket: Int32, peer: IPAddress) -> Connection {
        let connection = Connection(socket: socket, peer: peer, waker: waker)
        connections[socket] = connection
        usage.availableConnectionCount.subtract(1, ordering: .relaxed)
        madeProgress = true
        return connection
    }

    func unregisterConnection(_ connection: Connection) {
        if connection.phase == .receiving || connection.phase == .new { LingeringClose.drainSocket(connection.socket) }
        releaseResources(connection)
        connections[connection.socket] = nil
        usage.availableConnectionCount.add(1, ordering: .relaxed)
    }

    /// Handles libmicrohttpd's access callback, which is called once with the headers, once for each body chunk, and
    /// once at the end of the body. The callback is then called in each iteration until a response is queued, unless
    /// the connection is suspended.
    func advanceRequest(_ connection: Connection, head: RequestHead, chunk: UnsafeRawBufferPointer) -> MHD_Result {
        if connection.phase != .handling { madeProgress = true }
        do throws(HTTPRejection) {
            switch connection.phase {
            case .receiving where !connection.hasHeaders:
                try receiveHead(head, on: connection)
                if connection.phase == .authorizing { return finishAuthorization(connection, head: head) }
            case .authorizing: return finishAuthorization(connection, head: head)
            case .receiving where !chunk.isEmpty: try receiveBodyChunk(chunk, on: connection)
            case .receiving:
                try dispatchRequest(connection)
                return queueResponse(on: connection, through: head.connection)
            case .handling: return queueResponse(on: connection, through: head.connection)
            case .new, .idle, .sending, .expired: return shim_no
            }
            return shim_yes
        } catch {
            rejectRequest(connection, head: head, with: handler.makeResponse(for: error))
            return shim_no
        }
    }

    /// Releases the resources of a request that has ended, with or without a response.
    func completeRequest(_ connection: Connection) {
        madeProgress = true
        releaseResources(connection)
        if let response = connection.response.take() { responsePool.releaseResponse(response) }
        if connection.phase == .sending { connection.setPhase(.idle, at: .now) }
    }

    private func receiveHead(_ head: RequestHead, on connection: Connection) throws(HTTPRejection) {
        let length = try head.populateRequest(
            into: &connection.request, target: connection.target, limit: limits.headerBytes)
        connection.hasHeaders = true
        connection.bodyLimit =
            length == 0 ? 0 : handler.maxBodySize(method: connection.request.method, path: connection.request.path)
        if let length, length > 0 {
            guard length <= connection.bodyLimit else { throw .bodyTooLarge(limit: connection.bodyLimit) }
            // A client can declare any length without sending it, so reserve little memory until the bytes arrive.
            connection.request.body.reserveCapacity(min(length, Self.unreservedBodyBytes))
        }
        if length ?? connection.bodyLimit > HTTPLimits.maxUnauthorizedBodyBytes {
            guard usage.requestsInFlight.tryAcquireResource(1, upTo: limits.maxRequestsInFlight) else {
                throw .overloaded
            }
            connection.setPhase(.authorizing, at: iterationStart)
            handler.authorizeHeaders(connection.request, response: PendingResponse(slot: connection.responseSlot))
        }
    }

    /// Until the handler has decided, the connection is suspended and its body stays unread.
    private func finishAuthorization(_ connection: Connection, head: RequestHead) -> MHD_Result {
        guard
            case .ready(let decision) = connection.responseSlot.takeResponse(orSuspend: head.connection, mayPoll: false)
        else {
            return shim_yes
        }
        usage.requestsInFlight.release(1)
        connection.setPhase(.receiving, at: iterationStart)
        if decision.status == HTTPResponse.proceed.status { return shim_yes }
        rejectRequest(connection, head: head, with: decision)
        return shim_no
    }

    private func receiveBodyChunk(_ chunk: UnsafeRawBufferPointer, on connection: Connection) throws(HTTPRejection) {
        let size = connection.request.body.count + chunk.count
        guard size <= connection.bodyLimit else { throw .bodyTooLarge(limit: connection.bodyLimit) }
        let additionalBytes = max(size - Self.unreservedBodyBytes, 0) - connection.reservedBodyBytes
        guard usage.bufferedBodyBytes.tryAcquireResource(additionalBytes, upTo: limits.bufferedBodyBytes) else {
            throw .overloaded
        }
        connection.reservedBodyBytes += additionalBytes
        connection.request.body.append(contentsOf: chunk)
    }

    private func dispatchRequest(_ connection: Connection) throws(HTTPRejection) {
        guard usage.requestsInFlight.tryAcquireResource(1, upTo: limits.maxRequestsInFlight) else { throw .overloaded }
        connection.setPhase(.handling, at: iterationStart)
        handler.handle(connection.request, response: PendingResponse(slot: connection.responseSlot))
        connection.releaseRequest()
    }

    private func queueResponse(on connection: Connection, through handle: OpaquePointer) -> MHD_Result {
        let mayPoll =
            connection.isPolled
            ? iterationStart < connection.phaseStart + Self.pollingLimit.time
            : polledRequestCount < Self.pollingLimit.requests
        switch connection.responseSlot.takeResponse(orSuspend: handle, mayPoll: mayPoll && !isStopping) {
        case .polled: setConnectionPolled(connection, true)
        case .suspended: setConnectionPolled(connection, false)
        case .ready(var response):
            madeProgress = true
            addOriginHeaders(to: &response, for: handle)
            releaseResources(connection)
            connection.onEnd = response.onEnd
            if isStopping { response.headers.append(("Connection", "close")) }
            guard let prepared = responsePool.acquireResponse(response) else { return shim_no }
            connection.response = prepared
            return MHD_queue_response(handle, response.finalStatus, prepared.handle)
        }
        return shim_yes
    }

    private func setConnectionPolled(_ connection: Connection, _ isPolled: Bool) {
        guard connection.isPolled != isPolled else { return }
        connection.isPolled = isPolled
        polledRequestCount += isPolled ? 1 : -1
    }

    private func rejectRequest(_ connection: Connection, head: RequestHead, with response: HTTPResponse) {
        var response = response
        addOriginHeaders(to: &response, for: head.connection)
        response.writeResponseDirectly(connection.socket, withBody: strcmp(head.method, "HEAD") != 0)
    }

    private func addOriginHeaders(to response: inout HTTPResponse, for handle: OpaquePointer) {
        guard let headersForOrigin else { return }
        let origin = MHD_lookup_connection_value(handle, shim_headers, "Origin")
        response.headers += headersForOrigin(origin.map { String(cString: $0) })
    }

    /// Returns the request's share of the usage limits, and frees its storage.
    private func releaseResources(_ connection: Connection) {
        usage.bufferedBodyBytes.release(connection.reservedBodyBytes)
        connection.reservedBodyBytes = 0
        connection.releaseRequest()
        connection.onEnd.take()?()
        setConnectionPolled(connection, false)
        if connection.phase == .handling || connection.phase == .authorizing {
            usage.requestsInFlight.release(1)
            connection.setPhase(.sending, at: iterationStart)
        }
    }

    func expireOverdueConnections(at now: SuspendingClock.Instant) {
        // At the connection limit, idle connections time out sooner so that queued clients can connect.
        let idleTimeout =
            usage.availableConnectionCount.load(ordering: .relaxed) > 0 ? limits.idleTimeout : limits.requestTimeout
        for connection in connections.values {
            connection.expireConnectionIfOverdue(
                at: now, requestTimeout: limits.requestTimeout, idleTimeout: idleTimeout)
        }
    }

    func isBusy(at now: SuspendingClock.Instant) -> Bool { connections.values.contains { $0.isBusy(at: now) } }

    /// Responds with `.overloaded` to every pending request and rejects new ones, so that no connection stays
    /// suspended.
    func abandonRequests() {
        limits.maxRequestsInFlight = 0
        for connection in connections.values where connection.phase == .handling || connection.phase == .authorizing {
            connection.responseSlot.setResponse(with: handler.makeResponse(for: .overloaded))
        }
    }
}
