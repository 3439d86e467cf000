import AirmailClient
import TestSupport
import Testing

/// A `DeviceClient` that connects through its own `FlakyProxy`.
struct ProxiedDevice {
    let client: DeviceClient
    let proxy: FlakyProxy
    let tokens = MemoryTokenStore()

    init(_ airmail: Airmail, clockSkew: TimeInterval = 0, maxAttempts: Int = 4) throws {
        proxy = try FlakyProxy(to: airmail.server.public.port)
        client = DeviceClient(
            url: try #require(URL(string: proxy.url)), tokens: tokens, clock: ServerClock { Date() + clockSkew },
            options: ClientOptions(attempts: maxAttempts, timeout: defaultTimeout))
    }
}

extension Airmail {
    /// Creates a `DeviceClient` that connects directly to the public listener.
    func makeDeviceClient() throws -> DeviceClient {
        DeviceClient(
            url: try #require(URL(string: server.public.url)), tokens: MemoryTokenStore(),
            options: ClientOptions(timeout: defaultTimeout))
    }

    func makeSyncServerClient(through proxy: FlakyProxy? = nil, key: String? = nil) throws -> SyncServerClient {
        SyncServerClient(
            url: try #require(URL(string: proxy?.url ?? server.internal.url)), key: ServiceKey(key ?? serviceKey),
            options: ClientOptions(attempts: 2, timeout: defaultTimeout))
    }
}

extension FlakyProxy.ProxyAction {
    /// Returns a mock response with an Airmail problem document.
    static func problem(_ status: Int, _ code: String, headers: [String: String] = [:]) -> Self {
        .respond(status, #"{"status":\#(status),"code":"\#(code)","detail":"No.","request_id":"1"}"#, headers: headers)
    }

    /// Returns a mock 200 response with Airmail's server timestamp header.
    static func success(_ body: String) -> Self {
        .respond(200, body, headers: ["X-Airmail-Server-Timestamp": "\(currentUnixTime())"])
    }
}

/// Runs `call` and describes its outcome, such as `"success"`, `"try later"` or `"refused last_device"`.
func describeOutcome<Value>(of call: () async throws -> Value) async throws -> String {
    do {
        _ = try await call()
        return "done"
    } catch let error as AirmailError {
        return switch error {
        case .signedOut(let problem): "signed out \(problem.code)"
        case .refused(let problem): "refused \(problem.code)"
        case .tryLater: "try later"
        case .mistyped: "mistyped"
        case .noToken: "no token"
        case .tokenNotSaved: "token not saved"
        }
    }
}
