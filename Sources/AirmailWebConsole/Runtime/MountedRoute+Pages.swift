import AirmailAPI
import AirmailDomain
import AirmailService
import Cryptography
import HTML
import HTTPServer

/// Route constructors. Each prefixes the path with `/console` and adds the security headers to the response.
extension MountedRoute {
    /// Makes a route that requires no sign-in. Cross-origin POST requests are rejected.
    static func makePublicRoute(
        _ method: String, _ path: String, respond: @escaping @Sendable (MountedRequest) async throws -> HTTPResponse
    ) -> MountedRoute {
        MountedRoute(method, "/console" + path) { request in
            do {
                if method == "POST" { try request.http.checkOrigin() }
                return try await respond(request).withSecurityHeaders
            } catch {
                return WebPage(request.reportProblem(for: error)).makeResponse(for: nil).withSecurityHeaders
            }
        }
    }

    /// Makes a route that requires a sign-in. Unauthenticated requests redirect to the sign-in page, which redirects
    /// back.
    static func makeAuthenticatedRoute(
        _ method: String, _ path: String, respond: @escaping @Sendable (RequestContext) async throws -> HTTPResponse
    ) -> MountedRoute {
        makePublicRoute(method, path) { request in
            guard let token = request.http.signInToken,
                let session = try await request.service.signIns.findSession(token)
            else {
                return .redirectToSignIn(after: request.http)
            }
            let form = method == "POST" ? try request.http.parseForm() : FormData(request.http.query)
            let context = RequestContext(
                request: request, signInToken: token, currentOperator: session.person, now: session.now, form: form)
            do {
                guard
                    method != "POST"
                        || Digest.areEqual(Array(form["token"].utf8), Array(context.expectedCSRFToken.utf8))
                else {
                    throw RequestError.forbidden(
                        "This form is not from your current sign-in, so nothing was changed. Open its page again.")
                }
                return try await respond(context)
            } catch {
                // The flash message of a completed action is shown even if the destination page fails to load.
                let receipt = try? await context.fetchFlashMessage()
                return WebPage(request.reportProblem(for: error)).makeResponse(for: context, flashMessage: receipt)
            }
        }
    }

    /// Makes an authenticated GET route for a read-only page.
    static func makePageRoute(_ path: String, _ render: @escaping @Sendable (RequestContext) async throws -> WebPage)
        -> MountedRoute
    {
        makeAuthenticatedRoute("GET", path) {
            try await render($0).makeResponse(for: $0, flashMessage: $0.fetchFlashMessage())
        }
    }

    /// The route with a 16 MiB body limit for signed-in clients.
    var allowingUploads: MountedRoute {
        withBodyLimit(16 << 20) { http, service in
            guard let token = http.signInToken, try await service.signIns.findSession(token) != nil else {
                throw RequestError.unauthorized("Your sign-in has ended. Go back, and sign in again.")
            }
        }
    }

    static let assets: [MountedRoute] = embeddedFiles.map { name, text in
        let type = name.hasSuffix(".css") ? "text/css; charset=utf-8" : "image/svg+xml"
        let file = HTTPResponse(status: 200, headers: [("Content-Type", type)], body: Array(text.description.utf8))
        return makePublicRoute("GET", "/\(name)") { _ in file }
    }

    static let fallbackRoutes: [MountedRoute] =
        [makePublicRoute("GET", "/") { _ in .redirect(to: .console) }]
        + ["/{a}", "/{a}/{b}", "/{a}/{b}/{c}", "/{a}/{b}/{c}/{d}", "/{a}/{b}/{c}/{d}/{e}"].map {
            makePageRoute($0) { _ in throw RequestError.notFound("The console has no page at this address.") }
        }
}

extension HTTPRequest {
    func parseForm() throws(RequestError) -> FormData {
        do {
            return try FormData(body: body, contentType: header("content-type"))
        } catch {
            throw .malformed("\(error.cause) Nothing was changed.")
        }
    }
}
