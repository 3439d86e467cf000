import CommandLineKit
import Foundation
import HTTPServer

/// The base URL of the server's admin API, such as `https://airmail.internal`, with an optional port and proxy path
/// prefix.
struct AdminAddress: Equatable, CustomStringConvertible {
    static let expectedFormat =
        "the internal listener's address, such as https://airmail.internal or http://127.0.0.1:8081"

    /// The normalized URL, without a trailing slash.
    let description: String
    private let isLoopback: Bool
    private let isEncrypted: Bool

    init?(_ text: String) {
        guard var components = URLComponents(string: text), let scheme = components.scheme?.lowercased(),
            ["http", "https"].contains(scheme), let host = components.host?.lowercased(), !host.isEmpty,
            (1...65535).contains(components.port ?? 1), components.user == nil, components.query == nil,
            components.fragment == nil
        else { return nil }
        components.scheme = scheme
        components.path = components.path.replacing(/(\/admin\/v1)?\/*$/, with: "", maxReplacements: 1)
        guard let normalizedURL = components.string else { return nil }
        description = normalizedURL
        isEncrypted = scheme == "https"
        isLoopback = host == "localhost" || IPAddress(host.filter { !"[]".contains($0) })?.isLoopback == true
    }

    /// Throws `insecure_url` for plain HTTP to a non-loopback host, unless `isAllowed` is true.
    /// - Parameter hint: The instruction in the error message for allowing plain HTTP.
    func checkTransportSecurity(allowingHTTP isAllowed: Bool, overrideHint hint: String) throws {
        guard !isEncrypted, !isLoopback, !isAllowed else { return }
        throw CommandError(
            "insecure_url",
            "Your key would be sent to \(self) unencrypted. Use https, or \(hint) if that network is private.")
    }
}
