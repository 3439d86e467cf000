import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

/// The warnings, notes and evidence that an operator reviews before acting on a case.
extension CasePage {
    /// Loads the case with unredacted evidence, because a decision must be based on the complete evidence.
    static func loadCaseForDecision(_ context: RequestContext) async throws -> CasePage {
        try await CasePage(for: context, showsEvidence: true)
    }

    var decisionDetails: HTML { "\(warnings)\(notesSection)\(renderEvidence(notice: nil))" }

    var warnings: HTML {
        let reasons: HTML =
            "<p><strong>Why this case requires the admin role</strong></p>\(HTML.list(recovery.adminReasons.map { HTML($0) }))"
        let caution = recovery.impersonationWarning.map { HTML.notice(.warning, "<p>\($0)</p>") }
        return "\(if: !recovery.adminReasons.isEmpty, .notice(.bad, reasons))\(caution)"
    }

    var notesSection: HTML {
        let reason = recovery.remarks?.reason.map {
            #"<div class="entry"><p><strong>Reason for the case</strong></p><p>\#(HTML.userText($0))</p></div>"# as HTML
        }
        let notes = redactor.map { redactor in
            (recovery.remarks?.notes ?? []).map { HTML.renderNote($0, formatTime: redactor.renderDateTime) }
        }
        let entries: HTML = "\(reason)\(notes ?? [])"
        return entries.isEmpty ? "" : .section("Notes", entries)
    }

    /// The members, and the effect on each of an approval with the default options.
    var membersSection: HTML {
        let table = HTML.table(
            recovery.members ?? [],
            [
                TableColumn("Member") { .userText("\($0.displayName)") }, TableColumn("Status") { HTML($0.statusText) },
                TableColumn("Last active") { "\($0.lastActiveAt.formatRelativeTime(to: context.now))" },
                TableColumn("If approved") { HTML(recovery.formatEffect(on: $0, with: ApprovalRequest())) },
            ], empty: "The account has no members.")
        return .section("Members", aside: .badge("Do not share with the caller", .warning), table)
    }

    func renderEvidence(notice: HTML?) -> HTML {
        guard let evidence = recovery.relevantEvidence, let redactor else { return "" }
        let devices = HTML.table(
            evidence.devices,
            [
                TableColumn("Device") { device in
                    let isKeyHolder = device.deviceId == evidence.keyHolder
                    return """
                        \(HTML.id(device.deviceId)) \(redactor.renderName(of: device))\
                        \(if: isKeyHolder, .paragraph(.badge("latest device of this case’s member", .warning)))
                        """
                },
                TableColumn("Joined") { redactor.renderDate($0.createdAt) },
                TableColumn("Invited by") { $0.invitedBy.map { HTML.id($0) } ?? .mutedText("no device") },
                TableColumn("Now") { device in
                    guard let date = device.revokedAt else {
                        return "last seen \(redactor.renderRelativeTime(to: device.lastSeenAt))"
                    }
                    return "revoked \(redactor.renderDate(date)) by \(device.revoker)"
                },
            ], empty: "The account has no devices.")
        let keys = HTML.table(
            evidence.keyChanges,
            [
                TableColumn("When") { redactor.renderDateTime($0.at) }, TableColumn("By") { HTML($0.keyChangeActor) },
                TableColumn("What") { HTML($0.formatKeyChange(caseKey: evidence.keyId)) },
            ], empty: HTML(CaseEvidence.noKeyChangesMessage))
        return .section(
            "Evidence", aside: .badge("Do not share with the caller", .warning),
            "\(notice)\(devices)<h3>Recovery keys</h3>\(keys)")
    }

    /// A fingerprint of the inputs to an operator's decision on the case: its state, the reasons that approval requires
    /// an admin, notes, members, devices and key changes.
    var stateFingerprint: String {
        let evidence = recovery.relevantEvidence
        let events = (recovery.remarks?.notes ?? []) + (evidence?.keyChanges ?? [])
        let state = [
            recovery.status.rawValue, String(recovery.attemptsLeft), String(recovery.objectedAt?.seconds ?? 0),
        ]
        let devices = (evidence?.devices ?? []).map { "\($0.deviceId) \($0.revokedAt != nil)" }
        let eventFingerprints = events.map { "\($0.at.seconds) \($0.type.rawValue) \($0.text ?? "")" }
        let members = (recovery.members ?? []).map { "\($0.memberId) \($0.deviceIds)" }
        return [state, recovery.adminReasonCodes, members, devices, eventFingerprints].joined().joined(separator: "\0")
    }
}
