import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import OutboundHTTP
import WebTokens

/// The App Store Server API client. Signed payloads in API responses are verified like those in notifications.
extension AppStore {
    package struct API: Sendable {
        let url: URL
        let issuerId: String
        let keyId: String
        let key: P256.PrivateKey

        package init(url: URL, issuerId: String, keyId: String, key: P256.PrivateKey) {
            self.url = url
            self.issuerId = issuerId
            self.keyId = keyId
            self.key = key
        }

        var isSandbox: Bool { url.absoluteString.contains("storekit-sandbox") }

        func makeURL(_ path: String, _ query: [String: String]) -> URL {
            // Foundation does not percent-encode `+`, which servers decode as a space.
            let unreserved = CharacterSet.alphanumerics.union(["-", ".", "_", "~"])
            let pairs = query.map { "\($0)=\($1.addingPercentEncoding(withAllowedCharacters: unreserved) ?? "")" }
            let baseURL = url.appending(path: path)
            return pairs.isEmpty
                ? baseURL : URL(string: "\(baseURL)?\(pairs.sorted().joined(separator: "&"))") ?? baseURL
        }
    }

    package var hasAPIKey: Bool { api != nil }

    package static let keySettings =
        "AIRMAIL_APP_STORE_KEY_ID, AIRMAIL_APP_STORE_ISSUER_ID and AIRMAIL_APP_STORE_PRIVATE_KEY"

    /// A copy for verifying API responses. Apple's history returns the original payloads, whose leaf certificate may
    /// have expired.
    var acceptingExpiredCertificates: AppStore {
        var store = self
        store.signatureVerifier.acceptsExpired = true
        return store
    }

    /// Calls `fetch` for each bundle id and returns the first non-empty result. If there is none, rethrows the first
    /// error, because the failed request might have had a result.
    func fetchMessagesFromAnyApp(_ fetch: (AppStore) async throws -> [ProviderMessage]) async throws
        -> [ProviderMessage]
    {
        var firstError: (any Error)?
        for bundleId in bundleIds {
            do {
                let messages = try await fetch(scoped(toBundleId: bundleId))
                if !messages.isEmpty { return messages }
            } catch {
                firstError = firstError ?? error
            }
        }
        if let firstError { throw firstError }
        return []
    }

    /// Looks up an order id, which appears on receipts but not in transactions or notifications.
    package func fetchMessages(forReference reference: String) async throws -> [ProviderMessage] {
        try await fetchMessagesFromAnyApp { try await $0.fetchMessages(inOrder: reference) }
    }

    private func fetchMessages(inOrder reference: String) async throws -> [ProviderMessage] {
        struct Order: Decodable {
            let status: Int
            let signedTransactions: [String]?
        }
        guard let api, let id = Self.parseOrderId(in: reference) else { return [] }
        let request = try OutboundRequest(
            "GET", api.url.appending(path: "inApps/v1/lookup/\(id)"), headers: makeHeaders(for: api),
            timeout: .seconds(4)
        )
        // Retries are limited because an operator is waiting for the response.
        let response = try await Self.sendRequest(request, retrying: Backoff(maxAttempts: 2, maxDelay: .seconds(1)))
        guard response.status != 400 else { return [] }
        let order: Order = try decodeResponse(response, from: api)
        var messages: [ProviderMessage] = []
        for signed in order.signedTransactions ?? [] where order.status == 0 {
            do {
                messages.append(
                    try await acceptingExpiredCertificates.makeMessage(fromTransaction: signed, inOrder: id, at: .now))
            } catch let rejection as AppStoreVerificationError {
                throw RequestError.providerRefused(
                    "A transaction in that App Store order failed verification. \(rejection)")
            }
        }
        return messages
    }

    /// Returns the normalized order id, such as MK5TTTVWJH, or nil if `text` is not one. Keys, tokens and most codes
    /// are longer, and other ids are hexadecimal or decimal.
    ///
    /// Apple guarantees no format, so an atypical id is also accepted if `text` contains it in uppercase without
    /// separators.
    package static func parseOrderId(in text: String) -> String? {
        let id = text.uppercased().filter { $0.isLetter || $0.isNumber }
        guard (6...14).contains(id.count), id.allSatisfy(\.isASCII), !id.allSatisfy(\.isHexDigit) else { return nil }
        let hasOrderPrefix = id.hasPrefix("M")
        let hasDigit = id.contains(where: \.isNumber)
        let hasTypicalFormat = hasOrderPrefix && (hasDigit || !id.contains(where: "AEIOU".contains))
        guard !text.contains("@"), hasTypicalFormat || text.contains(id) && (hasOrderPrefix || hasDigit) else {
            return nil
        }
        // One order id in 32 passes the checksum of a case code or support code by chance, so `isCode` is ignored if
        // `id` starts with M.
        let isCode = (try? CaseCode(id).corrected()) != nil || (try? SupportCode(id).corrected()) != nil
        return isCode && !hasOrderPrefix ? nil : id
    }

    func makeHeaders(for api: API) throws -> [String: String] {
        let now = Instant.now
        let token = try JWS.signPayload(
            [
                "iss": .string(api.issuerId), "iat": JSONValue(now), "exp": JSONValue(now + .minutes(10)),
                "aud": .string("appstoreconnect-v1"), "bid": .string(requestBundleId),
            ], header: ["kid": .string(api.keyId), "typ": .string("JWT")], with: api.key)
        return ["Authorization": "Bearer \(token)", "Content-Type": "application/json", "Accept": "application/json"]
    }

    static func parseErrorCode(in response: OutboundResponse) -> Int? {
        JSONValue(objectIn: response.body)?["errorCode"]?.integer
    }

    /// Apple documents three 404 errors as retryable: account, app and original transaction id not found.
    package static func parseError(in response: OutboundResponse) -> ProviderErrorResponse {
        ProviderErrorResponse(
            response, codes: [parseErrorCode(in: response)?.description],
            retryableCodes: ["4040002", "4040004", "4040006"])
    }

    func decodeResponse<Contents: Decodable>(_ response: OutboundResponse, from api: API) throws -> Contents {
        // Suggest the sandbox URL only if `requestBundleId` is the first of `bundleIds`, because using that URL
        // disables production lookups for all apps.
        if response.status == 401, requestBundleId != bundleIds.first {
            throw RequestError.providerRefused(
                "The App Store does not accept this server's key for \(requestBundleId). Check that bundle id. It also "
                    + "refuses until that app's first release, which does not affect the apps listed before it.")
        }
        guard response.status != 401 else {
            let sandboxAdvice =
                " It also rejects a valid key until the app's first release. Until then, set "
                + "AIRMAIL_APP_STORE_API_URL to https://api.storekit-sandbox.apple.com."
            throw RequestError.providerRefused(
                "The App Store does not accept this server's key. Check \(Self.keySettings).\(api.isSandbox ? "" : sandboxAdvice)"
            )
        }
        guard response.isSuccess else {
            let isUnknownApp = [4_000_002, 4_040_003].contains(Self.parseErrorCode(in: response) ?? 0)
            let advice = isUnknownApp ? " It does not know \(requestBundleId). Check AIRMAIL_APP_STORE_BUNDLE_ID." : ""
            throw RequestError.providerRefused("The App Store API returned \(Self.parseError(in: response)).\(advice)")
        }
        guard let decoded = try? JSONDecoder().decode(Contents.self, from: Data(response.body)) else {
            throw ProviderUnavailableError("The App Store API response cannot be decoded.")
        }
        return decoded
    }
}
