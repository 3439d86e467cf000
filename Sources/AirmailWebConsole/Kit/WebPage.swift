import AirmailAPI
import AirmailWire
import HTML
import HTTPServer

/// The content of a page. `makeResponse` wraps the content in the shared layout.
struct WebPage {
    let title: String
    let tab: Tab?
    /// A link to the parent page.
    let breadcrumb: HTML
    /// Content shown next to the title, such as a status badge or the primary button.
    let titleAccessory: HTML
    let status: Int
    /// Whether the page uses the narrow layout, which keeps the lines of forms and messages short.
    let isNarrow: Bool
    let content: HTML

    init(
        _ title: String, tab: Tab? = nil, breadcrumb: HTML = "", titleAccessory: HTML = "", status: Int = 200,
        isNarrow: Bool = false, _ content: HTML
    ) {
        self.title = title
        self.tab = tab
        self.breadcrumb = breadcrumb
        self.titleAccessory = titleAccessory
        self.status = status
        self.isNarrow = isNarrow
        self.content = content
    }

    init(_ problem: MountedProblem) {
        let titles = [401: "Signed out", 403: "Not allowed", 404: "Not found", 503: "Airmail is busy"]
        // The API's message contains the action's identifier, such as `account.freeze`, which console users do not
        // know.
        let predicate = problem.requestError?.kind == .forbidden ? problem.requestError?.predicate : nil
        let detail = predicate.map { "This \($0)" } ?? problem.detail
        self.init(
            titles[problem.status] ?? (problem.status >= 500 ? "Something went wrong" : "That cannot be done"),
            status: problem.status, isNarrow: true,
            """
            <p>\(HTML.userText(detail))</p>\
            \(if: problem.status >= 500, "<p>Request <code>\(problem.requestId)</code></p>")\
            \(HTML.buttonGroup([.button("Go to Today", to: .console)]))
            """)
    }

    func makeResponse(for context: RequestContext?, flashMessage: FlashMessage? = nil) -> HTTPResponse {
        let flashHTML = flashMessage.map { #"<div role="status">\#(HTML.notice($0.tone, $0.content))</div>"# as HTML }
        let document: HTML = """
            <!doctype html>
            <html lang="en"><head><meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(if: status >= 400, "Error: ")\(title) · Airmail</title>
            <link rel="stylesheet" href="/console/style.css"><link rel="icon" href="/console/icon.svg"></head>
            <body><header class="top"><a class="skip" href="#main">Skip to the content</a><div>
            <a class="brand" href="/console"><img src="/console/icon.svg" alt="" width="24" height="24">Airmail</a>
            \(context.map(renderMenu))</div></header>
            <main id="main"\(if: isNarrow, #" class="narrow""#)>\(if: !breadcrumb.isEmpty, #"<p class="above">\#(breadcrumb)</p>"#)
            <div class="title"><h1>\(title)</h1>\(titleAccessory)</div>
            \(flashHTML)\(content)</main>
            \(if: context != nil, "<footer>Times are in UTC. Every view and change is recorded under your name.</footer>")
            </body></html>
            """
        return HTTPResponse(
            status: status, headers: [("Content-Type", "text/html; charset=utf-8")], body: Array(document.text.utf8))
    }

    private func renderMenu(for context: RequestContext) -> HTML {
        let tabs = Tab.allCases.map { item -> HTML in
            #"<a href="\#(item.link)"\#(if: item == tab, #" aria-current="page""#)>\#(item.rawValue)</a>"#
        }
        return """
            <form class="search" role="search" method="post" action="/console/search" autocomplete="off">\(context.csrfToken)
            <input name="text" type="search" required spellcheck="false" aria-label="Find an account" \
            placeholder="Id, code, receipt or e-mail"><button>Find</button></form>
            <form class="person" method="post" action="/console/sign-out">\(context.csrfToken)
            <span>\(HTML.userText(context.currentOperator.name))</span>\(HTML.badge(context.currentOperator.role.rawValue, .plain))
            <button class="link">Sign out</button></form>
            <nav aria-label="Main">\(tabs)</nav>
            """
    }
}
