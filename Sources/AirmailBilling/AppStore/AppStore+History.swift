import AirmailDomain
import AirmailWire
import Foundation
import OutboundHTTP

extension AppStore {
    package static let historyRetention = TimeSpan.days(180)
    private static let sandboxHistoryRetention = TimeSpan.days(30)
    /// Every page request must repeat the first `startDate`, and Apple rejects a date that has since left its retention
    /// window. Pagination therefore starts this far inside the window, and must finish within this duration.
    private static let maxPaginationDuration = TimeSpan.days(1)

    /// Pages through each app's history in order. For every app after the first, `cursor` has the prefix `<app
    /// index>/`.
    package func fetchHistory(from start: Instant, to end: Instant, cursor: String?) async throws -> HistoryPage {
        var appIndex = 0
        var appCursor = cursor
        if let parts = cursor?.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false), parts.count == 2,
            let number = Int(parts[0])
        {
            appIndex = number
            appCursor = parts[1].isEmpty ? nil : String(parts[1])
        }
        guard bundleIds.indices.contains(appIndex) else {
            throw RequestError.invalidField("cursor", "must be from an earlier response")
        }
        var page = try await scoped(toBundleId: bundleIds[appIndex]).fetchAppHistory(
            from: start, to: end, cursor: appCursor)
        if let next = page.cursor {
            page.cursor = appIndex == 0 ? next : "\(appIndex)/\(next)"
        } else if appIndex + 1 < bundleIds.count {
            page.cursor = "\(appIndex + 1)/"
        }
        return page
    }

    /// Fetches one page for `requestBundleId`. `cursor` has the format
    /// `<start time in seconds>:<Apple's pagination token>`.
    private func fetchAppHistory(from start: Instant, to end: Instant, cursor: String?) async throws -> HistoryPage {
        struct NotificationHistoryResponse: Decodable {
            let notificationHistory: [NotificationEnvelope]?
            let hasMore: Bool
            let paginationToken: String?
        }
        guard let api else { throw RequestError.providerKeyMissing(Self.self, set: Self.keySettings) }
        let window = api.isSandbox ? Self.sandboxHistoryRetention : Self.historyRetention
        var since = max(start, .now - window + Self.maxPaginationDuration)
        var token = cursor
        if let parts = cursor?.split(separator: ":", maxSplits: 1), parts.count == 2, let seconds = UInt32(parts[0]) {
            since = Instant(seconds: Int(seconds))
            token = String(parts[1])
        } else if cursor != nil {
            since = start
        }
        guard since < end else { return HistoryPage() }

        let url = api.makeURL("inApps/v1/notifications/history", token.map { ["paginationToken": $0] } ?? [:])
        let range = try JSONEncoder().encode(["startDate": since.seconds * 1000, "endDate": end.seconds * 1000])
        let request = try OutboundRequest("POST", url, headers: makeHeaders(for: api), body: Array(range))
        let response: NotificationHistoryResponse = try decodeResponse(await Self.sendRequest(request), from: api)
        guard !response.hasMore || ![nil, "", token].contains(response.paginationToken) else {
            throw ProviderUnavailableError("The App Store returned hasMore without a new paginationToken.")
        }

        var page = HistoryPage(
            cursor: response.hasMore ? response.paginationToken.map { "\(since.seconds):\($0)" } : nil)
        for item in response.notificationHistory ?? [] {
            do {
                page.messages.append(
                    try await acceptingExpiredCertificates.verifyNotification(item.signedPayload, at: .now))
            } catch  where error is AppStoreVerificationError || error is RequestError {
                page.rejectionReasons.append("\(error)")
            }
        }
        return page
    }
}
