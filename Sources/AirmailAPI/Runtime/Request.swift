import AirmailDomain
import AirmailService
import AirmailWire
import HTTPServer

/// An HTTP request that matched a route.
struct Request: QuerySource, Sendable {
    let http: HTTPRequest
    let parameters: [String: String]
    let api: API
    let json: JSONBody
    /// The validator of the I/O thread that received the request, which only that thread may use. Nil on the public
    /// listener.
    let validator: TokenValidator?

    init(http: HTTPRequest, parameters: [String: String], api: API, validator: TokenValidator? = nil) {
        self.validator = validator
        self.http = http
        self.parameters = parameters
        self.api = api
        json = JSONBody(http.body)
    }

    var service: Service { api.service }
    var queryItems: [String: String] { http.query }

    func decodeBody<Body: Decodable>(as type: Body.Type = Body.self) throws(RequestError) -> Body {
        try json.decode(type)
    }

    /// Parses the `{id}` path parameter. Throws a not-found error if the value is not a UUID.
    func parseID<Subject>() throws(RequestError) -> ID<Subject> {
        guard let id = parameters["id"].flatMap(ID<Subject>.init) else {
            throw .notFound("The id in the path is not a UUID.")
        }
        return id
    }
}
