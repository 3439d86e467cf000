import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TabularFile
import TextOutput

/// The campaign parameters parsed from a submitted form.
///
/// The server stores no state between the dry run and the real run. The confirmation form contains the account IDs from
/// the uploaded file, so any server instance grants time to exactly the accounts of the dry run.
struct CampaignForm {
    static let audiences: [(value: String, label: String)] = [
        ("file", "The accounts in a file"), ("all", "Every account"),
        ("active,grace", "Every account that has not expired"), ("active", "Every active account"),
        ("grace", "Every account in grace"), ("expired", "Every expired account"),
    ]
    private static let accountLimit = 100_000

    private let context: RequestContext
    private let length: TimeSpan
    private let audience: (value: String, label: String)
    private let file: AccountFile?

    init(_ context: RequestContext) throws {
        let form = context.form
        guard let audience = Self.audiences.first(where: { $0.value == form["audience"] }) else {
            throw RequestError.fieldError(in: "audience", "Choose who gets it.")
        }
        self.context = context
        self.audience = audience
        length = try form.parseRequiredTimeSpan()
        var bytes: [UInt8] =
            form.files["file"] ?? form["ids"].utf8.map { $0 == UInt8(ascii: " ") ? UInt8(ascii: "\n") : $0 }
        guard bytes.isEmpty != (audience.value == "file") else {
            throw bytes.isEmpty
                ? RequestError.fieldError(in: "file", "Choose a file that lists the accounts.")
                : RequestError.fieldError(
                    in: "audience", "You gave a file too. To use it, choose the accounts in a file.")
        }
        do {
            file =
                bytes.isEmpty
                ? nil
                : try AccountFile(
                    TextReader {
                        defer { bytes = [] }
                        return bytes
                    }, column: form.nonEmptyValue("column"), columnOptionName: "the field “Column”")
        } catch let failure as CommandError {
            throw failure.fileFieldError
        }
        guard file?.entries.count ?? 0 <= Self.accountLimit else {
            throw RequestError.fieldError(
                in: "file", "It has over 100,000 accounts. Split it, and run each part under the same name.")
        }
    }

    /// A description of the selected file or audience.
    var audienceSummary: [StyledText] { [StyledText("\(file?.summary ?? audience.label)." as String)] }

    func run(isDryRun: Bool) async throws -> (total: CampaignRun.Total, words: [StyledText]) {
        let terms = CampaignBatchRequest(
            name: context.form["name"], length: length.seconds, plan: context.form.nonEmptyValue("plan"))
        let run = CampaignRun(
            terms, isDryRun: isDryRun,
            sendBatch: { [context] step, isDryRunStep in
                try await context.execute(isDryRunStep ? Admin.dryRunCampaign : Admin.advanceCampaign, body: step)
            })
        do {
            let total =
                if let file {
                    try await run.runCampaignForEntries(file.entries)
                } else {
                    try await run.runCampaignForAccounts(
                        in: audience.value == "all"
                            ? nil
                            : audience.value.split(separator: ",").map { Subscription.State(rawValue: String($0)) })
                }
            return (total, run.formatSummary(for: total))
        } catch let failure as CommandError {
            throw failure.fileFieldError
        }
    }

    func makeConfirmationForm(dryRunResult: HTML) -> Form {
        let ids = file?.entries.map(\.id.description).joined(separator: " ") ?? ""
        let grantDescription: String = length.displayText + context.form.nonEmptyValue("plan").planSuffix
        let recipients: String =
            file.map { "the \($0.entries.count.formatCount("account")) in the file" } ?? audience.label.lowercased()
        return Form(
            inPromotions: """
                \(dryRunResult)<p>This runs the campaign <strong>\(HTML.userText(context.form["name"]))</strong>, \
                which gives <strong>\(grantDescription)</strong> to \(recipients). If it is interrupted, run it again: no account is \
                granted twice.</p>
                """,
            fields: ["name", "length", "audience", "plan"].map { Field.hidden($0, context.form[$0]) } + [
                .hidden("ids", ids)
            ])
    }
}

extension CommandError {
    fileprivate var fileFieldError: RequestError {
        .fieldError(in: "file", "\(detail) \(causes.joined(separator: "; "))")
    }
}
