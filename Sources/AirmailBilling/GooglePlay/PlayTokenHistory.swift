import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// The snapshots and notifications of one purchase token.
struct PlayTokenHistory {
    /// The subscription notification types that carry information missing from snapshots.
    enum NotificationType: Int {
        case recovered = 1
        case revoked = 12
    }

    let token: PlayToken
    /// The token's snapshots, oldest first. The array is never empty.
    let snapshots: [PlaySnapshot]
    let latest: PlaySnapshot
    let isGone: Bool
    /// The start time of the paid token that replaced this one.
    private(set) var replacedAt: Instant?
    private let messages: [ProviderMessage]

    var startedAt: Instant? { snapshots.compactMap(\.startedAt).min() }
    /// The previous token. Every snapshot is searched, because Google omits the expired token once a resubscription is
    /// acknowledged.
    var predecessor: PlayToken? { snapshots.compactMap(\.predecessor).first }
    var voids: [PlayVoid] { messages.compactMap(PlayVoid.init) }
    /// The Google Play orders that were fetched when an operator searched by order id.
    var receipts: [JSONValue] { messages.compactMap { $0.body["receipt"] } }

    /// Groups `messages` by token and returns the histories, oldest first. Tokens without a snapshot are omitted.
    static func makeHistories(from messages: [ProviderMessage]) throws(MessageParseError) -> [PlayTokenHistory] {
        var byToken: [PlayToken: [ProviderMessage]] = [:]
        for message in messages {
            guard let token = PlayToken(message.body["token"]?.string) else {
                throw MessageParseError(message, cause: "The message has no purchase token.")
            }
            byToken[token, default: []].append(message)
        }
        var histories: [PlayTokenHistory] = []
        for (token, tokenMessages) in byToken {
            if let history = try PlayTokenHistory(of: token, in: tokenMessages) { histories.append(history) }
        }
        var replacementTimes: [PlayToken: Instant] = [:]
        for history in histories {
            guard let previous = history.predecessor, previous != history.token, let start = history.startedAt else {
                continue
            }
            replacementTimes[previous] = min(replacementTimes[previous] ?? start, start)
        }
        for index in histories.indices { histories[index].replacedAt = replacementTimes[histories[index].token] }
        func makeSortKey(for history: PlayTokenHistory) -> (Int, Int, String) {
            (history.startedAt?.seconds ?? .max, history.replacedAt?.seconds ?? .max, history.token.text)
        }
        return histories.sorted { makeSortKey(for: $0) < makeSortKey(for: $1) }
    }

    private init?(of token: PlayToken, in messages: [ProviderMessage]) throws(MessageParseError) {
        var snapshots: [PlaySnapshot] = []
        var goneAt = Int.min
        for message in messages {
            switch PlaySnapshot.Kind(rawValue: message.kind) {
            case .subscription, .product: snapshots.append(try PlaySnapshot(message))
            case .gone: goneAt = message.body["askedAt"]?.integer ?? goneAt
            case nil: break
            }
        }
        snapshots.sort { $0.fetchedAtMicroseconds < $1.fetchedAtMicroseconds }
        guard let latest = snapshots.last else { return nil }
        self.token = token
        self.snapshots = snapshots
        self.latest = latest
        self.messages = messages
        isGone = goneAt > latest.fetchedAtMicroseconds
    }

    /// Returns the end of the time that `previous` paid for if this token tops up a prepaid plan, otherwise nil.
    func carriedOverEnd(from previous: PlayTokenHistory) -> Instant? {
        guard let item = latest.items.first, item.isPrepaid, latest.response["linkedPurchaseToken"] != nil,
            let startedAt,
            let term = PlayTerm.makeTerms(from: previous).last, term.item.isPrepaid, term.item.product == item.product
        else { return nil }
        return term.dueAt > startedAt ? term.dueAt : nil
    }

    func notificationTimes(of type: NotificationType) -> [Instant] {
        messages.filter {
            $0.kind == "subscriptionNotification"
                && $0.body["notification"]?["notificationType"]?.playNumber == type.rawValue
        }.map(\.sentAt)
    }

    var state: PurchaseState {
        if replacedAt != nil { return .ended }
        // The subscription continues under a replacement token that has not been received yet.
        if latest.isReplaced { return .unknown }
        if isGone { return .ended }
        return switch latest.state {
        case .active, .canceled: latest.items.contains(where: \.isFreeTrial) ? .trialing : .active
        case .inGrace, .onHold: .pastDue
        case .paused: .paused
        case .pending, .productPending: .awaitingPayment
        case .expired, .neverPaid, .purchased, .productCancelled: .ended
        case .unknown: .unknown
        }
    }
}
