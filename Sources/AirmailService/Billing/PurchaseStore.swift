import AirmailBilling
import AirmailDomain
import AirmailWire
import Cryptography
import Postgres

/// Identifies a subscription or order at a provider, which does not have to be configured.
struct PurchaseReference: Hashable, Sendable {
    let source: Subscription.Source
    let id: String

    var lock: Lock { Lock(.purchase, hash: Digest.sha256("purchase \(source) \(id)")) }
}

/// Identifies a subscription or order at a configured provider.
struct PurchaseKey: Sendable {
    let provider: any PaymentProvider
    let id: String

    var source: Subscription.Source { provider.source }
    var reference: PurchaseReference { PurchaseReference(source: source, id: id) }
    var lock: Lock { reference.lock }
}

extension Ownership.Link.Cause: PostgresValue {}

/// The store for the `purchases`, `purchase_links` and `purchase_aliases` tables.
struct PurchaseStore {
    let tx: Transaction

    static let accountTables = [
        AccountTable(
            "purchases", .keep,
            export: .init(
                title: "purchases",
                columns: """
                    source, id AS purchase, unix_seconds(paid_at) AS paid_at, unix_seconds(ends_at) AS ends_at,
                    will_renew, is_sandbox, receipts
                    """, order: "position")),
        AccountTable(
            "purchase_links", .keep,
            export: .init(
                title: "purchase_links", columns: "source, purchase, unix_seconds(since) AS since, cause",
                order: "position")),
    ]

    /// Locks the purchases that `messages` refer to and stores the messages. The caller must then call
    /// `PurchaseProjector.applyPurchases`.
    func insertMessages(_ messages: [ProviderMessage], from provider: any PaymentProvider, via channel: MessageChannel)
        throws
        -> (new: Int, purchases: [PurchaseKey])
    {
        try tx.messages.lockMatching(of: messages, from: provider.source)
        // A message usually matches the purchase that it names.
        try tx.prefetch({ try fetchSuccessorIds(of: Set(messages.compactMap(\.purchase)), from: provider.source) })
        let purchaseIds = try tx.messages.resolvePurchaseIds(of: messages, from: provider.source)
        let matchedIds = Set(purchaseIds.compactMap(\.self))
        let keys = try matchedIds.union(fetchSuccessorIds(of: matchedIds, from: provider.source))
            .map { PurchaseKey(provider: provider, id: $0) }.sorted { $0.lock < $1.lock }
        try tx.acquireAdvisoryLocks(keys.map(\.lock))
        let newCount = try messages.enumerated().count { index, message in
            // A later message may match a purchase through a message that was just inserted.
            let purchaseId =
                index == 0 ? purchaseIds[0] : try tx.messages.resolvePurchaseId(of: message, from: provider.source)
            return try tx.messages.insertMessage(message, ofPurchase: purchaseId, from: provider.source, via: channel)
        }
        return (newCount, keys)
    }

    /// Returns the ids of the purchases that replaced `ids`, directly or transitively. A successor's account depends on
    /// its predecessor's account.
    private func fetchSuccessorIds(of ids: Set<String>, from source: Subscription.Source) throws -> [String] {
        try tx.memoized.fetchValues(
            """
            WITH RECURSIVE successors AS (
                SELECT id FROM purchases WHERE source = \(source) AND predecessor_id = ANY(\(ids.sorted()))
                UNION SELECT purchases.id FROM purchases JOIN successors ON predecessor_id = successors.id
                      WHERE source = \(source))
            SELECT id FROM successors
            """)
    }

    /// Locks a purchase, and returns every account that `PurchaseProjector.applyPurchases` may change for it.
    func lockPurchase(_ key: PurchaseKey) throws -> [ID<Account>] {
        try lockHistories(of: [key.reference]).flatMap(\.accounts)
    }

    /// Locks a purchase, and computes its state and owner from its provider messages, links and import records.
    func lockAndDeriveOwnership(of key: PurchaseKey) throws -> Ownership {
        try deriveOwnership(from: lockHistory(of: key))
    }

    func lockHistory(of key: PurchaseKey) throws -> PurchaseHistory {
        guard let history = try lockHistories(of: [key.reference]).first else {
            throw RequestError.notFound("This purchase was just merged into another. Try again.")
        }
        return history
    }

    /// Returns the account that the purchase is linked to, or nil if there is none or it is removed.
    func fetchActiveHolder(of key: PurchaseKey) throws -> ID<Account>? {
        try tx.memoized.fetchOptionalValue(
            """
            SELECT account_id FROM purchases JOIN accounts ON accounts.id = account_id
            WHERE source = \(key.source) AND purchases.id = \(key.id) AND removed_at IS NULL
            """)
    }

    func insertLink(_ link: Ownership.Link, to key: PurchaseReference) throws {
        try tx.execute(
            """
            INSERT INTO purchase_links (source, purchase, account_id, since, cause)
            VALUES (\(key.source), \(key.id), \(link.account), \(link.since), \(link.cause))
            """)
    }

}

extension Transaction {
    var purchases: PurchaseStore { PurchaseStore(tx: self) }
}
