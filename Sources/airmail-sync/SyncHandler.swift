import AirmailClient
import AirmailDomain
import AirmailHTTP
import AirmailSyncWire
import HTTPServer
import StructuredLog

/// Routes requests and formats errors as Airmail problem documents. Client-supplied data is never logged.
struct SyncHandler: HTTPHandler {
    let routes: ChangeRoutes
    let logger: Logger

    func maxBodySize(method: String, path: String) -> Int { SyncLimits.maxBodyBytes }

    func handle(_ request: HTTPRequest, response: PendingResponse) {
        Task {
            do {
                let id = RequestID.generate()
                let routeResponse = try await routeRequest(request)
                if request.path != "/healthz" {
                    logger.info("request", ["request_id": id, "status": routeResponse.status])
                }
                response.send(routeResponse.withStandardHeaders(requestId: id))
            } catch {
                response.send(makeErrorResponse(for: error))
            }
        }
    }

    func makeResponse(for rejection: HTTPRejection) -> HTTPResponse { makeErrorResponse(for: rejection) }

    private func routeRequest(_ request: HTTPRequest) async throws -> HTTPResponse {
        switch (request.path, request.method) {
        case ("/healthz", "GET"), ("/healthz", "HEAD"):
            let body = Array(#"{"status":"ok"}"#.utf8)
            return HTTPResponse(status: 200, headers: [("Content-Type", "application/json")], body: body)
        case ("/healthz", _): throw HTTPError.methodNotAllowed(["GET"])
        case ("/v1/changes", "GET"), ("/v1/changes", "POST"):
            try request.checkClientTimestamp()
            return try await request.method == "GET" ? routes.handleDownload(request) : routes.handleUpload(request)
        case ("/v1/changes", _): throw HTTPError.methodNotAllowed(["GET", "POST"])
        default: throw RequestError.notFound("There is no such route. This server has /v1/changes and /healthz.")
        }
    }

    private func makeErrorResponse(for error: any Error) -> HTTPResponse {
        let httpError: HTTPError =
            switch error {
            // Report every `AirmailError` as an outage. Even a rejected service key does not mean that the device token
            // is invalid.
            case is AirmailError: .unavailable("The account service cannot be reached.")
            case is CouchDB.CouchDBError: .unavailable("The database cannot be reached or is busy.")
            default: HTTPError(general: error)
            }
        let id = RequestID.generate()
        if httpError.status >= 500 {
            logger.error("request failed", ["request_id": id, "status": httpError.status, "error": "\(error)"])
        } else {
            logger.info("request", ["request_id": id, "status": httpError.status, "code": httpError.code])
        }
        return httpError.makeResponse(requestId: id).withStandardHeaders(requestId: id)
    }
}
