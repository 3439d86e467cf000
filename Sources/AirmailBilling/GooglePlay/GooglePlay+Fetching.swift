import AirmailDomain
import AirmailWire
import Cryptography
import Foundation

/// Fetches the state of purchase tokens. A message's body contains `token`, Google's response under the key "reply"
/// (absent after a 410), and the fetch time under "askedAt", in microseconds because a purchase can change twice in a
/// second.
extension GooglePlay {
    /// The maximum number of tokens fetched from one chain of purchase tokens, in which each token replaces the
    /// previous one. One stored token is enough to link the whole chain to its purchase.
    private static let maxChainLength = 8
    /// For this duration after a token starts, an error in fetching its predecessor also fails the token's own fetch.
    private static let predecessorRetryWindow = TimeSpan.minutes(15)

    package func fetchMessages(fromDevice proof: String, product: String?, isStored: IsHandleStored) async throws
        -> [ProviderMessage]
    {
        func makeInvalidPurchaseError(_ detail: String) -> RequestError {
            RequestError(.invalid(), "purchase_invalid", detail)
        }
        guard let token = PlayToken(proof) else {
            throw makeInvalidPurchaseError("The purchase token is malformed. Send it exactly as Google Play gave it.")
        }
        let isOneTime = product.flatMap { products.term(of: $0) } != nil
        let messages = try await fetchTokenChain(endingIn: token, isOneTime: isOneTime, isStored: isStored)
        guard let first = messages.first else {
            throw makeInvalidPurchaseError("Google Play has no such purchase for this app.")
        }
        guard first.purchase != nil else {
            throw makeInvalidPurchaseError("This purchase ended too long ago for Google Play to return it.")
        }
        return messages
    }

    package func fetchMessages(for fetchJob: FetchJob, isStored: IsHandleStored) async throws -> [ProviderMessage] {
        guard let token = PlayToken(fetchJob.payload["token"]?.string) else { return [] }
        // Storing the response derives the purchase again from `products`. The purchase would lose its permanent access
        // unless `product` is listed as `forever`.
        if let product = fetchJob.payload["permanentProduct"]?.string, products.term(of: product) != .period(until: nil)
        {
            throw ProviderUnavailableError(
                "A permanent purchase of \(product) cannot be checked for a rental. List \(product)=forever in "
                    + "AIRMAIL_GOOGLE_PLAY_PRODUCTS, or drop this job to leave the purchase unchanged.")
        }
        return try await fetchTokenChain(
            endingIn: token, isOneTime: fetchJob.payload["isOneTime"]?.bool == true, isStored: isStored)
    }

    /// Fetches the current messages of the purchase whose purchase token is `id`.
    package func fetchCurrentMessages(ofPurchase id: String) async throws -> [ProviderMessage] {
        guard let token = PlayToken(operatorInput: id) else { return [] }
        return try await fetchTokenChain(endingIn: token, isOneTime: false)
    }

    package func fetchCurrentMessages(after storedMessages: [ProviderMessage]) async throws -> [ProviderMessage] {
        let handles = Set(storedMessages.flatMap(\.handles))
        var messages: [ProviderMessage] = []
        for history in try Self.currentTokenHistories(in: storedMessages) {
            messages += try await fetchTokenChain(endingIn: history.token, isOneTime: history.latest.isOneTime) {
                handles.contains($0)
            }
        }
        return messages
    }

    package func makeFetchJobs(for storedMessages: [ProviderMessage]) throws -> [FetchJob] {
        try Self.currentTokenHistories(in: storedMessages).map { $0.token.makeFetchJob(isOneTime: $0.latest.isOneTime) }
    }

    /// Excludes replaced tokens and tokens for which Google returns 410.
    private static func currentTokenHistories(in storedMessages: [ProviderMessage]) throws -> [PlayTokenHistory] {
        try PlayTokenHistory.makeHistories(from: storedMessages).filter { $0.replacedAt == nil && !$0.isGone }
    }

    /// Resolves `reference`, the order id on a receipt, to its purchase token, and fetches that token and its
    /// predecessors.
    package func fetchMessages(forReference reference: String) async throws -> [ProviderMessage] {
        guard let id = Self.parseOrderId(in: reference), let order = try await api.get(["orders", id]).contents,
            let token = PlayToken(order["purchaseToken"]?.string)
        else { return [] }
        let isOneTime = order["lineItems"]?.array?.first?["oneTimePurchaseDetails"] != nil
        let messages = try await fetchTokenChain(endingIn: token, isOneTime: isOneTime)
        let receipt = ProviderMessage(
            id: "order/\(id)", kind: "ORDER", sentAt: .now, purchase: nil, handles: [token.id],
            body: .object(["token": .string(token.text), "receipt": order.scrubbedForPlay]))
        return messages + [receipt]
    }

    /// Fetches the messages of an imported purchase. `id` is a purchase token or an order id.
    package func fetchMessages(forImportedId id: String) async throws -> [ProviderMessage] {
        var messages =
            if Self.parseOrderId(in: id) == nil, let token = PlayToken(id) {
                try await fetchTokenChain(endingIn: token, isOneTime: false)
            } else {
                try await fetchMessages(forReference: id)
            }
        // A 410 response names no purchase. It is stored with the imported purchase, which it ends.
        for index in messages.indices where messages.first?.isGoneResponse == true {
            messages[index].purchase = Self.purchaseId(forImported: id)
            messages[index].joinsByHandle = true
        }
        return messages
    }

    /// Returns the purchase id for an imported order id or purchase token. A token is hashed because it is a secret.
    package static func purchaseId(forImported id: String) -> String {
        parseOrderId(in: id) ?? PlayToken(id)?.id ?? id
    }

