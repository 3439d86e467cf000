/// The origins whose web pages may call the public listener.
package struct AllowedOrigins: Sendable {
    /// The allowed origins, normalized to the form of a browser's `Origin` header, or nil to allow every origin.
    private let origins: Set<String>?

    /// Parses `*` or a list of origins separated by commas or whitespace.
    package init?(_ text: String) {
        guard text != "*" else {
            origins = nil
            return
        }
        let entries = text.lowercased().split { $0 == "," || $0.isWhitespace }
        let origins = entries.compactMap(Self.normalizeOrigin)
        guard !origins.isEmpty, origins.count == entries.count else { return nil }
        self.origins = Set(origins)
    }

    /// The value of `Access-Control-Allow-Origin` for a page from `origin`, or nil if it is not allowed.
    func allowOriginHeader(for origin: String) -> String? {
        guard let origins else { return "*" }
        return origins.contains(origin) ? origin : nil
    }

    /// Accepts any scheme, because apps in a web view use custom schemes such as `capacitor://localhost`.
    package static func normalizeOrigin(_ originText: Substring) -> String? {
        let pattern = /([a-z][a-z0-9+.\-]*):\/\/([a-z0-9._\-]+|\[[0-9a-f:]+\])(?::([0-9]+))?\/?/
        guard let (_, scheme, host, portDigits) = originText.wholeMatch(of: pattern)?.output else { return nil }
        guard let portDigits else { return "\(scheme)://\(host)" }
        guard let port = UInt16(portDigits) else { return nil }
        let isDefault = port == ["http": 80, "https": 443][scheme]
        return "\(scheme)://\(host)" + (isDefault ? "" : ":\(port)")
    }
}
