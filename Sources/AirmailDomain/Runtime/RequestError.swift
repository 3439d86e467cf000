import AirmailWire

/// An expected error that is reported to the client. Any other error is an internal error. Each feature declares its
/// request errors next to its rules.
package struct RequestError: Error, Sendable, Equatable, CustomStringConvertible {
    package enum Kind: Sendable, Equatable {
        case malformed
        case unauthenticated
        case unpaid
        case forbidden
        case missing
        case conflict
        case gone
        case tooLarge
        case invalid(field: String? = nil)
        case rateLimited(retryAfter: TimeSpan)
    }

    package let kind: Kind
    /// The machine-readable error code. A released code never changes.
    package let code: String
    /// A message for any front end that states the problem and the next step. The message never contains a secret.
    package private(set) var detail: String
    /// `detail` without its leading field or action name, for a front end that does not display those names.
    package private(set) var predicate: String?

    /// Distinguishes errors that share a `code`, so that a front end can suggest the right next step.
    package private(set) var cause: Cause?
    /// The id of the resource that `cause` refers to, if a front end needs the id to suggest the next step.
    package private(set) var subject: String?
    /// The members whose consent the request lacks.
    package var members: [Member]?

    package init(_ kind: Kind, _ code: String, _ detail: String) {
        self.kind = kind
        self.code = code
        self.detail = detail
    }

    /// Creates an error whose `detail` is the field or action `name`, followed by `predicate`.
    package init(_ kind: Kind, _ code: String, name: String, predicate: String) {
        self.init(kind, code, "\(name) \(predicate)")
        self.predicate = predicate
    }

    package func appendingSentence(_ sentence: String) -> RequestError {
        var requestError = self
        requestError.detail += " \(sentence)"
        requestError.predicate = predicate.map { "\($0) \(sentence)" }
        return requestError
    }

    package var description: String { detail }

    package func withCause(_ cause: Cause, about subject: String? = nil) -> RequestError {
        var requestError = self
        requestError.cause = cause
        requestError.subject = subject
        return requestError
    }
}

extension RequestError {
    package static func malformed(_ detail: String) -> RequestError {
        RequestError(.malformed, "malformed_request", detail)
    }
    package static func unauthorized(_ detail: String) -> RequestError {
        RequestError(.unauthenticated, "unauthorized", detail)
    }
    package static func forbidden(_ detail: String) -> RequestError { RequestError(.forbidden, "forbidden", detail) }
    package static func notFound(_ detail: String) -> RequestError { RequestError(.missing, "not_found", detail) }

    /// Returns a validation error whose message is the name `field` followed by `requirement`.
    package static func invalidField(_ field: String, _ requirement: String) -> RequestError {
        RequestError(.invalid(field: field), "invalid_field", name: field, predicate: "\(requirement).")
    }

    package static func rateLimited(_ cause: String, retryAfter delay: TimeSpan) -> RequestError {
        RequestError(.rateLimited(retryAfter: delay), "rate_limited", "\(cause) Try again in \(delay.roundedUp).")
    }
}

extension Secret where Kind: CodeKind {
    /// Returns the code in canonical form. A typing error is detected by checksum, without a database lookup, so it
    /// does not count against the rate limit on incorrect codes.
    package func validateCode(as name: String) throws(RequestError) -> Secret {
        do {
            return try corrected()
        } catch {
            let cause =
                switch error {
                case .wrongLength(let found, let expected): "has \(found) letters and digits, not \(expected)"
                case .wrongCharacter: "has a wrong character"
                }
            throw RequestError(.invalid(), "code_mistyped", "That \(name) \(cause). Check it and enter it again.")
        }
    }
}
