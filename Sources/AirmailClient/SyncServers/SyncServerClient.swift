/// The Airmail client for sync servers.
///
///     guard case .valid(let grant) = try await airmail.validate(token) else { return unauthorized }
///
/// A thrown error does not mean that the token is invalid. Respond to the device with 503, so that it does not sign
/// out.
public struct SyncServerClient: Sendable {
    private let url: URL
    private let key: ServiceKey
    private let transport: Transport

    /// - Parameters:
    ///   - url: The internal listener.
    ///   - options: The default has fewer attempts and a shorter timeout than an app's, because a device is waiting.
    public init(url: URL, key: ServiceKey, options: ClientOptions = ClientOptions(attempts: 2, timeout: .seconds(5))) {
        self.url = url
        self.key = key
        transport = Transport(clock: ServerClock(), options: options)
    }

    /// Validates a device token. Do not cache the result, because revocation must take effect immediately.
    public func validate(_ token: DeviceToken) async throws -> Validation {
        try await send(APIRequest("POST", "v1/tokens/validate", body: ValidationRequest(token: token)))
    }

    /// Validates any number of tokens, such as those of all open connections. Results are in the order of `tokens`.
    public func validate(_ tokens: [DeviceToken]) async throws -> [Validation] {
        struct BatchResponse: Decodable {
            let results: [Validation]
        }
        var validations: [Validation] = []
        while validations.count < tokens.count {
            let batchTokens = Array(tokens[validations.count...].prefix(BatchValidationRequest.limit))
            let batch: BatchResponse = try await send(
                APIRequest("POST", "v1/tokens/validate-batch", body: BatchValidationRequest(tokens: batchTokens)))
            guard batch.results.count == batchTokens.count else {
                throw AirmailError.tryLater(Outage(cause: "The response does not contain one result per token."))
            }
            validations += batch.results
        }
        return validations
    }

    /// Fetches an account's status, for background jobs that have no device token. A removed account has the state
    /// `removed`.
    public func status(of account: ID<Account>) async throws -> AccountStatus {
        try await send(APIRequest("GET", "v1/accounts/\(account)"))
    }

    /// Sets the account's recovery facts, such as `["envelope_name": ["Holidays"]]`: at most 5 kinds with 10 values
    /// each.
    public func setFacts(_ facts: [String: [String]], of account: ID<Account>) async throws {
        // Extend the timeout, because the server hashes each new value with a deliberately slow function.
        let call = try APIRequest(
            "PUT", "v1/accounts/\(account)/facts", body: FactList(facts: facts), extraTimeout: .seconds(30))
        let _: NoContent = try await send(call)
    }

    /// Fetches the removed accounts whose data has not been deleted yet, oldest first.
    /// - Parameter consumer: The name of the data store. Each consumer has its own purge list.
    public func purges(consumer: String? = nil) async throws -> [Purge] {
        try await fetchAllPages { cursor in
            let page: PurgeList = try await send(
                APIRequest("GET", "v1/purges", query: ["consumer": consumer, "after": cursor]))
            return (page.purges, page.cursor)
        }
    }

    /// Confirms that the account's data has been deleted, which removes the account from the purge list of `consumer`.
    public func confirmPurge(of account: ID<Account>, consumer: String? = nil) async throws {
        let _: NoContent = try await send(APIRequest("DELETE", "v1/purges/\(account)", query: ["consumer": consumer]))
    }

    /// Returns a feed of all events after `cursor`, in order, followed by new events as they occur.
    /// - Parameters:
    ///   - cursor: The cursor of the last handled event, the result of ``latestCursor()``, or nil to start at the first
    ///     event.
    ///   - onOutage: Called after each failure to reach Airmail, before the feed retries.
    public func events(after cursor: String?, onOutage: @escaping @Sendable (Outage) -> Void = { _ in }) -> EventFeed {
        EventFeed(client: self, startCursor: cursor, onOutage: onOutage)
    }

    /// Fetches the cursor at the current end of the feed, for consumers that need only future events.
    public func latestCursor() async throws -> String {
        try await (send(APIRequest("GET", "v1/events", query: ["after": "now"])) as EventPage).cursor
    }

    func send<Value: Decodable>(_ call: APIRequest) async throws -> Value {
        try await transport.send(call, to: url, as: .syncServer(key))
    }
}
