extension DeviceClient {
    /// Creates an account and saves this device's token, replacing any existing token. Display the recovery key
    /// immediately, because it is returned only once.
    public func createAccount(deviceName: String? = nil) async throws -> Membership {
        try await joinAndSaveToken(APIRequest("POST", "v1/accounts", body: NewDevice(deviceName: deviceName)))
    }

    /// Fetches the account's subscription and notices. Call this whenever the app enters the foreground.
    public func account() async throws -> Account {
        try await send(APIRequest("GET", "v1/account"))
    }

    /// Hides a notice from this device only.
    public func dismissNotice(_ id: ID<Notice>) async throws {
        try await sendIgnoringResponse(APIRequest("POST", "v1/notices/\(id)/dismiss"))
    }

    /// Creates a code, valid for 24 hours, that proves account membership to support. The code grants no access.
    public func createSupportCode() async throws -> IssuedSupportCode {
        try await send(APIRequest("POST", "v1/support-code"))
    }

    /// Redeems a promo code. Pass `code` exactly as entered: `corrected()` accepts only generated codes, not custom
    /// codes such as PODCAST30.
    ///
    /// Error codes: `promo_unknown`, `promo_expired`, `promo_exhausted`, `promo_already_redeemed`.
    public func redeemPromoCode(_ code: PromoCode) async throws -> Subscription {
        let call = try APIRequest(
            "POST", "v1/promo-codes/redeem",
            body: PromoRedemption(code: code.normalizedCustomCode ?? code.validateFormat()))
        do {
            return try await (send(call) as SubscriptionResponse).subscription
        } catch AirmailError.refused(let problem) where problem.code == "code_mistyped" {
            // The server has no custom codes, so validate `code` as a generated code to throw `mistyped`.
            _ = try code.validateFormat()
            throw AirmailError.refused(problem)
        }
    }

    /// Submits or restores an App Store purchase. Finish the StoreKit transaction only after this method returns.
    ///
    /// Error codes: `purchase_invalid`, and `purchase_in_use` if the purchase is linked to another account.
    /// - Parameters:
    ///   - signedTransaction: StoreKit's `jwsRepresentation`.
    ///   - transfer: Whether to transfer the purchase from the account that it is linked to. Confirm with the customer
    ///     first.
    public func submitAppStorePurchase(_ signedTransaction: String, transfer: Bool = false) async throws -> Subscription
    {
        let body = AppStorePurchase(signedTransaction: signedTransaction, transfer: transfer)
        return try await (send(APIRequest("POST", "v1/purchases/app-store", body: body)) as SubscriptionResponse)
            .subscription
    }

    /// Reports a purchase from Google Play, or restores one. The server acknowledges or consumes it, so the app must
    /// not.
    ///
    /// Error codes: `purchase_invalid`, and `purchase_in_use` if the purchase is linked to another account.
    /// - Parameters:
    ///   - purchaseToken: From the Play Billing Library's `Purchase`.
    ///   - productId: The product ID. For a one-time product, passing it saves the server one Google Play API call.
    ///   - transfer: Whether to transfer the purchase from the account that it is linked to. Confirm with the customer
    ///     first.
    public func submitGooglePlayPurchase(_ purchaseToken: String, productId: String? = nil, transfer: Bool = false)
        async throws -> Subscription
    {
        let body = GooglePlayPurchase(purchaseToken: purchaseToken, productId: productId, transfer: transfer)
        return try await (send(APIRequest("POST", "v1/purchases/google-play", body: body)) as SubscriptionResponse)
            .subscription
    }

    /// Exports all data that Airmail stores about the account, excluding secrets.
    public func exportAccount() async throws -> AccountExport {
        try await send(APIRequest("GET", "v1/account/export"))
    }

    /// Requests the account's erasure, which follows a waiting period during which any device can cancel it.
    ///
    /// Error code: `erasure_needs_consent` until each member in the problem's `members` has requested it too.
    public func requestErasure() async throws -> PendingErasure {
        try await send(APIRequest("POST", "v1/account/erasure"))
    }

    /// Cancels the pending erasure and withdraws every member's request. Also succeeds if no erasure is pending.
    public func cancelErasure() async throws {
        try await sendIgnoringResponse(APIRequest("DELETE", "v1/account/erasure"))
    }
}
