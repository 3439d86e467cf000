import AirmailDomain
import AirmailHTTP
import AirmailService
import AirmailWire
import HTTPServer

extension Route {
    /// Forward authentication for nginx, Caddy and Traefik. Uses the same code path as token validation.
    static let forwardAuth = Route(method: "GET", path: "/v1/auth", repeatsProblemInHeader: true) {
        request, responder in
        guard let key = request.http.headers.valueBytes(forName: "x-airmail-service-key") else {
            throw HTTPError.gatewayMisconfigured
        }
        var lookup = TokenLookupRequest(key: key)
        // Request errors are deferred until the service key has been checked. An invalid key must never produce a 401,
        // because apps sign out on that status.
        let isWrite = Result {
            let token = Result { try request.http.parseBearerBytes(SecretKind.DeviceToken.self, "a device token") }
            if let token = try? token.get() { lookup.addToken(token) }
            if try request.parseQueryValue("clock", "must be skip", parse: { $0 == "skip" ? true : nil }) == nil {
                try request.http.checkClientTimestamp()
            }
            let isWrite = try request.isForwardedWrite()
            _ = try token.get()
            return isWrite
        }
        request.enqueueLookup(lookup, responder) { result in
            do {
                let validations = try result.mapError { $0 is RequestError ? HTTPError.gatewayMisconfigured : $0 }.get()
                let isWrite = try isWrite.get()
                let grant = try (validations.first?.validation ?? .invalid(.unknown)).grant(forWriting: isWrite)
                var headers = [
                    ("X-Airmail-Account", grant.accountId.description),
                    ("X-Airmail-Device", grant.deviceId.description),
                    ("X-Airmail-Member", grant.memberId.description),
                    ("X-Airmail-Access", grant.access.rawValue),
                    ("X-Airmail-Plan", grant.plan ?? ""),
                ]
                if grant.plan == nil { headers.removeLast() }
                responder.sendUnloggedResponse(HTTPResponse(status: 200, headers: headers))
            } catch {
                responder.sendError(error)
            }
        }
    }
}

extension Request {
    /// Returns whether the forwarded request needs write access. A missing or unknown method counts as a write.
    fileprivate func isForwardedWrite() throws(RequestError) -> Bool {
        if let need = try parseQueryValue(
            "need", "must be read or write", parse: { ["read": false, "write": true][$0] })
        {
            return need
        }
        let method = http.header("x-forwarded-method")
        return !(method == "GET" || method == "HEAD" || method == "OPTIONS")
    }
}

extension HTTPError {
    fileprivate static let gatewayMisconfigured = HTTPError(
        status: 500, code: "gateway_misconfigured",
        detail:
            "The gateway's X-Airmail-Service-Key is missing, unknown or revoked. The device is not at fault: try again later."
    )
}
