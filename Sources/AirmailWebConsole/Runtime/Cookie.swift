import AirmailDomain
import HTTPServer

/// An `HttpOnly`, `SameSite=Lax` cookie, which scripts cannot read and cross-site POST requests do not include.
///
/// Except on loopback, the cookie is `Secure` and has the `__Host-` prefix, so that a sibling subdomain cannot set it.
struct Cookie {
    let name: String
    let lifetime: TimeSpan

    func readValue(from request: HTTPRequest) -> String? {
        let headerValues: [String] = request.headers.filter { $0.name == "cookie" }.map { $0.value }
        let pairs: [String] = headerValues.joined(separator: ";").split(separator: ";" as Character).map { pair in
            String(pair.drop { $0 == " " })
        }
        for namePrefix in ["__Host-\(name)="] + (request.isFromLocalBrowser ? ["\(name)="] : []) {
            if let pair = pairs.first(where: { $0.hasPrefix(namePrefix) }) {
                return String(pair.dropFirst(namePrefix.count))
            }
        }
        return nil
    }

    /// Makes the `Set-Cookie` header. A nil `value` deletes the cookie. `SameSite=Lax` keeps links from support tickets
    /// working.
    func makeSetCookieHeader(value: String?, for request: HTTPRequest) -> (name: String, value: String) {
        let cookieString =
            "\(name)=\(value ?? ""); Max-Age=\(value == nil ? 0 : lifetime.seconds); HttpOnly; SameSite=Lax"
        return (
            "Set-Cookie",
            request.isFromLocalBrowser ? "\(cookieString); Path=/console" : "__Host-\(cookieString); Path=/; Secure"
        )
    }
}
