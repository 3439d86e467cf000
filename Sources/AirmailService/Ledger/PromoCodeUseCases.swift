import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Use cases for promo codes, which grant free time to the account that redeems them.
package struct PromoCodeUseCases: Sendable {
    let service: Service

    package func createCodes(as call: OperatorCall, _ request: NewPromoCodes) async throws -> IssuedPromoCodes {
        try request.validate(at: call.now)
        let codes =
            try request.normalizeChosenCode().map { [$0] } ?? (0..<(request.count ?? 1)).map { _ in PromoCode.random() }
        let issued = IssuedPromoCodes(
            batchId: .random(), codes: request.code.map { [$0] } ?? codes, codeIds: codes.map { _ in .random() })
        let macs = codes.map(service.keyring.computeMAC(of:))
        return try await service.withTransaction(for: call) { tx in
            try tx.promoCodes.insertCodes(issued, macs: macs, on: request, by: call.staffMember)
            return issued
        }
    }

    /// Lists the promo codes, newest first.
    package func listCodes(for call: OperatorCall, page: PageRequest) async throws -> PromoCodeList {
        try await service.withTransaction(for: call) { tx in
            let found = try tx.query(
                """
                SELECT * FROM promo_codes WHERE position < \(try page.parseCursor(as: Int.self) ?? .max)
                ORDER BY position DESC \(page.limitClause)
                """)
            let (rows, cursor) = try page.paginateRows(found, by: "position", as: Int.self)
            return PromoCodeList(codes: try rows.map(tx.promoCodes.decodeDetail), cursor: cursor)
        }
    }

    /// Disables codes. Time that was already redeemed is kept.
    package func disableCodes(as call: OperatorCall, _ selector: PromoCodeSelector) async throws -> DisabledPromoCodes {
        try await service.withTransaction(for: call) { tx in
            DisabledPromoCodes(disabled: try tx.promoCodes.disableCodes(selector))
        }
    }

    package func redeemCode(as caller: DeviceCall, _ request: PromoRedemption) async throws -> SubscriptionResponse {
        do {
            return try await attemptRedemption(as: caller, request)
        } catch  where PromoCodeStore.isStaleCodeError(error) {
            // The code was used up or disabled during the first attempt. The second attempt reports which.
            return try await attemptRedemption(as: caller, request)
        }
    }

    private func attemptRedemption(as caller: DeviceCall, _ request: PromoRedemption) async throws
        -> SubscriptionResponse
    {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            let account = deviceContext.account
            let code = try tx.promoCodes.normalizeCode(request.code)
            let found = try tx.rateLimits.performLimitedLookup(.promoGuesses, by: account.id, orThrow: .promoUnknown) {
                try tx.promoCodes.fetchCode(code, locking: false)
            }
            return try tx.promoCodes.redeemCode(found, for: account) { _ in
                SubscriptionResponse(subscription: try tx.accounts.fetchSubscription(of: account.id))
            }
        }
    }

    /// Redeems a code on a customer's behalf, for apps that have no code field. The redemption does not count against
    /// `Allowance`, the time that support may grant to the account.
    package func redeemCode(as call: OperatorCall, _ request: PromoRedemption) async throws -> GrantResponse {
        try await service.performChange(as: call) { tx, account in
            guard let found = try tx.promoCodes.fetchCode(tx.promoCodes.normalizeCode(request.code), locking: true)
            else {
                throw RequestError.promoUnknown
            }
            return try tx.promoCodes.redeemCode(found, for: account) {
                try tx.ledger.makeGrantResponse(for: $0, of: account.id)
            }
        }
    }

}

extension Service {
    package var promoCodes: PromoCodeUseCases { PromoCodeUseCases(service: self) }
}
