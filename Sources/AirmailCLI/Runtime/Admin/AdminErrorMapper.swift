import AirmailDomain
import AirmailWire
import CommandLineKit
import OutboundHTTP

/// Maps a failed admin request to a one-line error that ends with the suggested next step.
struct AdminErrorMapper {
    let address: AdminAddress
    let isMutation: Bool

    /// The retry hint for a request that the server may have processed although no response arrived.
    private var retryHint: String {
        isMutation ? "The change may have been made: check `airmail audit list` before you try again." : "Try again."
    }

    var decodingError: CommandError {
        let mutationNote = isMutation ? " The change was made." : ""
        return CommandError(
            "unexpected_reply",
            "Cannot decode the server's response.\(mutationNote) Use the same version of airmail as the server.")
    }

    func makeProblemError(_ problem: Problem) -> CommandError {
        let cause = problem.cause.flatMap(RequestError.Cause.init)
        let requestIdSuffix = problem.status == 500 ? " (\(problem.requestId))" : ""
        let detail = cause == .unknownRoute ? "\(address) has no such admin route." : problem.detail + requestIdSuffix
        return CommandError(requestErrorCode: problem.code, detail, cause: cause, subject: problem.subject)
    }

    func makeUnexpectedResponseError(status: Int? = nil) -> CommandError {
        switch status {
        case let status? where status >= 500:
            CommandError(
                "unavailable", "A proxy at \(address) returned \(status), so Airmail may be down. \(retryHint)")
        case .some(300..<400):
            CommandError(
                "unexpected_reply",
                "\(address) redirects, and airmail does not follow redirects. Use the final address.")
        default:
            CommandError(
                "unexpected_reply",
                "\(address) did not return an Airmail response\(status.map { " (HTTP \($0))" } ?? ""). Check the address."
            )
        }
    }

    func makeTransportError(_ error: any Error, timeout: TimeSpan) -> CommandError {
        switch error as? TransportError {
        case .timedOut:
            return CommandError("timed_out", "\(address) did not respond within \(timeout). \(retryHint)")
        case .cannotConnect, .unknownHost:
            return CommandError(
                "unavailable", "Cannot reach \(address). Check the address, and that the server is running.")
        case .insecure(let cause):
            return CommandError(
                "unavailable",
                "Cannot connect securely to \(address) (\(cause)). Check the address and its certificate.")
        default:
            return CommandError("unavailable", "The connection to \(address) failed (\(error)). \(retryHint)")
        }
    }
}
