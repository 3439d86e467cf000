/// A complete response. The server adds `Content-Length`, `Date` and `Connection`.
package struct HTTPResponse: Sendable {
    package var status: Int
    /// The response headers. Control characters in a value are sent as spaces, which prevents header injection. A
    /// header with an empty value or an invalid name is omitted.
    package var headers: [(name: String, value: String)]
    package var body: [UInt8]
    /// A file to send instead of `body`, from offset 0, without loading it into memory. Keep it open until `onEnd`
    /// runs.
    package var file: (descriptor: Int32, size: Int)?
    /// Called on the I/O thread after the response was sent or its connection closed. Not called if sending never
    /// starts.
    package var onEnd: (@Sendable () -> Void)?

    package init(status: Int, headers: [(name: String, value: String)] = [], body: [UInt8] = []) {
        self.status = status
        self.headers = headers
        self.body = body
    }
}
