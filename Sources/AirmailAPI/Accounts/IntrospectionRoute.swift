import AirmailDomain
import AirmailHTTP
import AirmailService
import AirmailWire
import Foundation
import HTTPServer

extension Route {
    /// OAuth token introspection (RFC 7662). Uses the same code path as token validation.
    static let introspection = Route(method: "POST", path: "/oauth/introspect") { request, responder in
        let password = request.basicPassword
        var lookup = TokenLookupRequest(key: try password ?? request.parseServiceKeyBytes())
        lookup.addToken(try request.parseFormToken())
        request.enqueueLookup(lookup, responder) { [isBasic = password != nil] result in
            switch result {
            case .success(let validations):
                responder.sendUnloggedResponse(.json(encodeIntrospectionResponse(validations.first?.validation)))
            case .failure(let requestError as RequestError) where isBasic:
                responder.send(InvalidClientResponse(requestError, requestId: responder.requestId).response)
            case .failure(let error): responder.sendError(error)
            }
        }
    }

    private static func encodeIntrospectionResponse(_ validation: Validation?) -> [UInt8] {
        guard case .valid(let grant) = validation else { return Array(#"{"active":false}"#.utf8) }
        var json: [UInt8] = []
        json.reserveCapacity(260)
        json += #"{"active":true,"sub":""#.utf8
        grant.accountId.appendText(to: &json)
        json += #"","device_id":""#.utf8
        grant.deviceId.appendText(to: &json)
        json += #"","member_id":""#.utf8
        grant.memberId.appendText(to: &json)
        json += (grant.access == .full ? #"","scope":"sync:read sync:write"# : #"","scope":"sync:read"#).utf8
        if let plan = grant.plan {
            json += #"","plan":""#.utf8
            json += plan.utf8
            json += #""}"#.utf8
        } else {
            json += #"","plan":null}"#.utf8
        }
        return json
    }
}

/// The error response for invalid Basic credentials (RFC 6749, section 5.2). Also includes the fields of a `Problem`.
private struct InvalidClientResponse: Encodable {
    let error = "invalid_client"
    let status = 401
    let errorDescription, code, detail, requestId: String

    init(_ requestError: RequestError, requestId: String) {
        errorDescription = requestError.detail
        code = requestError.code
        detail = requestError.detail
        self.requestId = requestId
    }

    var response: HTTPResponse {
        var response = HTTPResponse.json((try? WireJSON.encode(self)) ?? [], status: status)
        response.headers.append(("WWW-Authenticate", #"Basic realm="airmail""#))
        return response
    }
}

extension Request {
    /// The Basic password, or nil for another scheme. Malformed credentials yield an empty password, which matches no
    /// key.
    fileprivate var basicPassword: ArraySlice<UInt8>? {
        guard let encodedCredentials = http.parseCredentials(scheme: "basic") else { return nil }
        guard let pair = Data(base64Encoded: Data(encodedCredentials)),
            let colon = pair.firstIndex(of: UInt8(ascii: ":"))
        else {
            return []
        }
        return decodeFormValue(Array(pair[colon...].dropFirst())[...])
    }

    fileprivate func parseFormToken() throws(RequestError) -> ArraySlice<UInt8> {
        let name = "token=".utf8
        let fields = http.body.split(separator: UInt8(ascii: "&")).filter { $0.starts(with: name) }
        guard fields.count == 1 else {
            throw .malformed("The body must be a form with one `token` field: token=amd_….")
        }
        return decodeFormValue(fields[0].dropFirst(name.count))
    }
}

/// Percent-decodes a form value. `+` is not decoded: no token or key contains a space, so the lookup fails either way.
private func decodeFormValue(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    guard bytes.contains(UInt8(ascii: "%")), let text = String(decoding: bytes, as: UTF8.self).removingPercentEncoding
    else { return bytes }
    return ArraySlice(text.utf8)
}
