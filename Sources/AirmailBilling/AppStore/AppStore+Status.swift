import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import OutboundHTTP

/// Fetches the current status of a purchase from Apple.
extension AppStore {
    private struct SubscriptionStatusResponse: Decodable {
        struct Group: Decodable { let lastTransactions: [Item]? }
        struct Item: Decodable {
            let status: Int
            let originalTransactionId: String
            let signedTransactionInfo: String
            let signedRenewalInfo: String?
        }
        let data: [Group]?
    }

    /// Pages hold 20 transactions, newest first, so this limit far exceeds the transaction count of one period.
    private static let maxHistoryPages = 25
    /// Apple's error codes for an id that is malformed, of the wrong type or not found.
    private static let unknownIdCodes = [4_000_006, 4_000_008, 4_000_048, 4_040_001, 4_040_005, 4_040_010]

    package func checkCanFetch(storedPurchase id: String) throws(RequestError) {
        guard api?.isSandbox == true, !id.hasPrefix("sandbox-") else { return }
        throw .providerRefused(
            "AIRMAIL_APP_STORE_API_URL points to the sandbox, which has no production purchases. Unset it now that the app is released."
        )
    }

    package func fetchCurrentMessages(ofPurchase id: String) async throws -> [ProviderMessage] {
        let number = String(id.trimmingPrefix("sandbox-"))
        guard let api, number == id || api.isSandbox, (1...30).contains(number.utf8.count),
            number.allSatisfy({ $0.isASCII && $0.isNumber })
        else { return [] }
        do {
            return try await acceptingExpiredCertificates.fetchMessagesFromAnyApp {
                try await $0.fetchStatusMessages(for: number, from: api)
            }
        } catch let rejection as AppStoreVerificationError {
            throw RequestError.providerRefused(
                "The App Store's response for that purchase failed verification. \(rejection)")
        }
    }

    /// Apple returns all of the customer's subscriptions by original transaction id. Only the one that contains `id` is
    /// used.
    private func fetchStatusMessages(for id: String, from api: API) async throws -> [ProviderMessage] {
        struct TransactionInfoResponse: Decodable { let signedTransactionInfo: String }
        let statuses: SubscriptionStatusResponse? = try await fetchResource("inApps/v1/subscriptions/\(id)", from: api)
        let items = (statuses?.data ?? []).flatMap { $0.lastTransactions ?? [] }
        var messages: [ProviderMessage] = []
        var originalId = id
        if !items.contains(where: { $0.originalTransactionId == id }) {
            guard
                let found: TransactionInfoResponse = try await fetchResource("inApps/v1/transactions/\(id)", from: api)
            else { return [] }
            let payload = try await verifyTransaction(found.signedTransactionInfo, at: .now)
            messages.append(try Self.makeFetchedMessage("TRANSACTION", ["transaction": payload]))
            originalId = try AppStoreTransaction(payload).originalId
        }
        guard let item = items.first(where: { $0.originalTransactionId == originalId }) else { return messages }

        let payload = try await verifyTransaction(item.signedTransactionInfo, at: .now)
        var body = ["transaction": payload, "status": .integer(item.status)]
        if let signed = item.signedRenewalInfo { body["renewal"] = try await verifyRenewalInfo(signed, at: .now) }
        let latest = try AppStoreTransaction(payload)
        if latest.hasAddedSeats { messages += try await fetchSeatTransactions(relatedTo: latest, from: api) }
        return messages + [try Self.makeFetchedMessage("STATUS", body)]
    }

    /// Fetches the seat-addition transactions that belong to the same purchase as `latestTransaction`, because a status
    /// response contains only one transaction.
    private func fetchSeatTransactions(relatedTo latestTransaction: AppStoreTransaction, from api: API) async throws
        -> [ProviderMessage]
    {
        struct TransactionHistoryResponse: Decodable {
            let signedTransactions: [String]?
            let hasMore: Bool
            let revision: String?
        }
        var messages: [ProviderMessage] = []
        var query = ["sort": "DESCENDING", "productId": latestTransaction.product]
        for _ in 0..<Self.maxHistoryPages {
            guard
                let page: TransactionHistoryResponse = try await fetchResource(
                    "inApps/v2/history/\(latestTransaction.originalId)", query, from: api)
            else { break }
            for signed in page.signedTransactions ?? [] {
                let payload = try await verifyTransaction(signed, at: .now)
                let other = try AppStoreTransaction(payload)
                guard other.purchaseId == latestTransaction.purchaseId, other.hasAddedSeats,
                    other.id != latestTransaction.id
                else {
                    continue
                }
                messages.append(try Self.makeFetchedMessage("TRANSACTION", ["transaction": payload]))
            }
            guard page.hasMore, let revision = page.revision, revision != query["revision"] else { break }
            query["revision"] = revision
        }
        return messages
    }

    /// Returns the decoded response, or nil if Apple's error code is one of `unknownIdCodes`.
    private func fetchResource<Contents: Decodable>(_ path: String, _ query: [String: String] = [:], from api: API)
        async throws -> Contents?
    {
        let response = try await Self.sendRequest(
            OutboundRequest("GET", api.makeURL(path, query), headers: makeHeaders(for: api)))
        if !response.isSuccess, let code = Self.parseErrorCode(in: response), Self.unknownIdCodes.contains(code) {
            return nil
        }
        return try decodeResponse(response, from: api) as Contents
    }

    /// Apple re-signs every response, so the message id is a digest of `body` without its `signedDate` fields.
    private static func makeFetchedMessage(_ kind: String, _ body: [String: JSONValue]) throws -> ProviderMessage {
        let transaction = try AppStoreTransaction(body["transaction"] ?? .null)
        let unsigned = body.mapValues { part in
            part.object.map { .object($0.filter { $0.key != "signedDate" }) } ?? part
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let digest = Digest.sha256(Array(try encoder.encode(unsigned))).hex
        var message = ProviderMessage(
            id: "\(transaction.purchaseId)/\(transaction.id)/\(digest)", kind: kind, sentAt: transaction.signedAt,
            purchase: transaction.purchaseId, body: .object(body))
        message.isSnapshot = true
        _ = try AppStoreReport(message)
        return message
    }
}
