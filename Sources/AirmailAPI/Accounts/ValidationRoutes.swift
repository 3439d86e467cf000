import AirmailDomain
import AirmailHTTP
import AirmailService
import AirmailWire
import HTTPServer

/// Token validation is the hot path: these routes start no task, hash secrets in place, and write JSON bytes directly.
extension Route {
    static let validation = [
        Route(method: "POST", path: "/v1/tokens/validate") { request, responder in
            request.enqueueLookup(try request.parseSingleLookup(), responder) { result in
                responder.sendValidationResults(result)
            }
        },
        Route(method: "POST", path: "/v1/tokens/validate-batch") { request, responder in
            request.enqueueLookup(try request.parseBatchLookup(), responder) { result in
                responder.sendValidationResults(result, prefix: #"{"results":["#, suffix: "]}")
            }
        },
    ]
}

extension Request {
    /// Queues a token lookup. Must be called on the I/O thread that received the request.
    func enqueueLookup(_ lookup: TokenLookupRequest, _ responder: Responder, completion: @escaping ValidationCompletion)
    {
        guard let validator else { preconditionFailure("Only the internal listener may have validation routes") }
        responder.enablePolling()
        validator.enqueue(lookup, completion: completion)
    }

    func parseServiceKeyBytes() throws(RequestError) -> ArraySlice<UInt8> {
        try http.parseBearerBytes(SecretKind.ServiceKey.self, "a service key")
    }

    fileprivate func parseSingleLookup() throws(RequestError) -> TokenLookupRequest {
        var lookup = TokenLookupRequest(key: try parseServiceKeyBytes())
        if let token = FastTokenParser.parseToken(in: http.body) {
            lookup.addToken(http.body[token])
        } else {
            lookup.addToken(ArraySlice(try decodeBody(as: ValidationRequest.self).token.text.utf8))
        }
        return lookup
    }

    fileprivate func parseBatchLookup() throws(RequestError) -> TokenLookupRequest {
        var lookup = TokenLookupRequest(key: try parseServiceKeyBytes())
        let limit = BatchValidationRequest.limit
        if let tokens = FastTokenParser.parseTokens(in: http.body), tokens.count <= limit {
            lookup.addTokens(at: tokens, in: http.body)
        } else {
            let tokens = try decodeBody(as: BatchValidationRequest.self).tokens
            guard tokens.count <= limit else { throw .invalidField("tokens", "must have at most \(limit) entries") }
            for token in tokens { lookup.addToken(ArraySlice(token.text.utf8)) }
        }
        return lookup
    }
}

extension Responder {
    fileprivate func sendValidationResults(
        _ result: Result<UnsafeBufferPointer<ValidationResult>, any Error>, prefix: StaticString = "",
        suffix: StaticString = ""
    ) {
        switch result {
        case .success(let results):
            sendUnloggedResponse(.json(ValidationResult.encodeJSON(results, prefix: prefix, suffix: suffix)))
        case .failure(let error):
            sendError(error)
        }
    }
}
