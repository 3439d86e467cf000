import AirmailWire

extension Validation {
    /// Returns the access that a valid token grants, or throws the error that the gateway forwards to the device.
    package func grant(forWriting isWrite: Bool) throws(RequestError) -> Grant {
        switch self {
        case .valid(let grant) where isWrite && grant.access != .full:
            throw RequestError(
                .unpaid, "subscription_expired",
                "The subscription has expired, so the data is read-only. Renew it to make changes.")
        case .valid(let grant): return grant
        case .invalid(let reason): throw RequestError(invalidToken: reason)
        }
    }
}
