/// The Airmail client for apps. Use one instance for the lifetime of the app.
///
///     let airmail = DeviceClient(url: url, tokens: keychain)
///     let membership = try await airmail.createAccount(deviceName: "Marie's phone")
///
/// Every call corrects clock skew, retries idempotently if a response is lost, and throws ``AirmailError`` on failure.
/// The client never deletes a token: the app decides whether to do so after ``AirmailError/signedOut(_:)``.
public final class DeviceClient: Sendable {
    /// Identifies a request whose response contains a secret that is returned only once.
    private struct PendingRequest: Hashable {
        let call: APIRequest
        let caller: Transport.Caller
    }

    private let url: URL
    private let tokens: any TokenStore
    private let transport: Transport
    private let pendingIdempotencyKeys = Locked<[PendingRequest: UUID]>([:])

    /// - Parameter url: The URL of the public listener, including any proxy path prefix before `/v1`.
    public init(
        url: URL, tokens: any TokenStore, clock: ServerClock = ServerClock(), options: ClientOptions = ClientOptions()
    ) {
        self.url = url
        self.tokens = tokens
        transport = Transport(clock: clock, options: options)
    }

    /// The server-synchronized clock, which every response updates. Use `clock.now` to timestamp changes.
    public var clock: ServerClock { transport.clock }

    /// Fetches the server's time and updates ``clock``. Requires no account.
    @discardableResult
    public func serverTime() async throws -> Date {
        let time: ServerTime = try await sendAnonymously(APIRequest("GET", "v1/time"))
        return time.now.date
    }

    /// Sends a custom request to your sync server, with this device's token and the corrected timestamp.
    ///
    /// `request` must be idempotent, because it is retried like any other call. Airmail problem documents and outages
    /// are thrown as ``AirmailError``. Any other response is returned, regardless of its status.
    public func send(_ request: URLRequest) async throws -> (body: Data, response: HTTPURLResponse) {
        let result = try await withDeviceCredential { try await transport.send(request, as: $0) }
        return (result.body, result.response)
    }

    /// Sends `call` with the device token to Airmail or to `server`, which must also return problem documents and set
    /// `X-Airmail-Server-Timestamp` on every response.
    package func send<Value: Decodable>(_ call: APIRequest, to server: URL? = nil) async throws -> Value {
        try await withDeviceCredential { try await transport.send(call, to: server ?? url, as: $0) }
    }

    func sendAnonymously<Value: Decodable>(_ call: APIRequest) async throws -> Value {
        try await transport.send(call, to: url, as: .anonymous)
    }

    package func sendIgnoringResponse(_ call: APIRequest, at server: URL? = nil) async throws {
        let _: NoContent = try await send(call, to: server)
    }

    /// Runs `body` with the stored device token. If a recovery replaces the token during the request, throws `tryLater`
    /// instead of `signedOut`, so that the app does not delete the new token.
    func withDeviceCredential<Value>(_ body: (Transport.Caller) async throws -> Value) async throws -> Value {
        guard let token = try await tokens.load() else { throw AirmailError.noToken }
        do {
            return try await body(.device(token))
        } catch AirmailError.signedOut(let problem) {
            guard let storedToken = try await tokens.load(), storedToken != token else {
                throw AirmailError.signedOut(problem)
            }
            throw AirmailError.tryLater(Outage(cause: "The device token was replaced while the request was in flight."))
        }
    }

    /// Sends `call`, reusing its idempotency key until a final response arrives.
    ///
    /// If a response is lost, a manual retry receives that response instead of an "already used" error. Two concurrent
    /// calls create one account, so the saved token and the displayed recovery key always match.
    func sendWithRetainedKey<Value: Decodable>(_ call: APIRequest, as caller: Transport.Caller) async throws -> Value {
        let pendingRequest = PendingRequest(call: call, caller: caller)
        let key = pendingIdempotencyKeys.withValue { keys in
            let key = keys[pendingRequest] ?? UUID()
            keys[pendingRequest] = key
            return key
        }
        var hasFinalResponse = true
        defer {
            pendingIdempotencyKeys.withValue {
                if hasFinalResponse, $0[pendingRequest] == key { $0[pendingRequest] = nil }
            }
        }
        do {
            return try await transport.send(call, to: url, as: caller, idempotencyKey: key)
        } catch {
            switch error as? AirmailError {
            case .tryLater, nil: hasFinalResponse = false
            default: break
            }
            throw error
        }
    }

    func joinAndSaveToken(_ call: APIRequest, as caller: Transport.Caller = .anonymous) async throws -> Membership {
        let membership: Membership = try await sendWithRetainedKey(call, as: caller)
        do {
            try await tokens.save(membership.deviceToken)
        } catch {
            throw AirmailError.tokenNotSaved(membership, cause: error)
        }
        return membership
    }
}

extension Secret where Kind: CodeKind {
    func validateFormat() throws -> Secret {
        do {
            return try corrected()
        } catch {
            throw AirmailError.mistyped(error)
        }
    }
}
