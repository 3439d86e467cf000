import Foundation

/// A minimal browser for the web console. Stores a session cookie and follows redirects, but runs no scripts.
///
///     let browser = try await airmail.createOperator("maria", as: "support").signIn()
///     let form = try await browser.openPage("/console/accounts/\(id)/freeze")
///     #expect(try await browser.submitForm(form, ["reason": "Stolen"]).visibleText.contains("frozen"))
package struct ConsoleBrowser: Sendable {
    /// The value of the `Cookie` header.
    package let cookie: String
    /// A client for the internal listener that sends `cookie`.
    package let http: HTTPClient

    package init(cookie: String, on listener: HTTPClient) {
        self.cookie = cookie
        http = listener.withHeader("Authorization", nil).withHeader("Cookie", cookie)
    }

    package func openPage(_ path: String) async throws -> ConsolePage {
        try await followRedirects(http.get(path), from: path)
    }

    /// Submits a form on `page` with its hidden fields merged with `fields`.
    ///
    /// - Parameter action: The form's `action` attribute, or nil for the first form below the page header.
    package func submitForm(_ page: ConsolePage, _ fields: [String: String] = [:], to action: String? = nil)
        async throws
        -> ConsolePage
    {
        let form = try page.findForm(action)
        return try await followRedirects(
            http.post(form.action, form: form.hidden.merging(fields) { $1 }), from: form.action)
    }

    private func followRedirects(_ response: TestResponse, from path: String) async throws -> ConsolePage {
        guard let next = response.headers["location"] else { return ConsolePage(path: path, response: response) }
        return try await openPage(next)
    }
}

package struct ConsolePage: Sendable {
    /// The final path and query, after redirects.
    package let path: String
    package let response: TestResponse

    package var status: Int { response.status }

    /// The text below the page header, with tags removed and whitespace collapsed.
    package var visibleText: String {
        Self.unescapeHTML(
            mainHTML.replacing(/<\/?(?:a|bdi|code|span|strong|time)\b[^>]*>/, with: "").replacing(/<[^>]*>/, with: " ")
        )
        .split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    /// The `href` values of the links below the page header.
    package var links: [String] { mainHTML.matches(of: /href="([^"]*)"/).map { Self.unescapeHTML(String($0.1)) } }

    package func findForm(_ action: String? = nil) throws -> (action: String, hidden: [String: String]) {
        for part in (action == nil ? mainHTML : response.text).components(separatedBy: "<form ").dropFirst() {
            let form = part.components(separatedBy: "</form>")[0]
            guard let match = form.firstMatch(of: /method="post" action="([^"]*)"/) else { continue }
            let target = Self.unescapeHTML(String(match.1))
            guard action == nil || action == target else { continue }
            let hidden = form.matches(of: /type="hidden" name="([^"]*)" value="([^"]*)"/)
                .map { (String($0.1), Self.unescapeHTML(String($0.2))) }
            return (target, Dictionary(hidden) { $1 })
        }
        throw TestSupportError("\(path) has no POST form with action \(action ?? "(any)"). Page text: \(visibleText)")
    }

    private var mainHTML: String {
        response.text.components(separatedBy: "</header>\n<main").last.map { "<main" + $0 } ?? ""
    }

    private static func unescapeHTML(_ text: String) -> String {
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")].reduce(text) {
            $0.replacingOccurrences(of: $1.0, with: $1.1)
        }
    }
}

extension HTTPClient {
    package func post(_ path: String, form fields: [String: String]) async throws -> TestResponse {
        let pairs = fields.map {
            "\($0.key)=\($0.value.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "")"
        }
        return try await withHeader("Content-Type", "application/x-www-form-urlencoded")
            .send("POST", path, bytes: pairs.joined(separator: "&").utf8)
    }
}

extension TestOperator {
    /// Signs in to the web console with the operator's key.
    package func signIn() async throws -> ConsoleBrowser {
        let response = try await http.withHeader("Authorization", nil).post("/console/sign-in", form: ["key": key])
            .requireStatus(
                303)
        return ConsoleBrowser(
            cookie: String(response.headers["set-cookie", default: ""].prefix { $0 != ";" }), on: http)
    }
}
