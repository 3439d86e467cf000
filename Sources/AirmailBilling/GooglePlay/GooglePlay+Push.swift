import AirmailDomain
import AirmailWire
import Foundation
import WebTokens

/// Handles real-time developer notifications pushed by Pub/Sub. A notification contains a purchase token but no
/// purchase state.
extension GooglePlay {
    private static let notificationFields: Set<String> = ["notificationType", "orderId", "productType", "refundType"]

    package func verifyNotification(from delivery: IncomingNotification) async throws -> ProviderMessage {
        try await authenticateSender(of: delivery)
        guard let envelope = JSONValue(objectIn: delivery.body)?["message"],
            let id = (envelope["messageId"] ?? envelope["message_id"])?.string, !id.isEmpty,
            let data = envelope["data"]?.string.flatMap({ Data(base64Encoded: $0) }),
            let notification = JSONValue(objectIn: Array(data))?.object
        else {
            throw RequestError.messageUnreadable(
                "The body must be a Pub/Sub message with a `messageId`, and JSON in `data`. Turn payload unwrapping off."
            )
        }
        let kind = notification.keys.sorted().first { $0.hasSuffix("Notification") } ?? "unknownNotification"
        var message = ProviderMessage(
            id: "push/\(id)", kind: kind,
            sentAt: notification["eventTimeMillis"]?.playMilliseconds ?? delivery.receivedAt,
            purchase: nil, body: .object([:]))
        // Several apps can share a topic. Rejecting another app's messages would make Pub/Sub delay those for
        // `api.packageName` too.
        let app = notification["packageName"]?.string ?? ""
        if app != api.packageName { message.foreignAppId = String(app.prefix(200)) }
        guard message.foreignAppId == nil, let part = notification[kind]?.object else { return message }
        var body = ["notification": JSONValue.object(part.filter { Self.notificationFields.contains($0.key) })]
        if let token = PlayToken(part["purchaseToken"]?.string) {
            body["token"] = .string(token.text)
            message.handles = [token.id]
            message.fetchJob = token.makeFetchJob(
                isOneTime: kind == "oneTimeProductNotification" || part["productType"]?.playNumber == 2)
        }
        message.body = .object(body)
        return message
    }

    private func authenticateSender(of delivery: IncomingNotification) async throws {
        let authorizationParts = delivery.header("authorization")?.split(separator: " ") ?? []
        guard authorizationParts.count == 2, authorizationParts[0].lowercased() == "bearer" else {
            throw RequestError.signatureInvalid(
                "There is no bearer token. Turn authentication on in the push subscription.")
        }
        let claims: JSONValue
        do {
            claims = try await push.verifier.verifyToken(String(authorizationParts[1]), at: delivery.receivedAt)
        } catch let rejection as TokenVerifier.VerificationError {
            let advice = rejection == .wrongAudience ? " Check AIRMAIL_GOOGLE_PLAY_PUSH_AUDIENCE." : ""
            throw RequestError.signatureInvalid("\(rejection)\(advice)")
        } catch let unavailable as JWKSCache.FetchError {
            throw ProviderUnavailableError(unavailable.description)
        }
        guard claims["aud"]?.string != nil else {
            throw RequestError.signatureInvalid("The token has a list of audiences.")
        }
        // Any Google Cloud customer can obtain a token for any audience, so `email` must be checked too.
        guard claims["email"]?.string == push.email, claims["email_verified"]?.bool == true else {
            throw RequestError.signatureInvalid("The token is not from the account in AIRMAIL_GOOGLE_PLAY_PUSH_EMAIL.")
        }
    }
}
