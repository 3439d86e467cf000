import AirmailAdminAPI
import AirmailWire
import CommandLineKit

extension CaseScreen {
    var remarks: [StyledText] { console.renderRemarks(recovery.remarks, at: now) }

    /// Renders the members, and the effect on each of an approval with `request`.
    func renderMembers(for request: ApprovalRequest) -> [StyledText] {
        let columns: [Column<MemberDetail>] = [
            Column("MEMBER") { "\($0.displayName)" },
            Column("STATUS") { "\($0.statusText)" },
            Column("LAST ACTIVE", .fixed) { "\($0.lastActiveAt.formatRelativeTime(to: now))" },
            Column("IF APPROVED", .fixed) { recovery.formatEffect(on: $0, with: request) },
        ]
        return recovery.members.map {
            [.heading("Members (do not share with the caller)"), console.renderTable($0, columns)]
        } ?? []
    }

    var evidence: [StyledText] {
        guard let evidence = recovery.relevantEvidence else { return [] }
        let deviceColumns: [Column<DeviceDetail>] = [
            Column("DEVICE", .fixed) { "\($0.deviceId.short)\($0.deviceId == evidence.keyHolder ? "*" : "")" },
            Column("NAME") { $0.displayName },
            Column("JOINED", .fixed) { "\($0.createdAt.dayInUTC)" },
            Column("INVITER", .fixed) { "\($0.invitedBy?.short ?? "-")" },
            Column("REVOKED", .fixed) { "\($0.revokedAt?.dayInUTC ?? "-")" },
            Column("REVOKER", .fixed) { "\($0.revokedAt == nil ? "-" : $0.revokedBy?.short ?? "support")" },
        ]
        let keyChangeColumns: [Column<HistoryEntry>] = [
            Column("WHEN", .fixed) { "\($0.at.formattedUTC)" },
            Column("BY") { $0.keyChangeActor },
            Column("WHAT", .fixed) { "\($0.formatKeyChange(caseKey: evidence.keyId))" },
        ]
        return [
            .heading("Devices (do not share with the caller; * is the case's member's latest)"),
            console.renderTable(evidence.devices, deviceColumns), "",
            .heading("Recovery keys"),
            evidence.keyChanges.isEmpty
                ? CaseEvidence.noKeyChangesMessage : console.renderTable(evidence.keyChanges, keyChangeColumns),
        ]
    }
}

extension Console {
    /// Renders the case's reason and the account's notes. Notes are never truncated, because a warning may be on the
    /// last line.
    func renderRemarks(_ remarks: CaseRemarks?, at now: Instant) -> [StyledText] {
        guard let remarks else { return [] }
        let reason =
            remarks.reason.map { [.heading("Reason for the case"), wrapParagraph(StyledText($0), indent: 2)] } ?? []
        let notes = remarks.notes.flatMap { note -> [StyledText] in
            [
                wrapParagraph(
                    "\(note.type == .accountFlagged ? "Flagged by " : "")\(note.actor), \(note.at.formatTimestamp(at: now))",
                    indent: 2),
                wrapParagraph(StyledText(note.text ?? ""), indent: 4),
            ]
        }
        return reason + (notes.isEmpty ? [] : [StyledText("Notes on the account", .yellow)] + notes)
    }
}
