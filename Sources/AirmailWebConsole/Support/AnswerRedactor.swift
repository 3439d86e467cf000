import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

/// Redacts recovery answers from a page, so that an operator cannot disclose one by accident.
///
/// The answers are the account's creation month, device names and payment references.
struct AnswerRedactor {
    static let placeholder = "[hidden]"
    static let placeholderHTML = HTML.mutedText(HTML(placeholder))

    let context: RequestContext
    /// The account, with answers redacted unless the operator requested them.
    let account: AccountDetail
    /// The latest date that is redacted, or nil if the operator requested the answers.
    private let redactionCutoff: Instant?

    /// Fetches the account. If `showsAnswers` is true, the audit trail records a separate view of the answers.
    init(accountId account: any CustomStringConvertible, showsAnswers: Bool, for context: RequestContext) async throws {
        if showsAnswers {
            self.init(showing: try await context.execute(Admin.showAnswers, account), for: context)
        } else {
            self.init(hiding: try await context.execute(Admin.showAccount, account), for: context)
        }
    }

    private init(showing account: AccountDetail, for context: RequestContext) {
        self.context = context
        self.account = account
        redactionCutoff = nil
    }

    init(hiding account: AccountDetail, for context: RequestContext) {
        self.context = context
        self.account = account.withoutAnswers
        // Redact dates up to `initialPeriodEnd`, because a date in the first month or the trial reveals the account's
        // creation month. If `initialPeriodEnd` has not passed, that cutoff would hide every date, so redact only the
        // first minute after `createdAt`.
        let trialEnd = account.ledger.entries.first { $0.source == .trial }?.endsAt
        let initialPeriodEnd = max(account.createdAt + .days(31), trialEnd ?? account.createdAt)
        redactionCutoff = initialPeriodEnd < context.now ? initialPeriodEnd : account.createdAt + .minutes(1)
    }

    private var showsAnswers: Bool { redactionCutoff == nil }

    func shouldRedact(_ instant: Instant) -> Bool { redactionCutoff.map { instant <= $0 } ?? false }

    func renderDate(_ instant: Instant) -> HTML {
        shouldRedact(instant) ? Self.placeholderHTML : "<time>\(instant.dayInUTC)</time>"
    }

    func renderDateTime(_ instant: Instant) -> HTML {
        shouldRedact(instant) ? Self.placeholderHTML : context.renderDateTime(instant)
    }

    func renderRelativeTime(to instant: Instant) -> HTML {
        shouldRedact(instant) ? Self.placeholderHTML : "\(instant.formatRelativeTime(to: context.now))"
    }

    /// Renders `text` without the dates up to `redactionCutoff`, or the relative times that follow those dates.
    func renderText(_ text: StyledText) -> HTML {
        guard let lastDay = redactionCutoff?.dayInUTC else { return HTML(text) }
        var outputSegments: [StyledText] = []
        var followsRedaction = false
        for (content, style) in text.segments where !(followsRedaction && style == .dim) {
            let redacted = content.redactDates(until: lastDay)
            if !content.allSatisfy(\.isWhitespace) { followsRedaction = redacted != content }
            outputSegments.append(style.map { StyledText(redacted, $0) } ?? StyledText(redacted))
        }
        return HTML(StyledText(joining: outputSegments, with: ""))
    }

    func renderName(of device: DeviceDetail) -> HTML {
        guard let name = device.name else { return HTML(device.displayName) }
        return showsAnswers ? .userText(name) : Self.placeholderHTML
    }

    /// A member's name is redacted because it is often part of a device's name.
    func renderName(of member: MemberDetail) -> HTML {
        guard let name = member.name else { return "" }
        return showsAnswers ? .userText(name) : Self.placeholderHTML
    }

    func redactEvent(_ event: HistoryEntry) -> HistoryEntry {
        var event = event
        if !showsAnswers, event.data["purchase"]?.string != nil { event.data["purchase"] = .string(Self.placeholder) }
        return event
    }

    /// A banner that states whether the answers are visible, with a button that toggles them.
    var toggleBanner: HTML {
        guard showsAnswers else {
            let messageHTML: HTML = """
                <p>The account’s age, its devices’ names and its payments’ references answer a recovery’s questions, so \
                they are hidden. Showing them is recorded.</p>
                """
            return
                #"<div class="notice veil">\#(messageHTML)\#(context.renderPostForm(to: context.link, [], "<button>Show the answers</button>"))</div>"#
        }
        return """
            <div class="notice warning veil"><p><strong>The answers are showing.</strong> Read out no date, name or \
            reference, and confirm no guess.</p>\(HTML.button("Hide the answers", to: context.link))</div>
            """
    }
}

extension MountedRoute {
    /// Makes a GET route that redacts the answers and a POST route, submitted from `AnswerRedactor.toggleBanner`, that
    /// shows them.
    static func makeRedactedRoutes(
        _ path: String, _ render: @escaping @Sendable (RequestContext, _ isLifted: Bool) async throws -> WebPage
    )
        -> [MountedRoute]
    {
        let revealRoute = makeAuthenticatedRoute("POST", path) { context in
            var context = context
            context.form = FormData(context.request.http.query)
            return try await render(context, true).makeResponse(for: context)
        }
        return [makePageRoute(path) { try await render($0, false) }, revealRoute]
    }
}

extension String {
    fileprivate func redactDates(until lastDay: String) -> String {
        guard contains("-" as Character) else { return self }
        return replacing(/([0-9]{4}-[0-9]{2}-[0-9]{2})(?: [0-9:]{5} UTC)?/) { match -> String in
            String(match.output.1) <= lastDay ? AnswerRedactor.placeholder : String(match.output.0)
        }
    }
}

extension AccountDetail {
    var withoutAnswers: AccountDetail {
        var account = self
        account.devices = devices.map(\.withoutName)
        for index in members.indices where members[index].name != nil {
            account.members[index].name = AnswerRedactor.placeholder
        }
        account.revokedDevices = revokedDevices.map(\.withoutName)
        account.ledger.entries = ledger.entries.map(\.withoutReference)
        account.purchases = purchases.map(\.withoutReferences)
        return account
    }
}

extension DeviceDetail {
    var withoutName: DeviceDetail {
        var device = self
        if name != nil { device.name = AnswerRedactor.placeholder }
        return device
    }
}

extension EntryDetail {
    var withoutReference: EntryDetail {
        var entry = self
        if reference != nil { entry.reference = AnswerRedactor.placeholder }
        return entry
    }
}

extension PurchaseDetail {
    /// A copy with the purchase ID and incident references redacted. An order's ID is also its receipt number.
    var withoutReferences: PurchaseDetail {
        var detail = self
        detail.purchase = AnswerRedactor.placeholder
        for index in incidents.indices { detail.incidents[index].reference = nil }
        return detail
    }
}
