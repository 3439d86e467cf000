import CMicroHTTPD

/// libmicrohttpd's event loop and C callbacks. After `init`, only `requestStop` may be called outside the I/O thread.
final class Daemon: @unchecked Sendable {
    private let handle: OpaquePointer
    private let dispatcher: RequestDispatcher
    private let waker: Waker
    private let expiryInterval: Duration
    private let lock = Lock()
    private var stopDeadline: SuspendingClock.Instant?

    /// Listens on a duplicate of the listener's socket. If several daemons share a listener, an idle one accepts each
    /// connection.
    init(listener: Listener, handler: any HTTPHandler, limits: HTTPLimits, usage: ResourceUsage) throws(ListenError) {
        guard let waker = Waker(), case let socket = shim_duplicate(listener.socket), socket >= 0 else {
            throw .failed(listener.address, reason: "too many files are open")
        }
        let handler = handler.makeThreadHandler { waker.wake() }
        let dispatcher = RequestDispatcher(handler: handler, limits: limits, usage: usage, waker: waker)
        let handle = shim_start_daemon(
            socket, UInt32(clamping: limits.maxConnections), limits.headerBytes * 2,
            Unmanaged.passUnretained(dispatcher).toOpaque(), onConnection, onTarget, onProgress, onCompletion)
        // A failed start may or may not have closed the socket. Leaking the descriptor is safer than closing it twice.
        guard let handle else {
            handler.stopThread()
            throw .failed(listener.address, reason: "libmicrohttpd could not start")
        }
        self.handle = handle
        self.dispatcher = dispatcher
        self.waker = waker
        expiryInterval = limits.requestTimeout / 20
    }

    func requestStop(timeout: Duration) {
        lock.withLock { stopDeadline = stopDeadline ?? .now + timeout }
        waker.wake()
    }

    /// Serves requests until `requestStop` has been called and the shutdown is complete.
    func runEventLoop() {
        var nextExpiry = SuspendingClock.now
        while true {
            let now = SuspendingClock.now
            let madeProgress = dispatcher.runIteration(of: handle, at: now)
            if let deadline = lock.withLock({ stopDeadline }) { return stop(by: deadline) }
            if now >= nextExpiry {
                dispatcher.expireOverdueConnections(at: now)
                nextExpiry = now + expiryInterval
            }
            if dispatcher.polledRequestCount == 0 {
                waker.waitForEvents(on: handle, and: dispatcher.handlerInterest, timeout: expiryInterval)
            } else if !madeProgress {
                // Wait a fixed 1 ms. While a request is polled, libmicrohttpd reports a zero timeout, which would cause
                // a busy loop.
                waker.waitForEvents(
                    on: handle, and: dispatcher.handlerInterest, timeout: .milliseconds(1), evenIfBusy: true)
            }
        }
    }

    private func stop(by deadline: SuspendingClock.Instant) {
        dispatcher.isStopping = true
        // Accept the connections in the kernel's backlog, because closing the listener would reset them.
        dispatcher.runIteration(of: handle)
        close(MHD_quiesce_daemon(handle))
        while .now < deadline, dispatcher.isBusy(at: .now) {
            waker.waitForEvents(on: handle, and: dispatcher.handlerInterest, timeout: .milliseconds(10))
            dispatcher.runIteration(of: handle)
            dispatcher.expireOverdueConnections(at: .now)
        }
        // `MHD_stop_daemon` aborts the process if a connection is suspended.
        dispatcher.abandonRequests()
        // A resumed connection needs one iteration each to rejoin the loop, queue its response and send it.
        for _ in 0..<3 { dispatcher.runIteration(of: handle) }
        MHD_stop_daemon(handle)
        dispatcher.handler.stopThread()
    }
}

private func getUnretainedObject<Object: AnyObject>(_ pointer: UnsafeMutableRawPointer?, as _: Object.Type) -> Object? {
    pointer.map { Unmanaged<Object>.fromOpaque($0).takeUnretainedValue() }
}

private let onConnection: MHD_NotifyConnectionCallback = { context, handle, socketContext, event in
    guard let dispatcher = getUnretainedObject(context, as: RequestDispatcher.self), let socketContext else { return }
    if event == shim_connection_started {
        guard let peer = shim_peer(handle).flatMap(ListenAddress.init) else { return }
        let connection = dispatcher.registerConnection(socket: shim_socket(handle), peer: peer.host)
        socketContext.pointee = Unmanaged.passUnretained(connection).toOpaque()
    } else if let connection = getUnretainedObject(socketContext.pointee, as: Connection.self) {
        dispatcher.unregisterConnection(connection)
    }
}

/// libmicrohttpd passes the returned pointer to `onProgress` and `onCompletion` as the request's context.
private let onTarget: shim_target_callback = { _, target, handle in
    let socketContext = shim_socket_context(handle)
    guard let connection = getUnretainedObject(socketContext, as: Connection.self), let target else { return nil }
    connection.beginRequest()
    connection.target = .init(end: target + strlen(target), hasEncodedNUL: strstr(target, "%00") != nil)
    return socketContext
}

private let onProgress: MHD_AccessHandlerCallback = { context, handle, path, method, version, data, size, request in
    guard let dispatcher = getUnretainedObject(context, as: RequestDispatcher.self),
        let connection = getUnretainedObject(request?.pointee, as: Connection.self),
        let handle, let path, let method, let version, let size
    else { return shim_no }
    defer { size.pointee = 0 }
    return dispatcher.advanceRequest(
        connection, head: RequestHead(connection: handle, method: method, path: path, version: version),
        chunk: UnsafeRawBufferPointer(start: data, count: size.pointee))
}

private let onCompletion: MHD_RequestCompletedCallback = { context, _, request, _ in
    guard let connection = getUnretainedObject(request?.pointee, as: Connection.self) else { return }
    getUnretainedObject(context, as: RequestDispatcher.self)?.completeRequest(connection)
}
