import AirmailAPI
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension HTML {
    /// Renders styled text that is shared with the CLI, mapping terminal colours to `StatusStyle` values.
    init(_ sourceText: StyledText) {
        self.init(
            joining: sourceText.segments.map { content, style in
                let fragment: HTML = content.allSatisfy(\.isASCII) ? .wrapDates(content) : "<bdi>\(content)</bdi>"
                return switch style {
                case nil: fragment
                case .bold, .cyan: "<strong>\(fragment)</strong>"
                case .dim: .mutedText(fragment)
                case .green, .yellow, .red: #"<strong class="\#(StatusStyle(style).rawValue)">\#(fragment)</strong>"#
                }
            })
    }

    /// Wraps each date in a `<time>` element, so that browsers do not break the line at its hyphens.
    private static func wrapDates(_ ascii: String) -> HTML {
        let sourceText = ascii.split(separator: " " as Character, omittingEmptySubsequences: false).map {
            word -> HTML in
            let digitPattern = String(word.prefix(10).map { $0.isNumber ? "0" as Character : $0 })
            return digitPattern == "0000-00-00" ? "<time>\(word.prefix(10))</time>\(word.dropFirst(10))" : HTML(word)
        }
        return HTML(joining: sourceText, with: " ")
    }

    /// Renders text from a customer or operator. Isolates its writing direction and escapes bidirectional control
    /// characters, so that `text` cannot spoof itself or adjacent content.
    static func userText(_ text: String) -> HTML {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return #"<bdi class="written">\#(lines.map { String($0).escapedForTerminal }.joined(separator: "\n"))</bdi>"#
    }

    static func id<Subject>(_ id: ID<Subject>) -> HTML { "<code>\(id.short)</code>" }

    static func accountLink(_ id: ID<Account>) -> HTML { .link(.id(id), to: .account(id)) }

    static func caseLink(_ id: CaseID) -> HTML { .link(.id(id), to: .recovery(id)) }

    /// Renders a status badge in the colour that the CLI uses for the status.
    static func badge(_ styledText: StyledText) -> HTML {
        .badge(styledText.plain, StatusStyle(styledText.segments.compactMap(\.style).first))
    }
}

extension StatusStyle {
    init(_ style: StyledText.Style?) {
        self = style.flatMap { [.green: .good, .yellow: .warning, .red: .bad][$0] } ?? .plain
    }
}

extension RequestContext {
    /// Renders a date such as "2027-03-04", followed by the relative time.
    func renderDate(_ instant: Instant) -> HTML { renderTimestamp(instant.dayInUTC, instant) }

    /// Renders a date and time such as "2027-03-04 15:30", followed by the relative time.
    func renderDateTime(_ instant: Instant) -> HTML {
        renderTimestamp(String(instant.formattedUTC.dropLast(" UTC".count)), instant)
    }

    private func renderTimestamp(_ text: String, _ instant: Instant) -> HTML {
        #"<time>\#(text)</time> <span class="quiet ago">\#(instant.formatRelativeTime(to: now))</span>"#
    }

    /// Renders the link to a list's next page, or nothing if `cursor` is nil.
    func renderNextPageLink(_ cursor: String?) -> HTML {
        cursor.map { .buttonGroup([.button("Show older", to: link.withQuery(["after": $0]))]) } ?? ""
    }

    /// Renders a list's filter form. The values go into the URL, so `fields` must not contain codes or customer text.
    func renderFilterForm(_ fields: [Field], problem: MountedProblem? = nil) -> HTML {
        """
        \(problem?.renderAlert(unlessShownIn: fields))<form class="filters" action="\(Link(path: request.http.path))">\
        \(fields.map { $0.render(submitted: form, error: problem?.errorMessage(for: $0)) })<button>Show</button></form>
        """
    }
}
