import AirmailAPI
import AirmailDomain
import AirmailService
import AirmailWebConsole
import CommandLineKit
import Foundation
import HTTPServer

/// The bound addresses of the two listeners, with port 0 resolved to the assigned port.
package struct ListenerAddresses {
    package let `public`: ListenAddress
    package let `internal`: ListenAddress
}

extension Service {
    /// Serves requests until SIGTERM or SIGINT, then shuts down in phases. First `/readyz` returns 503 and background
    /// jobs are cancelled. After `settings.shutdownDelay`, in-flight requests get 8 s to finish.
    ///
    /// The caller must close the service.
    package func serve(with settings: Settings, onListening: (ListenerAddresses) throws -> Void) async throws {
        for warning in settings.misspellings { logger.warning("unknown setting", ["detail": warning]) }
        for valueWarning in settings.warnings {
            logger.warning("possibly unintended setting value", ["detail": valueWarning])
        }
        let stopSignal = StopSignal()
        let api = try API(
            service: self, trustedProxies: settings.network.trustedProxies,
            allowedOrigins: settings.network.allowedOrigins,
            mountedRoutes: WebConsole.makeRoutes(identityProvider: settings.identityProvider))
        let threads = settings.network.ioThreadCount
        let publicServer = try settings.network.publicListener.startServer(api.publicHandler, threadCount: threads)
        let internalServer = try settings.network.internalListener.startServer(
            api.internalHandler, limits: api.internalLimits, threadCount: threads)
        // Opens the validation connections before requests can exhaust the connections. `/readyz` reports a failure.
        try? await checkValidation()
        let addresses = ListenerAddresses(public: publicServer.address, internal: internalServer.address)
        try onListening(addresses)
        logger.info("listening", ["public": addresses.public, "internal": addresses.internal, "version": API.version])

        let jobs = makeBackgroundJobs(sweepInterval: .seconds(settings.sweepInterval.seconds))
        let jobRunner = JobRunner(jobs: jobs, logger: logger)
        let jobTask = Task { await jobRunner.runUntilCancelled() }
        await stopSignal.wait()
        jobTask.cancel()
        api.beginShutdown()
        logger.info("stopping")
        try await Task.sleep(for: .seconds(settings.shutdownDelay.seconds))
        // Forces an exit after 9 s. PostgreSQL rolls back any transaction that is still open.
        DispatchQueue.global().asyncAfter(deadline: .now() + 9) { [logger] in
            logger.warning("stopped without waiting for the database any longer")
            _exit(0)
        }
        async let publicStop: Void = runBlocking { publicServer.stop(timeout: .seconds(8)) }
        async let internalStop: Void = runBlocking { internalServer.stop(timeout: .seconds(8)) }
        _ = try await (publicStop, internalStop)
        await jobTask.value
    }
}

extension NetworkSettings.ListenerSetting {
    fileprivate func startServer(_ handler: any HTTPHandler, limits: HTTPLimits = HTTPLimits(), threadCount: Int) throws
        -> HTTPServer
    {
        do {
            return try HTTPServer(address: address, handler: handler, limits: limits, threadCount: threadCount)
        } catch {
            switch error {
            case .inUse:
                let anyPort = ListenAddress(host: address.host, port: 0)
                throw CommandError(
                    "address_in_use",
                    "\(address) is already in use. Stop the program that listens there, or choose another port: "
                        + "\(settingName)=\(anyPort) takes any free one.")
            case .failed(_, let reason):
                throw CommandError("listen_failed", "Cannot listen on \(address): \(reason). Check \(settingName).")
            }
        }
    }
}

/// Runs a blocking closure on a dispatch queue, so that it does not occupy a cooperative pool thread.
package func runBlocking<Value: Sendable>(_ operation: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
        DispatchQueue(label: "blocking").async { continuation.resume(with: Result(catching: operation)) }
    }
}
