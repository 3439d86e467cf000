import AirmailDomain
import CommandLineKit
import Foundation

extension Policy {
    init(_ settings: SettingsReader) {
        self.init()
        trial = settings.readLongTimeSpan("AIRMAIL_TRIAL") ?? trial
        grace = settings.readLongTimeSpan("AIRMAIL_GRACE") ?? grace
        retention = settings.readLongTimeSpan("AIRMAIL_RETENTION") ?? retention
        maxDevices = settings.readInteger("AIRMAIL_MAX_DEVICES", in: Self.deviceLimits) ?? maxDevices
        maxRemovals = settings.readInteger("AIRMAIL_MAX_REMOVALS", in: 0...100_000_000) ?? maxRemovals
        recoveryWait = settings.readTimeSpan("AIRMAIL_RECOVERY_WAIT") ?? recoveryWait
        selfRecovery =
            settings.readValue("AIRMAIL_SELF_RECOVERY", "off, or a length of at least a day, such as 3d") {
                text -> TimeSpan?? in
                if ["off", "false", "no", "0"].contains(text.lowercased()) { return .some(nil) }
                guard let delay = TimeSpan(text), delay >= .days(1) else { return nil }
                return delay
            } ?? nil
        factRounds = settings.readInteger("AIRMAIL_FACT_ROUNDS", in: 1...100_000_000) ?? factRounds
        requiresTwoPersonApproval = settings.readBool("AIRMAIL_TWO_PERSON") ?? requiresTwoPersonApproval
        isRateLimitingEnabled = settings.readBool("AIRMAIL_RATE_LIMITS") ?? isRateLimitingEnabled
        passkeys = PasskeySettings(settings)
        stripePortalURL = settings.readValue(
            "AIRMAIL_STRIPE_PORTAL_URL", "the portal's login link, such as https://billing.stripe.com/p/login/…"
        ) { text in
            // Rejects a portal session URL, which exposes one customer's payment methods without a login.
            guard let url = URL(string: text), url.scheme == "https", url.host?.isEmpty == false,
                !text.contains(where: \.isWhitespace), !url.pathComponents.contains("session")
            else { return nil }
            return text
        }
    }
}
