/// A client's network options.
public struct ClientOptions: Sendable {
    /// The maximum number of attempts per request before the call throws ``AirmailError/tryLater(_:)``.
    public var attempts: Int
    /// The idle timeout of one attempt.
    public var timeout: Duration
    /// The URL session. Replace it for certificate pinning or a proxy. The default session disables redirects, cookies
    /// and caching.
    public var session: URLSession

    public init(attempts: Int = 4, timeout: Duration = .seconds(15), session: URLSession? = nil) {
        self.attempts = attempts
        self.timeout = timeout
        self.session = session ?? Self.defaultSession
    }

    private static let defaultSession: URLSession = {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.urlCache = nil
        configuration.httpShouldSetCookies = false
        // With the default connection limit, a sync server's validations would queue behind its long polls.
        configuration.httpMaximumConnectionsPerHost = 128
        return URLSession(configuration: configuration, delegate: NoRedirectDelegate(), delegateQueue: nil)
    }()
}

/// Disables redirects, which could send the token to an untrusted URL.
private final class NoRedirectDelegate: NSObject, URLSessionTaskDelegate {
    func urlSession(
        _: URLSession, task _: URLSessionTask, willPerformHTTPRedirection _: HTTPURLResponse, newRequest _: URLRequest,
        completionHandler completion: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completion(nil)
    }

    #if canImport(FoundationNetworking)
        /// Cancels authentication challenges. On Linux, URLSession otherwise hangs when a proxy requests credentials.
        func urlSession(
            _: URLSession, task _: URLSessionTask, didReceive _: URLAuthenticationChallenge,
            completionHandler completion:
                @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
        ) {
            completion(.cancelAuthenticationChallenge, nil)
        }
    #endif
}
