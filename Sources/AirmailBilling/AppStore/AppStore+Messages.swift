import AirmailDomain
import AirmailWire

/// Verifies Apple's signed payloads. A message's body stores Apple's fields, including unknown ones, under
/// `notification`, `transaction` and `renewal`. No field identifies the customer. An order lookup adds `orderId`, and a
/// subscription status response adds `status`.
extension AppStore {
    package enum Environment: String, Sendable {
        case production = "Production"
        case sandbox = "Sandbox"
    }

    package func verifyNotification(_ signedPayload: String, at now: Instant) async throws -> ProviderMessage {
        let payload = try await signatureVerifier.verifyPayload(of: signedPayload, at: now)
        var notification = payload.object ?? [:]
        // Depending on the notification type, `bundleId` is in `data`, `summary` or a section that Apple adds later.
        let part = (["data"] + notification.keys.sorted()).first { notification[$0]?["bundleId"] != nil }
        guard let part, let appSection = notification[part], var retainedFields = appSection.object else {
            throw AppStoreVerificationError.wrongApp
        }
        let environment = try validateAppEnvironment(in: appSection)

        var body: [String: JSONValue] = [:]
        if let signedPayload = retainedFields.removeValue(forKey: "signedTransactionInfo")?.string {
            body["transaction"] = try await verifyTransaction(signedPayload, at: now)
        }
        if let signedPayload = retainedFields.removeValue(forKey: "signedRenewalInfo")?.string {
            body["renewal"] = try await verifyRenewalInfo(signedPayload, at: now)
        }
        guard body.values.allSatisfy({ $0["environment"]?.string == environment.rawValue }) else {
            throw AppStoreVerificationError.wrongEnvironment
        }
        guard let id = payload["notificationUUID"]?.string, let kind = payload["notificationType"]?.string else {
            throw RequestError.messageUnreadable("This notification has no notificationUUID or no notificationType.")
        }
        let purchase = try body["transaction"].map(AppStoreTransaction.init)?.purchaseId ?? body["renewal"]?.purchaseId
        notification[part] = .object(retainedFields)
        body["notification"] = .object(notification)
        let message = ProviderMessage(
            id: id, kind: kind, sentAt: Instant(milliseconds: payload["signedDate"]) ?? now, purchase: purchase,
            body: .object(body))
        // Parse before storing, so that every stored message can be parsed later.
        if purchase != nil { _ = try AppStoreReport(message) }
        return message
    }

    func makeMessage(fromTransaction signedTransaction: String, inOrder orderId: String? = nil, at now: Instant)
        async throws
        -> ProviderMessage
    {
        let payload = try await verifyTransaction(signedTransaction, at: now)
        let transaction = try AppStoreTransaction(payload)
        var body = ["transaction": payload]
        body["orderId"] = orderId.map(JSONValue.string)
        let idComponents = [transaction.purchaseId, transaction.id, "\(transaction.version)", orderId]
        return ProviderMessage(
            id: idComponents.compactMap { $0 }.joined(separator: "/"), kind: "TRANSACTION",
            sentAt: Instant(milliseconds: payload["signedDate"]) ?? now, purchase: transaction.purchaseId,
            body: .object(body))
    }

    package func verifyTransaction(_ signedTransaction: String, at now: Instant) async throws -> JSONValue {
        let payload = try await signatureVerifier.verifyPayload(of: signedTransaction, at: now)
        guard hasConfiguredBundleId(payload) else { throw AppStoreVerificationError.wrongApp }
        _ = try validateEnvironment(payload["environment"]?.string)
        return payload
    }

    /// Renewal info has no bundle id, so callers must pair it with a verified notification or transaction.
    package func verifyRenewalInfo(_ signedRenewalInfo: String, at now: Instant) async throws -> JSONValue {
        let payload = try await signatureVerifier.verifyPayload(of: signedRenewalInfo, at: now)
        _ = try validateEnvironment(payload["environment"]?.string)
        return payload
    }

    private func hasConfiguredBundleId(_ payload: JSONValue) -> Bool {
        bundleIds.contains { $0 == payload["bundleId"]?.string }
    }

    private func validateAppEnvironment(in payload: JSONValue) throws -> Environment {
        guard hasConfiguredBundleId(payload) else { throw AppStoreVerificationError.wrongApp }
        let implied: Environment? = payload["externalPurchaseId"]?.string.map {
            $0.hasPrefix("SANDBOX") ? .sandbox : .production
        }
        let name = payload["environment"]?.string ?? implied?.rawValue
        if acceptsSandbox, name == Environment.sandbox.rawValue { return .sandbox }
        if !appIds.isEmpty, !appIds.contains(where: { $0 == payload["appAppleId"]?.integer }) {
            throw AppStoreVerificationError.wrongApp
        }
        let environment = try validateEnvironment(name)
        guard !appIds.isEmpty else {
            // A retryable error makes Apple redeliver the notification until the missing setting, which the error
            // message names, is configured.
            throw ProviderUnavailableError(
                "Notifications from production need AIRMAIL_APP_STORE_APP_ID, which is not set.")
        }
        return environment
    }

    /// Always rejects the Xcode and LocalTesting environments, for which Apple's libraries skip signature verification.
    private func validateEnvironment(_ name: String?) throws(AppStoreVerificationError) -> Environment {
        guard let environment = name.flatMap(Environment.init), environment == .production || acceptsSandbox else {
            throw .wrongEnvironment
        }
        return environment
    }
}
