import Foundation

/// An RFC 9457 error response.
public struct Problem: Error, Codable, Sendable, Equatable {
    public var status: Int
    /// The machine-readable error code, such as `device_revoked`.
    public var code: String
    /// A human-readable description of the problem and the next step.
    public var detail: String
    public var requestId: String
    /// The invalid field's name, set when `code` is `invalid_field`.
    public var field: String?
    /// The server's time, set when `code` is `clock_skew`.
    public var serverTime: Instant?
    /// The members who have yet to request the erasure, set when `code` is `erasure_needs_consent`.
    public var members: [Member]?
    /// A more specific code, set when several causes share one `code`.
    package var cause: String?
    /// The id of the resource that `cause` refers to.
    package var subject: String?

    public init(
        status: Int, code: String, detail: String, requestId: String, field: String? = nil, serverTime: Instant? = nil
    ) {
        self.status = status
        self.code = code
        self.detail = detail
        self.requestId = requestId
        self.field = field
        self.serverTime = serverTime
    }

    /// Returns the JSON body to send as `application/problem+json`.
    public func json() throws -> Data { Data(try WireJSON.encode(self)) }
}
