import AirmailWire

/// The cause of a change to an account's subscription, or of the end of a ledger entry.
package struct ChangeCause: OpenEnum {
    package let rawValue: String
    package init(rawValue: String) { self.rawValue = rawValue }

    package static let trial = ChangeCause(rawValue: "trial")
    package static let grant = ChangeCause(rawValue: "grant")
    package static let promoCode = ChangeCause(rawValue: "promo_code")
    package static let campaign = ChangeCause(rawValue: "campaign")
    package static let split = ChangeCause(rawValue: "split")
    package static let revocation = ChangeCause(rawValue: "revocation")
    /// An admin changed the plans.
    package static let plansChanged = ChangeCause(rawValue: "plans_changed")

    package static let payment = ChangeCause(rawValue: "payment")
    package static let refund = ChangeCause(rawValue: "refund")
    package static let chargeback = ChangeCause(rawValue: "chargeback")
    package static let transferIn = ChangeCause(rawValue: "transfer_in")
    package static let transferOut = ChangeCause(rawValue: "transfer_out")

    /// The provider has begun a period, and has reported no payment for it.
    package static let newPeriod = ChangeCause(rawValue: "new_period")
    package static let extended = ChangeCause(rawValue: "extended")
    package static let shortened = ChangeCause(rawValue: "shortened")
    /// Time that a refund or chargeback had removed was restored.
    package static let reinstated = ChangeCause(rawValue: "reinstated")
    package static let declinedPayment = ChangeCause(rawValue: "declined_payment")
    package static let pause = ChangeCause(rawValue: "pause")
    package static let priceRise = ChangeCause(rawValue: "price_rise")
    package static let renewalOff = ChangeCause(rawValue: "renewal_off")
    package static let renewalOn = ChangeCause(rawValue: "renewal_on")
    package static let sharingEnded = ChangeCause(rawValue: "sharing_ended")
    package static let ended = ChangeCause(rawValue: "ended")
    /// Any other change at the provider.
    package static let updated = ChangeCause(rawValue: "updated")
}
