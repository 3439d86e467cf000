import AirmailBilling
import AirmailDomain
import AirmailWire
import Cryptography
import Postgres

/// How a message reached this server.
enum MessageChannel: String, PostgresValue {
    case notification, device, api
}

/// The store for the `provider_messages` table.
struct MessageStore {
    let tx: Transaction

    /// Validates the ids in `messages`, and acquires the lock that keeps the result of `resolvePurchaseId` valid until
    /// the transaction ends.
    func lockMatching(of messages: [ProviderMessage], from source: Subscription.Source) throws {
        let identifiers = messages.flatMap { [$0.id, $0.kind, $0.purchase].compactMap { $0 } + $0.handles }
        guard identifiers.allSatisfy({ $0.utf8.count <= 500 && !$0.utf8.contains(0) }) else {
            throw RequestError.messageUnreadable(
                "An id in this message is over 500 bytes long, or has a NUL character.")
        }
        if messages.contains(where: { !$0.handles.isEmpty }) {
            try tx.acquireAdvisoryLock(Lock(.messageMatching, hash: Digest.sha256("messages of \(source)")))
        }
    }

    /// Inserts `message` unless it is already stored, and assigns its purchase to stored messages that have no purchase
    /// and share an id in `handles`.
    ///
    /// Call `lockMatching` and lock the purchases first. `purchase` is the result of `resolvePurchaseId`.
    ///
    /// - Returns: Whether the message is new.
    func insertMessage(
        _ message: ProviderMessage, ofPurchase purchase: String?, from source: Subscription.Source,
        via channel: MessageChannel
    ) throws -> Bool {
        if message.isSnapshot {
            try tx.execute(
                """
                UPDATE provider_messages SET sent_at = \(message.sentAt), body = \(message.body.withoutNULs)
                WHERE source = \(source) AND id = \(message.id) AND sent_at <= \(message.sentAt)
                """)
        }
        let insertion = try tx.enqueue(
            """
            INSERT INTO provider_messages (source, id, kind, sent_at, received_at, channel, purchase, handles, body)
            VALUES (\(source), \(message.id), \(message.kind), \(message.sentAt), \(tx.now), \(channel), \(purchase),
                    \(message.handles), \(message.body.withoutNULs))
            ON CONFLICT DO NOTHING
            """)
        if let purchase { try assignUnmatchedMessages(sharing: message.handles, into: purchase, from: source) }
        let isNew = try tx.wait(for: insertion).affectedRowCount > 0
        if let fetchJob = message.fetchJob, isNew || message.isSnapshot {
            try tx.fetchJobs.enqueueJob(fetchJob, for: source)
        }
        return isNew
    }

    func fetchMessages(ofPurchase purchaseId: String, from source: Subscription.Source) throws -> [ProviderMessage] {
        try fetchMessages(of: [PurchaseReference(source: source, id: purchaseId)]).values.first ?? []
    }

    /// Returns the messages of each purchase that has any, sorted by `sentAt` and then `id`.
    func fetchMessages(of purchases: Set<PurchaseReference>) throws -> [PurchaseReference: [ProviderMessage]] {
        let rows = try tx.query(
            """
            SELECT source, purchase, id, kind, sent_at, handles, body FROM provider_messages
            JOIN unnest(\(purchases.map(\.source)), \(purchases.map(\.id))) AS requested (source, purchase) USING (source, purchase)
            ORDER BY sent_at, id COLLATE "C"
            """)
        var messages: [PurchaseReference: [ProviderMessage]] = [:]
        for row in rows {
            let reference = PurchaseReference(source: try row["source"], id: try row["purchase"])
            messages[reference, default: []].append(
                ProviderMessage(
                    id: try row["id"], kind: try row["kind"], sentAt: try row["sent_at"], purchase: reference.id,
                    handles: try row.decodeArray("handles"), body: try row["body"]))
        }
        return messages
    }

    /// Returns when the last notification was received. Messages from the API or a device are excluded, because they do
    /// not show that notifications are delivered.
    func fetchLastNotificationTime(from source: Subscription.Source) throws -> Instant? {
        try tx.fetchOptionalValue(
            "SELECT max(received_at) FROM provider_messages WHERE source = \(source) AND channel = 'notification'")
    }

    /// Returns the id of the purchase that `message` is, or would be, stored under.
    func resolvePurchaseId(of message: ProviderMessage, from source: Subscription.Source) throws -> String? {
        guard message.joinsByHandle else {
            return try message.purchase ?? findPurchaseId(with: message.handles, from: source)
        }
        for handle in message.handles {
            if let purchaseId = try findPurchaseId(with: [handle], from: source) { return purchaseId }
        }
        return message.purchase
    }

    /// Returns the result of `resolvePurchaseId` for each of `messages`.
    func resolvePurchaseIds(of messages: [ProviderMessage], from source: Subscription.Source) throws -> [String?] {
        for message in messages { try tx.prefetch({ try resolvePurchaseId(of: message, from: source) }) }
        return try messages.map { try resolvePurchaseId(of: $0, from: source) }
    }

    func findPurchaseId(with handles: [String], from source: Subscription.Source) throws -> String? {
        try tx.memoized.fetchOptionalValue(
            """
            SELECT purchase FROM provider_messages
            WHERE source = \(source) AND handles && \(handles) AND purchase IS NOT NULL LIMIT 1
            """)
    }

    /// Assigns `purchaseId` to stored messages that have no purchase and share an id in `handles`. Matching is
    /// transitive: an invoice matches its payment, which matches a refund.
    private func assignUnmatchedMessages(
        sharing handles: [String], into purchaseId: String, from source: Subscription.Source
    )
        throws
    {
        var handles = handles
        while !handles.isEmpty {
            handles = try tx.query(
                """
                UPDATE provider_messages SET purchase = \(purchaseId)
                WHERE source = \(source) AND handles && \(handles) AND purchase IS NULL RETURNING handles
                """
            ).flatMap { try $0.decodeArray("handles") as [String] }

        }
    }

}

extension Transaction {
    var messages: MessageStore { MessageStore(tx: self) }
}

extension JSONValue {
    /// The value with NUL characters removed, because `jsonb` cannot store them.
    fileprivate var withoutNULs: JSONValue {
        func removeNULs(_ text: String) -> String { String(decoding: text.utf8.filter { $0 != 0 }, as: UTF8.self) }
        return switch self {
        case .string(let text): .string(removeNULs(text))
        case .array(let items): .array(items.map(\.withoutNULs))
        case .object(let fields): .object(Dictionary(fields.map { (removeNULs($0), $1.withoutNULs) }) { $1 })
        default: self
        }
    }
}
