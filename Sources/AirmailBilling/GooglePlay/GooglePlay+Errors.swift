import AirmailWire
import OutboundHTTP

extension GooglePlay {
    /// Google reports an exhausted quota with status 403 as well as 429.
    private static let quotaErrorCodes: Set<String> = [
        "rateLimitExceeded", "userRateLimitExceeded", "quotaExceeded", "dailyLimitExceeded", "RATE_LIMIT_EXCEEDED",
    ]

    /// The API lists reasons in `error.errors` and `error.details`. The OAuth endpoint's `error` is a string.
    package static func parseError(in response: OutboundResponse) -> ProviderErrorResponse {
        let error = JSONValue(objectIn: response.body)?["error"]
        let items: [JSONValue] = (error?["errors"]?.array ?? []) + (error?["details"]?.array ?? [])
        let reasons: [String?] = items.map { $0["reason"]?.string }
        return ProviderErrorResponse(response, codes: reasons + [error?.string], retryableCodes: quotaErrorCodes)
    }

    /// Returns the fix for an error that the server's configuration causes, or nil for any other error.
    static func makeConfigurationAdvice(for error: ProviderErrorResponse) -> String? {
        func hasCode(_ codes: String...) -> Bool { codes.contains(where: error.codes.contains) }
        if hasCode("accessNotConfigured", "SERVICE_DISABLED") {
            return "Enable the Google Play Android Developer API in the Google Cloud project of "
                + "AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT."
        }
        if hasCode("projectNotLinked") {
            return "Link the Google Cloud project of AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT to the Play Console."
        }
        if hasCode("applicationNotFound") { return "It does not know this app. Check AIRMAIL_GOOGLE_PLAY_PACKAGE." }
        if hasCode("authError") { return "It rejects the access token. Check AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT." }
        let isUnexplainedDenial = [401, 403].contains(error.status) && error.codes.isEmpty
        guard isUnexplainedDenial || hasCode("permissionDenied", "insufficientPermissions", "forbidden") else {
            return nil
        }
        return "In the Play Console, let the account of AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT view financial data and "
            + "manage orders. That can take 48 hours."
    }
}
