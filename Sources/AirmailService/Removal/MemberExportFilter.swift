import AirmailWire
import Postgres

/// The fields and rows of one exported table that a device may see. The filter excludes staff text and any indication
/// that another member contacted support.
///
/// The filter is an allowlist, so a new table, field or event type is hidden until it is added here.
struct MemberExportFilter {
    /// The visible fields. Other fields are exported as null.
    let fields: [String]
    /// A SQL condition on the list's table that selects the visible rows.
    let rowCondition: SQL

    /// The event types that are exported, provided that no operator caused the event.
    private static let visibleEventKinds: [Event.Kind] = [
        .accountCreated, .deviceJoined, .deviceRenamed, .deviceRevoked, .erasureCancelled, .erasurePostponed,
        .erasureRequested, .factsChanged, .grantCreated, .invitationCreated, .noticeCreated, .noticeDismissed,
        .purchaseLinked, .purchaseUnlinked, .recoveryCompleted, .recoveryConsented, .recoveryKeyCancelled,
        .recoveryKeyReplaced, .recoveryKeyRequested, .recoveryObjected, .subscriptionChanged,
        .memberJoined, .memberRenamed, .memberRemoved, .memberReinstated, .erasureConsented,
        .passkeyAdded, .passkeyUsed, .passkeyRemoved,
    ]

    private init(_ fields: String, where rowCondition: SQL = "true") {
        self.fields = fields.split(separator: " ").map(String.init)
        self.rowCondition = rowCondition
    }

    /// Returns the filter for the exported table `tableName`. If `viewer` is nil, rows that are private to one device
    /// are omitted.
    static func makeFilter(_ tableName: String, for viewer: ID<Device>?) -> MemberExportFilter {
        switch tableName {
        case "account": Self("created_at frozen_at erasure_at removed_at")
        case "members": Self("member_id name joined_at invited_by removed_at removal_cause removed_by")
        case "erasure_requests": Self("member_id device_id requested_at")
        case "devices": Self("device_id member_id name invited_by created_at last_seen_at revoked_at revoked_by")
        case "passkeys": Self("passkey_id kind member_id device_id registered_by created_at last_used_at")
        case "former_device_names": Self("device_id name")
        case "invitations":
            Self("invitation_id created_by member_id expires_at used_at cancelled_at", where: "created_by IS NOT NULL")
        case "notices": Self("notice_id kind created_at details audience audience_member_id dismissed_by")
        case "support_codes": Self("device_id expires_at", where: "device_id = \(viewer)")
        case "recovery_keys": Self("key_id member_id effective_at requested_by")
        // Every device sees a case, but not whether an operator opened it or what support decided.
        case "recovery_cases": Self("case_id opened_at wait_until consented_at objected_at completed_at device_id")
        case "facts": Self("kind replaced_at")
        // Manual payments and their references are entered by staff. Campaign grants are visible because they imply no
        // support request.
        case "ledger":
            Self(
                "entry_id source starts_at ends_at length_seconds ended_at earns_grace will_renew is_sandbox "
                    + "purchase key promo_code_id products plan",
                where: "source <> 'manual' AND (granted_by IS NULL OR campaign IS NOT NULL)")
        case "payment_references": Self("source reference", where: "source <> 'manual'")
        case "purchases": Self("source purchase paid_at ends_at will_renew is_sandbox receipts")
        case "imported_payments":
            Self(
                "store payment product kind starts_at ends_at refunded_at stated_at amount_micros currency",
                where: "decision IS NULL")
        case "purchase_links": Self("source purchase since cause", where: "cause IN ('restore', 'transfer')")
        // The `recoveryOpened` notice is omitted for all cases; otherwise its absence would identify the cases that
        // support opened.
        case "history":
            Self(
                "type at device_id member_id by_device by_support data",
                where: """
                    operator IS NULL AND (
                        type = ANY(\(visibleEventKinds)) AND data->>'kind' IS DISTINCT FROM \(Notice.Kind.recoveryOpened)
                            AND data->>'by_case' IS DISTINCT FROM 'true'
                        OR type = \(Event.Kind.invitationCancelled) AND actor_device_id IS NOT NULL
                        OR type = \(Event.Kind.supportCodeCreated) AND device_id = \(viewer))
                    """)
        default: Self("", where: "false")
        }
    }
}
