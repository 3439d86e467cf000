import AirmailAdminAPI
import AirmailWire

/// The time that operators with the support role may still grant to one account. Admins' grants do not count.
package struct Allowance: Sendable {
    package static let limit = TimeSpan.days(93)
    package static let window = TimeSpan.days(366)

    package let remaining: TimeSpan

    /// - Parameter spent: The time that support has granted to the account within `window`.
    package init(spent: TimeSpan) {
        remaining = TimeSpan(seconds: max(0, Self.limit.seconds - spent.seconds))
    }

    /// Returns the amount that a grant of `duration` (nil for forever) deducts from the allowance, or nil for an admin.
    /// Throws if the allowance is too small.
    package func computeAllowanceUsage(_ duration: TimeSpan?, by staffMember: Operator) throws(RequestError)
        -> TimeSpan?
    {
        guard staffMember.role < .admin else { return nil }
        guard let duration else { throw .forbidden("Only an admin can grant time forever.") }
        guard duration <= remaining else {
            let days = remaining < .days(1) ? remaining : .days(remaining.seconds / 86400)
            throw .forbidden(
                "Support can grant an account \(Self.limit) in a year. This would take \(duration.roundedUp), with \(days) left. "
                    + "Ask an admin.")
        }
        return duration
    }
}
