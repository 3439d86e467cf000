/// The reason why a request received no response.
package enum TransportError: Error, Equatable, CustomStringConvertible {
    case timedOut
    case unknownHost
    case cannotConnect
    /// TLS could not be set up, so nothing was sent.
    case insecure(String)
    case responseTooLarge
    /// Any other failure. The server may have received the request.
    case failed(String)

    /// A description that contains no text from the remote server.
    package var description: String {
        switch self {
        case .timedOut: "no answer in time"
        case .unknownHost: "the host's name is not known"
        case .cannotConnect: "cannot connect"
        case .responseTooLarge: "the reply is too long"
        case .insecure(let cause), .failed(let cause): cause
        }
    }
}
