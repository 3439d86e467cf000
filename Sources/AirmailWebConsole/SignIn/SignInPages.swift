import AirmailAPI
import AirmailDomain
import AirmailService
import AirmailWire
import HTML
import HTTPServer

/// The routes for signing in with a key, a one-time link or an identity provider, and for signing out.
struct SignInPages: Sendable {
    static var keyField: Field {
        Field("key", "Operator key", .password, hint: "An admin gave it to you. It starts with amo_.", isRequired: true)
    }

    let provider: IdentityProvider?

    var routes: [MountedRoute] {
        let baseRoutes: [MountedRoute] = [
            .makePublicRoute("GET", "/sign-in") { renderSignInPage(for: $0.http, next: $0.http.query["next"]) },
            .makePublicRoute("POST", "/sign-in") { try await signIn(withKeyIn: $0) },
            .makePublicRoute("GET", "/sign-in/link") { try await signIn(withLinkIn: $0) },
            .makeAuthenticatedRoute("POST", "/sign-out") { context in
                try await context.request.service.signIns.endSession(context.signInToken)
                var response = HTTPResponse.redirect(to: .signIn)
                response.headers.append(Cookie.signIn.makeSetCookieHeader(value: nil, for: context.request.http))
                return response
            },
        ]
        guard let provider else { return baseRoutes }
        return baseRoutes + makeRoutes(for: provider)
    }

    private func signIn(withKeyIn request: MountedRequest) async throws -> HTTPResponse {
        let form = try request.http.parseForm()
        do {
            let token = try await request.service.signIns.startSession(with: OperatorKey(form["key"]))
            return try await request.completeSignIn(token, next: form["next"])
        } catch let requestError as RequestError {
            var problem = request.reportProblem(for: requestError)
            problem.field = "key"
            return renderSignInPage(for: request.http, next: form["next"], problem: problem)
        }
    }

    private func signIn(withLinkIn request: MountedRequest) async throws -> HTTPResponse {
        // A HEAD request from a link checker must not consume the one-time link.
        guard request.http.method == "GET" else { return HTTPResponse(status: 200) }
        do {
            let link = SignInToken(request.http.query["token"] ?? "")
            return try await request.completeSignIn(request.service.signIns.startSession(withLink: link), next: nil)
        } catch let requestError as RequestError {
            if let token = request.http.signInToken, try await request.service.signIns.findSession(token) != nil {
                return .redirect(to: .console)
            }
            return renderSignInPage(for: request.http, next: nil, problem: request.reportProblem(for: requestError))
        }
    }

    func renderSignInPage(for request: HTTPRequest, next: String?, problem: MountedProblem? = nil) -> HTTPResponse {
        let key = Self.keyField
        let destination = Link(returningTo: next).description
        var parts: [HTML] = []
        if request.query["unsent"] != nil {
            parts.append(.notice(.warning, "<p>Your sign-in had ended, so nothing was changed.</p>"))
        }
        if let notice = problem?.renderAlert(unlessShownIn: [key]) { parts.append(notice) }
        if provider != nil {
            // The control is a link, because the content security policy blocks forms that redirect to another origin.
            let start = Link.signIn.appending("oidc").withQuery(["next": destination])
            parts.append(.buttonGroup([.button("Sign in with your work account", to: start, isPrimary: true)]))
        }
        let fields = [Field.hidden("next", destination).render(), key.render(error: problem?.errorMessage(for: key))]
        let submit: HTML =
            provider == nil ? #"<button class="main">Sign in</button>"# : "<button>Sign in with the key</button>"
        parts.append(
            #"<form method="post" action="\#(Link.signIn)">\#(fields)\#(HTML.buttonGroup([submit]))</form>"#)
        if !request.isFromLocalBrowser, request.header("x-forwarded-proto") != "https" {
            parts.append(
                .paragraph(.mutedText("The address must start with https, or your browser will not keep the sign-in.")))
        }
        return WebPage("Sign in", status: problem?.status ?? 200, isNarrow: true, HTML(joining: parts))
            .makeResponse(for: nil)
    }
}

extension MountedRequest {
    /// Completes any sign-in method: ends the browser's previous sign-in, sets the cookie to `token` and redirects to
    /// `next`.
    func completeSignIn(_ token: SignInToken, next: String?) async throws -> HTTPResponse {
        if let previousToken = http.signInToken { try await service.signIns.endSession(previousToken) }
        var response = HTTPResponse.redirect(to: Link(returningTo: next))
        response.headers.append(Cookie.signIn.makeSetCookieHeader(value: token.text, for: http))
        return response
    }
}

extension Cookie {
    static let signIn = Cookie(name: "airmail_sign_in", lifetime: SignInUseCases.sessionLifetime)
}

extension HTTPRequest {
    var signInToken: SignInToken? { Cookie.signIn.readValue(from: self).map { SignInToken($0) } }

    /// The page to return to after signing in. Account and promotion forms can depend on POST data, so they return to
    /// their parent page.
    fileprivate var formParentLink: Link {
        let parts = path.split(separator: "/" as Character).map { String($0) }
        let depthBySection = ["accounts": 3, "promotions": 2]
        return Link(Array(parts.prefix(parts.dropFirst().first.flatMap { depthBySection[$0] } ?? parts.count)))
    }
}

extension HTTPResponse {
    static func redirectToSignIn(after request: HTTPRequest) -> HTTPResponse {
        let next = Link(returningTo: (request.method == "POST" ? request.formParentLink : request.link).description)
        let isSubmissionDiscarded = request.method == "POST" && request.path != "/console/sign-out"
        return .redirect(
            to: .signIn.withQuery([
                "next": next == .console ? nil : next.description, "unsent": isSubmissionDiscarded ? "yes" : nil,
            ]))
    }
}

extension Link {
    /// Parses a return URL. Any `address` that is not a console page falls back to the console's root.
    init(returningTo address: String?) {
        let parts = (address ?? "").split(separator: "?" as Character, maxSplits: 1).map { String($0) }
        guard let path = parts.first, path.wholeMatch(of: /\/console(\/(?!sign-)[a-zA-Z0-9-]{1,64}){1,4}/) != nil else {
            self = .console
            return
        }
        // The link must fit in a cookie during the redirect to the identity provider.
        let query = parts.count == 2 && parts[1].utf8.count <= 1000 ? Array(parts[1].utf8) : []
        let fields: [String: String] = (try? FormData(body: query, contentType: nil))?.fields ?? [:]
        self = Link(path: path).withQuery(fields)
    }
}
