import AirmailHTTP
import HTTPServer
import StructuredLog

/// Sends the response to one request. Logs the route pattern instead of the path, so client input never reaches the
/// log.
struct Responder: Sendable {
    let requestId = RequestID.generate()
    private let pendingResponse: PendingResponse
    private let metrics: RouteMetrics
    private let repeatsProblemInHeader: Bool
    private let logger: Logger
    private let startedAt = ContinuousClock.now

    init(_ pendingResponse: PendingResponse, route: Route?, metrics: RouteMetrics, logger: Logger) {
        self.pendingResponse = pendingResponse
        self.metrics = metrics
        repeatsProblemInHeader = route?.repeatsProblemInHeader ?? false
        self.logger = logger
    }

    func send(_ response: HTTPResponse) {
        logger.info(
            "request",
            ["request_id": requestId, "route": metrics.name, "status": response.status, "ms": elapsedMilliseconds])
        sendUnloggedResponse(response)
    }

    func enablePolling() { pendingResponse.enablePolling() }

    /// Sends `response` without a log line, for successful requests that are too frequent to log individually.
    func sendUnloggedResponse(_ response: HTTPResponse) {
        metrics.recordResponse(status: response.status, duration: .now - startedAt)
        pendingResponse.send(response.withStandardHeaders(requestId: requestId))
    }

    func sendError(_ error: any Error) {
        let httpError = HTTPError(error)
        if httpError.status >= 500 {
            logger.error(
                "request failed",
                [
                    "request_id": requestId, "route": metrics.name, "status": httpError.status, "error": "\(error)",
                    "ms": elapsedMilliseconds,
                ])
        } else {
            logger.info(
                "request",
                [
                    "request_id": requestId, "route": metrics.name, "status": httpError.status, "code": httpError.code,
                    "ms": elapsedMilliseconds,
                ])
        }
        var response = httpError.makeResponse(requestId: requestId)
        if repeatsProblemInHeader {
            response.headers.append(("X-Airmail-Problem", String(decoding: response.body, as: UTF8.self)))
        }
        sendUnloggedResponse(response)
    }

    private var elapsedMilliseconds: Int { Int((.now - startedAt) / .milliseconds(1)) }
}
