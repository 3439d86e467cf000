import AirmailDomain
import Foundation
import HTML
import HTTPServer

extension HTTPRequest {
    /// Rejects cross-origin browser requests. The check also protects the sign-in form, which has no CSRF token.
    func checkOrigin() throws(RequestError) {
        let isSameOrigin: Bool
        if let site = header("sec-fetch-site") {
            // The browser sets `Sec-Fetch-Site`, so the value is correct even if a proxy rewrites the Host header.
            isSameOrigin = site == "same-origin" || site == "none"
        } else if let origin = header("origin")?.lowercased() {
            isSameOrigin = ["http://", "https://"].contains { $0 + (header("host") ?? "").lowercased() == origin }
        } else {
            isSameOrigin = true
        }
        guard isSameOrigin else { throw .forbidden("This form was sent from another site, so nothing was changed.") }
    }

    /// Whether the browser runs on this machine and connects directly over plain HTTP.
    ///
    /// A loopback peer address is not sufficient, because a TLS-terminating proxy also connects from loopback. Any
    /// proxy header makes the result false.
    var isFromLocalBrowser: Bool {
        func isLoopback(_ address: IPAddress?) -> Bool {
            address.map { address in IPNetwork.loopback.contains { $0.contains(address) } } ?? false
        }
        let host = (header("host") ?? "").lowercased().replacing(/:[0-9]+$/, with: "").filter { !"[]".contains($0) }
        let isProxied = headers.contains { name, value in
            name.hasPrefix("x-forwarded-") || ["forwarded", "via", "x-real-ip"].contains(name)
                || (name == "origin" && value.hasPrefix("https:"))
        }
        return isLoopback(peer) && (host == "localhost" || isLoopback(IPAddress(host))) && !isProxied
    }
}

extension HTTPResponse {
    /// The response with headers that block scripts, cross-origin resources and framing.
    var withSecurityHeaders: HTTPResponse {
        var response = self
        response.headers += [
            (
                "Content-Security-Policy",
                "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; "
                    + "base-uri 'none'"
            ),
            ("X-Frame-Options", "DENY"), ("X-Content-Type-Options", "nosniff"),
            // With `no-referrer`, browsers would send `Origin: null` for same-origin forms.
            ("Referrer-Policy", "same-origin"), ("Cross-Origin-Resource-Policy", "same-origin"),
        ]
        return response
    }

    static func redirect(to link: Link) -> HTTPResponse {
        HTTPResponse(status: 303, headers: [("Location", link.description)])
    }

    /// Returns the response with a `Content-Disposition` header that makes the browser save it as `name`.
    func asAttachment(filename name: String) -> HTTPResponse {
        var response = self
        response.headers.append(("Content-Disposition", "attachment; filename=\"\(name)\""))
        return response
    }
}
