import AirmailAPI
import AirmailDomain
import AirmailService
import AirmailWire
import HTML
import HTTPServer

/// The OpenID Connect redirect and callback. A cookie holds all state, so any instance can handle the callback.
extension SignInPages {
    private static let attemptCookie = Cookie(name: "airmail_signing_in", lifetime: SignInUseCases.attemptLifetime)
    private static let attemptExpiredError = RequestError.unauthorized(
        "This sign-in was not started in this browser, or took too long. Try again.")

    func makeRoutes(for provider: IdentityProvider) -> [MountedRoute] {
        [
            .makePublicRoute("GET", "/sign-in/oidc") { try await redirectToProvider(provider, $0) },
            .makePublicRoute("GET", "/sign-in/callback") { try await handleCallback(from: provider, $0) },
            .makePublicRoute("POST", "/sign-in/bind") { try await completeBinding($0) },
        ]
    }

    private func redirectToProvider(_ provider: IdentityProvider, _ request: MountedRequest) async throws
        -> HTTPResponse
    {
        let http = request.http
        let attempt = SignInAttempt()
        let next = Link(returningTo: http.query["next"]).description
        return try await withSignInErrorPage(of: request, next: next) {
            let authorizationURL = try await provider.makeAuthorizationURL(for: attempt, redirectURI: http.callbackURL)
            return HTTPResponse(
                status: 303,
                headers: [
                    ("Location", authorizationURL),
                    Self.attemptCookie.makeSetCookieHeader(value: attempt.secret + next, for: http),
                ])
        }
    }

    private func handleCallback(from provider: IdentityProvider, _ request: MountedRequest) async throws -> HTTPResponse
    {
        let http = request.http
        let (storedAttempt, next) = readAttemptCookie(in: http)
        return try await withSignInErrorPage(of: request, next: next) {
            guard let attempt = storedAttempt, attempt.matches(state: http.query["state"]) else {
                throw Self.attemptExpiredError
            }
            let signIns = request.service.signIns
            let authentication = try await provider.authenticate(http.query, of: attempt, returnedTo: http.callbackURL)
            if let token = try await signIns.startSession(for: authentication.identity) {
                return try await finishSignIn(request, token: token, next: next)
            }
            let email = try await provider.fetchEmail(for: authentication)
            let result = try await signIns.startFirstSession(
                for: authentication.identity, email: email, browserSecret: attempt.secret)
            switch result {
            case .signedIn(let token): return try await finishSignIn(request, token: token, next: next)
            case .keyRequired(let reason, let pendingBinding):
                let problem = logFailure(request.reportProblem(for: RequestError.unauthorized(reason)), of: request)
                var response = renderKeyForm(pendingBinding: pendingBinding, problem: problem)
                response.headers.append(Self.attemptCookie.makeSetCookieHeader(value: attempt.secret + next, for: http))
                return response
            }
        }
    }

    /// Binds an identity provider account to the operator whose key was submitted, and signs the operator in. A first
    /// sign-in requires this step if the email address is unverified.
    private func completeBinding(_ request: MountedRequest) async throws -> HTTPResponse {
        let form = try request.http.parseForm()
        let (storedAttempt, next) = readAttemptCookie(in: request.http)
        return try await withSignInErrorPage(of: request, next: next) {
            guard let attempt = storedAttempt else { throw Self.attemptExpiredError }
            let sessionToken: SignInToken?
            do {
                sessionToken = try await request.service.signIns.completeBinding(
                    form["binding"], key: OperatorKey(form["key"]), browserSecret: attempt.secret)
            } catch let requestError as RequestError {
                var problem = logFailure(request.reportProblem(for: requestError), of: request)
                problem.field = "key"
                return renderKeyForm(pendingBinding: form["binding"], problem: problem)
            }
            guard let token = sessionToken else { throw Self.attemptExpiredError }
            return try await finishSignIn(request, token: token, next: next)
        }
    }

    private func readAttemptCookie(in request: HTTPRequest) -> (attempt: SignInAttempt?, next: String) {
        let value = Self.attemptCookie.readValue(from: request) ?? ""
        return (SignInAttempt(secret: value.prefix { $0 != "/" }), String(value.drop { $0 != "/" }))
    }

    private func finishSignIn(_ request: MountedRequest, token: SignInToken, next: String) async throws -> HTTPResponse
    {
        var response = try await request.completeSignIn(token, next: next)
        response.headers.insert(Self.attemptCookie.makeSetCookieHeader(value: nil, for: request.http), at: 0)
        return response
    }

    private func renderKeyForm(pendingBinding: String, problem: MountedProblem) -> HTTPResponse {
        let key = Self.keyField
        let fields = [
            Field.hidden("binding", pendingBinding).render(), key.render(error: problem.errorMessage(for: key)),
        ]
        let submit: HTML = #"<button class="main">Confirm and sign in</button>"#
        let action = Link.signIn.appending("bind")
        var parts: [HTML] = []
        if let notice = problem.renderAlert(unlessShownIn: [key]) { parts.append(notice) }
        parts.append("<p>Enter your operator key once, to confirm that this work account is yours.</p>")
        parts.append(#"<form method="post" action="\#(action)">\#(fields)\#(HTML.buttonGroup([submit]))</form>"#)
        return WebPage("Confirm your work account", status: problem.status, isNarrow: true, HTML(joining: parts))
            .makeResponse(for: nil)
    }

    private func logFailure(_ problem: MountedProblem, of request: MountedRequest) -> MountedProblem {
        request.service.logger.warning("sign-in failed", ["request_id": problem.requestId, "detail": problem.detail])
        return problem
    }

    /// Runs `operation`. On a sign-in error, logs the cause for the administrator and renders the sign-in page, where
    /// an operator key still works.
    private func withSignInErrorPage(
        of request: MountedRequest, next: String, _ operation: () async throws -> HTTPResponse
    ) async throws -> HTTPResponse {
        var problem: MountedProblem
        do {
            return try await operation()
        } catch let requestError as RequestError {
            problem = request.reportProblem(for: requestError)
        } catch let failure as IdentityProvider.UnavailableError {
            problem = request.reportProblem(
                for: RequestError.unauthorized("\(failure.cause) Try again, or use your key."))
            problem.status = 503
        }
        return renderSignInPage(for: request.http, next: next, problem: logFailure(problem, of: request))
    }
}

extension HTTPRequest {
    /// The OAuth redirect URI. A forged `Host` header is harmless, because the provider redirects only to registered
    /// URIs.
    fileprivate var callbackURL: String {
        "\(isFromLocalBrowser ? "http" : "https")://\(header("host") ?? "")\(Link.signIn.appending("callback"))"
    }
}
