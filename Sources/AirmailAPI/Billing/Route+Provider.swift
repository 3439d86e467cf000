import AirmailBilling
import AirmailService
import AirmailWire
import HTTPServer

extension Route {
    /// Makes the route that receives a provider's notifications. The provider's signature authenticates each request,
    /// and the clock skew check does not apply.
    static func makeNotificationRoute(_ path: String, from source: Subscription.Source) -> Route {
        var route = Route("POST", path) { request async throws -> [String: Bool] in
            let delivery = IncomingNotification(body: request.http.body, receivedAt: .now) { request.http.header($0) }
            try await request.service.purchases.receiveNotification(delivery, from: source)
            return ["received": true]
        }
        route.bodyLimit = 1024 * 1024
        return route
    }
}