    /// Parses an order id such as `GPA.1234-5678-9012-34567`. A renewal's id has a suffix such as `..0`, and Google
    /// also uses prefixes other than `GPA`.
    package static func parseOrderId(in text: String) -> String? {
        let normalized = text.uppercased().filter { !$0.isWhitespace }
        guard normalized.utf8.count <= 60, normalized.allSatisfy(\.isASCII) else { return nil }
        let withoutSeparators = normalized.filter { $0 != "." && $0 != "-" }
        guard let parts = withoutSeparators.wholeMatch(of: #/GPA(\d{4})(\d{4})(\d{4})(\d{5})(\d*)/#) else {
            return normalized.wholeMatch(of: #/[A-Z]{2,4}\.\d[\d-]{7,}(\.\.\d+)?/#) == nil ? nil : normalized
        }
        return "GPA.\(parts.1)-\(parts.2)-\(parts.3)-\(parts.4)\(parts.5.isEmpty ? "" : "..")\(parts.5)"
    }

    /// Fetches `token` and its predecessors, newest first, stopping at a stored token. Returns an empty array if Google
    /// does not find `token`.
    private func fetchTokenChain(endingIn token: PlayToken, isOneTime: Bool, isStored: IsHandleStored = { _ in false })
        async throws
        -> [ProviderMessage]
    {
        var found = try await fetchSnapshot(for: token, isOneTime: isOneTime)
        if found == nil { found = try await fetchSnapshot(for: token, isOneTime: !isOneTime) }
        guard let (newest, snapshot) = found else { return [] }
        guard let snapshot else { return [newest] }

        var messages = [newest]
        var tokens = [token]
        var next = snapshot.predecessor
        while let predecessorToken = next, !tokens.contains(predecessorToken) {
            tokens.append(predecessorToken)
            if try await isStored(predecessorToken.id) {
                // Refresh the stored predecessor once. Errors are ignored so that they do not block the new token.
                if try await !isStored(token.id),
                    case let (last, _?)? = try? await fetchSnapshot(for: predecessorToken, isOneTime: false)
                {
                    messages.append(last)
                }
                break
            }
            guard tokens.count <= Self.maxChainLength,
                case let (message, predecessorSnapshot?)? = try await fetchPredecessor(predecessorToken, of: snapshot)
            else { break }
            messages.append(message)
            next = predecessorSnapshot.predecessor
        }
        for index in messages.indices {
            messages[index].purchase = tokens.last?.id
            messages[index].handles = tokens.map(\.id)
            messages[index].joinsByHandle = true
        }
        if requiredAcknowledgement(for: snapshot, hasAccount: true) != nil || snapshot.awaitsAcknowledgement {
            messages[0].fetchJob = token.makeFetchJob(isOneTime: snapshot.isOneTime)
        }
        return messages
    }

    /// Returns nil if Google does not recognize `token`, or if the fetch fails after `predecessorRetryWindow`. The
    /// token of `newestSnapshot` must be stored and acknowledged even without its predecessor, or Google refunds the
    /// purchase.
    private func fetchPredecessor(_ token: PlayToken, of newestSnapshot: PlaySnapshot) async throws -> (
        ProviderMessage, PlaySnapshot?
    )? {
        do {
            return try await fetchSnapshot(for: token, isOneTime: false)
        } catch let error as ProviderUnavailableError {
            guard !Task.isCancelled, let startedAt = newestSnapshot.startedAt,
                newestSnapshot.timestamp > startedAt + Self.predecessorRetryWindow
            else { throw error }
            return nil
        }
    }

    /// Returns nil if Google does not recognize `token`. A token that Google reports as gone has no snapshot.
    private func fetchSnapshot(for token: PlayToken, isOneTime: Bool) async throws -> (ProviderMessage, PlaySnapshot?)?
    {
        let fetchedAt = Int(Date().timeIntervalSince1970 * 1e6)
        var kind = PlaySnapshot.Kind.gone
        var body = ["token": JSONValue.string(token.text)]
        switch try await api.get(["purchases", isOneTime ? "productsv2" : "subscriptionsv2", "tokens", token.text]) {
        case .notFound: return nil
        case .gone: break
        case .found(let response):
            kind = isOneTime ? .product : .subscription
            body["reply"] = response.scrubbedForPlay
            body["order"] = try await fetchLastPaidOrder(of: response)?.scrubbedForPlay
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let digest = Digest.sha256(Array(try encoder.encode(body))).hex
        body["askedAt"] = .integer(fetchedAt)
        var message = ProviderMessage(
            id: "\(token.id)/\(digest)", kind: kind.rawValue, sentAt: Instant(seconds: fetchedAt / 1_000_000),
            purchase: nil, handles: [token.id], body: .object(body))
        message.isSnapshot = true
        guard kind != .gone else { return (message, nil) }
        // Parse before storing, so that every stored message can be parsed later.
        guard let snapshot = try? PlaySnapshot(message) else {
            throw ProviderUnavailableError(
                "Google Play's response for \(token.id) lacks a state, a product or a valid timestamp.")
        }
        return (message, snapshot)
    }

    /// After a system-initiated cancellation, `expiryTime` is the end of the account hold, so only the order gives the
    /// paid period.
    private func fetchLastPaidOrder(of response: JSONValue) async throws -> JSONValue? {
        guard response["canceledStateContext"]?["systemInitiatedCancellation"] != nil,
            let id = response["lineItems"]?.array?.first?["latestSuccessfulOrderId"]?.string
        else { return nil }
        return try await api.get(["orders", id]).contents
    }
}

extension ProviderMessage {
    /// Whether the message records a 410 response, which Google gives for a purchase that ended long ago.
    var isGoneResponse: Bool { kind == PlaySnapshot.Kind.gone.rawValue }
}
