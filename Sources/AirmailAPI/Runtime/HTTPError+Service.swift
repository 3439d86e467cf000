import AirmailBilling
import AirmailHTTP
import AirmailService
import Postgres

extension HTTPError {
    /// Maps the service's transient errors to 503, and delegates all other errors to `init(general:)`.
    init(_ error: any Error) {
        switch error {
        case let error as PostgresError where error.isTransient:
            self = .unavailable("The database cannot be reached or is busy.")
        case is ClockSkewError: self = .unavailable("This server's clock and its database's disagree.")
        case let providerError as ProviderUnavailableError: self = .unavailable(providerError.description)
        case let error as RestorePendingError: self = .unavailable(error.description)
        case is WorkerPoolOverloadedError: self.init(rejection: .overloaded)
        default: self.init(general: error)
        }
    }
}
