import AirmailDomain
import AirmailWire
import TestSupport

@testable import AirmailBilling

/// Stores one purchase's messages as the server does: deduplicated by id, and sorted by time and then id.
struct StripeMessageStore {
    private(set) var messages: [ProviderMessage] = []

    mutating func insertMessages(_ newMessages: [ProviderMessage]) {
        messages.removeAll { old in newMessages.contains { $0.isSnapshot && $0.id == old.id } }
        for message in newMessages where !messages.contains(where: { $0.id == message.id }) { messages.append(message) }
        messages.sort { ($0.sentAt, $0.id) < ($1.sentAt, $1.id) }
    }

    mutating func insertEvents(_ events: [JSON]) throws {
        insertMessages(try events.map(ProviderMessage.init(stripeEvent:)))
    }

    var purchase: Purchase { get throws { try Stripe(webhookSecrets: []).derivePurchase(from: messages) } }
}

extension ProviderMessage {
    init(stripeEvent event: JSON) throws {
        self = try StripeEvent.makeMessage(from: WireJSON.decode(from: Array(event.text.utf8)))
    }
}

extension Purchase {
    /// Returns the subscription dates of an account created at `start` that has only this purchase.
    func computeDates(since start: Int) -> SubscriptionDates {
        Ledger(entries).summarize(createdAt: Instant(seconds: start), policy: Policy()).dates
    }
}
