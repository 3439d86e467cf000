import AirmailAPI
import CommandLineKit
import Foundation
import HTTPServer

struct NetworkSettings {
    /// A listener's address and the name of the setting that configures it.
    struct ListenerSetting {
        let settingName: String
        let address: ListenAddress

        init(_ settingName: String, port: UInt16, _ settings: SettingsReader) {
            let expected = "an IP address and a port, such as 127.0.0.1:\(port) or [::]:\(port)"
            self.settingName = settingName
            address =
                settings.readValue(settingName, expected, parse: ListenAddress.init)
                ?? ListenAddress(host: .loopbackV4, port: port)
        }
    }

    let publicListener: ListenerSetting
    let internalListener: ListenerSetting
    let trustedProxies: [IPNetwork]
    /// The origins allowed by CORS, or nil if CORS is disabled.
    let allowedOrigins: AllowedOrigins?
    /// The number of I/O threads per listener. Defaults to half the cores, from 1 to 4, leaving the rest for request
    /// handlers and PostgreSQL.
    let ioThreadCount: Int

    init(_ settings: SettingsReader) {
        publicListener = ListenerSetting("AIRMAIL_PUBLIC_LISTEN", port: 8080, settings)
        internalListener = ListenerSetting("AIRMAIL_INTERNAL_LISTEN", port: 8081, settings)
        let publicAddress = publicListener.address
        let internalAddress = internalListener.address
        if publicAddress.port != 0, publicAddress.port == internalAddress.port,
            publicAddress == internalAddress || publicAddress.isWildcardCovering(internalAddress)
                || internalAddress.isWildcardCovering(publicAddress)
        {
            let conflict =
                publicAddress == internalAddress
                ? "are both \(publicAddress)" : "overlap, as \(publicAddress) and \(internalAddress)"
            settings.addError(
                "\(publicListener.settingName) and \(internalListener.settingName) \(conflict). Give each a port of its own."
            )
        }
        let expected = "comma-separated addresses or networks, such as 10.0.0.0/8,loopback, or none"
        trustedProxies =
            settings.readValue("AIRMAIL_TRUSTED_PROXIES", expected, parse: Self.parseNetworks) ?? IPNetwork.loopback
        allowedOrigins = settings.readValue(
            "AIRMAIL_ALLOWED_ORIGINS",
            "comma-separated ASCII origins with no path, such as https://app.example.com,http://localhost:5173, or * alone",
            parse: AllowedOrigins.init)
        let halfCoreCount = ProcessInfo.processInfo.activeProcessorCount / 2
        ioThreadCount = settings.readInteger("AIRMAIL_IO_THREADS", in: 1...64) ?? min(max(halfCoreCount, 1), 4)
    }

    private static func parseNetworks(in text: String) -> [IPNetwork]? {
        guard text != "none" else { return [] }
        let tokens = text.split { $0 == "," || $0.isWhitespace }
        let networks = tokens.compactMap { $0 == "loopback" ? IPNetwork.loopback : IPNetwork(String($0)).map { [$0] } }
        return networks.count == tokens.count ? networks.flatMap(\.self) : nil
    }
}

extension ListenAddress {
    /// Whether `host` is the wildcard address of the IP family of `other`.
    fileprivate func isWildcardCovering(_ other: ListenAddress) -> Bool {
        host == IPAddress("\(other.host)".contains(":") ? "::" : "0.0.0.0")
    }
}
