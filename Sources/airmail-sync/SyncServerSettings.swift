import AirmailClient
import AirmailDomain
import CommandLineKit
import HTTPServer
import StructuredLog

struct SyncServerSettings {
    private let address: ListenAddress
    private let couch: CouchDB
    private let airmailURL: URL
    private let key: ServiceKey
    private let factSources: [FactSource]
    private let consumer: String?

    init?(_ settings: SettingsReader) {
        address =
            settings.readValue("AIRMAIL_SYNC_LISTEN", "an IP address and a port, such as 127.0.0.1:8082") {
                ListenAddress($0)
            } ?? ListenAddress(host: .loopbackV4, port: 8082)
        let couch = settings.readSecret(
            "AIRMAIL_SYNC_COUCHDB_URL", "CouchDB's address, such as http://admin:password@127.0.0.1:5984",
            required: true
        ) { URLComponents(webAddress: $0).flatMap(CouchDB.init) }
        let airmailURL = settings.readSecret(
            "AIRMAIL_URL", "the address of Airmail's internal listener, such as http://127.0.0.1:8081", required: true
        ) { URLComponents(webAddress: $0)?.url }
        let key = settings.readSecret("AIRMAIL_SERVICE_KEY", "a key from `airmail service-key add`", required: true) {
            $0.hasPrefix(SecretKind.ServiceKey.prefix) ? ServiceKey($0) : nil
        }
        factSources =
            settings.readValue(
                "AIRMAIL_SYNC_FACTS",
                "none, or up to 5 comma-separated entries with distinct kinds, like envelope_name=envelopes.name",
                parse: FactSource.parseList) ?? [
                FactSource(kind: "envelope_name", collection: "envelopes", attribute: "name")
            ]
        consumer = settings.readValue("AIRMAIL_SYNC_CONSUMER", "a name of up to 100 characters") {
            try? Name($0, field: "consumer").text
        }
        guard let couch, let airmailURL, let key else { return nil }
        self.couch = couch
        self.airmailURL = airmailURL
        self.key = key
    }

    /// Serves requests until the process receives SIGTERM or SIGINT.
    func serve() async throws {
        let logger = Logger.standardError
        let stopSignal = StopSignal()
        let airmail = SyncServerClient(url: airmailURL, key: key)
        let registrar = FactRegistrar(sources: factSources, couch: couch, airmail: airmail, logger: logger)
        let purger = Purger(couch: couch, airmail: airmail, consumer: consumer, logger: logger)
        let routes = ChangeRoutes(
            couch: couch, airmail: airmail, cursors: CursorSigner(key: key), registrar: registrar,
            creationWatcher: DatabaseCreationWatcher(couch: couch))
        let server = try startServer(with: SyncHandler(routes: routes, logger: logger))
        logger.info("listening", ["address": server.address])

        for backgroundJob in [registrar.registerDueAccounts, purger.purgeDueAccounts] as [@Sendable () async -> Void] {
            Task {
                while true {
                    await backgroundJob()
                    try await Task.sleep(for: .seconds(3))
                }
            }
        }
        await stopSignal.wait()
        await withCheckedContinuation { continuation in
            DispatchQueue.global().async { continuation.resume(returning: server.stop(timeout: .seconds(3))) }
        }
        logger.info("stopped")
    }

    private func startServer(with handler: SyncHandler) throws -> HTTPServer {
        do {
            return try HTTPServer(address: address, handler: handler)
        } catch {
            let reason = if case .failed(_, let reason) = error { reason } else { "it is already in use" }
            throw CommandError("listen_failed", "Cannot listen on \(address): \(reason). Check AIRMAIL_SYNC_LISTEN.")
        }
    }
}

extension URLComponents {
    fileprivate init?(webAddress: String) {
        self.init(string: webAddress)
        guard ["http", "https"].contains(scheme?.lowercased()), host?.isEmpty == false, query == nil, fragment == nil,
            (1...65535).contains(port ?? 1)
        else { return nil }
    }
}
