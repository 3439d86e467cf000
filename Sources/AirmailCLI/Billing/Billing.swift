import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension UnmatchedPayments: PaginatedResponse {
    static var items: WritableKeyPath<Self, [Payment]> { \.payments }
}

extension Command {
    static let billing = Command(
        "billing", "Manage payments from the App Store, Google Play and Stripe",
        subcommands: [
            billingStatus, billingReconcile, billingUnmatched, billingLink, billingDismiss, billingJobs, billingDropJob,
        ])

    private static let billingStatus = Command(
        "status", "Show the time of each provider's last notification",
        details: "Also lists purchased products that are missing from the plans or the product settings.",
        example: "billing status"
    ) { console in
        let admin = try console.makeAdminClient()
        let list = try await admin.send(Admin.listProviders)
        let table = console.renderTable(
            list.providers,
            [
                Column("PROVIDER", .fixed) { "\($0.source.rawValue)" },
                Column("LAST NOTIFICATION", .wrapping) { $0.lastHeardAt?.formatTimestamp(at: admin.now) ?? "never" },
            ])
        let providers: StyledText = list.providers.isEmpty ? "\(CommandError.noProvider.detail)" : table
        let unlistedProductLines = list.unlistedProducts.map { console.wrapParagraph("\($0.displayText)") }
        return Report(json: list, text: StyledText(blocks: [[providers], unlistedProductLines]))
    }

    private static let billingUnmatched = Command(
        "unmatched", "List payments that are not linked to an account, newest first",
        details:
            "An unmatched payment has no account id, or refers to an unknown or removed account. Any other problem is shown below the payment.",
        example: "billing unmatched", takes: ListOptions.input
    ) { console, listing in
        let admin = try console.makeAdminClient()
        let list = try await listing.fetchPages(Admin.listUnmatched, from: admin)
        if list.waitingMessages > 0, !console.isJSONOutput {
            console.printMessage(
                "Messages, such as refunds, for a purchase that is not known yet: \(list.waitingMessages). `airmail billing reconcile` may find it."
            )
        }
        let csv: [CSVField<UnmatchedPayments.Payment>] = [
            CSVField("source") { $0.source }, CSVField("purchase") { $0.purchase },
            CSVField("references") { $0.references.joined(separator: " ") },
            CSVField("paid_at") { $0.paidAt.iso8601String },
            CSVField("ends_at") { $0.endsAt?.iso8601String }, CSVField("will_renew") { $0.willRenew },
            CSVField("sandbox") { $0.sandbox }, CSVField("removed_account_id") { $0.removedAccountId },
            CSVField("problem") { $0.problem }, CSVField("pauses_lapse_removals") { $0.pausesLapseRemovals },
            CSVField("dismissed_at") { $0.dismissedAt?.iso8601String },
        ]
        return try listing.printList(list, on: console, emptyMessage: "There are no unmatched payments.", csv: csv) {
            console.renderTable(
                $0,
                [
                    Column("PROVIDER", .fixed) { "\($0.source.rawValue + ($0.sandbox ? " (sandbox)" : ""))" },
                    Column("PURCHASE", .fixed) { "\($0.purchase)" },
                    Column("PAID", .fixed) { $0.paidAt.formatDate(at: admin.now) },
                    Column("RENEWS", .fixed) { $0.willRenew ? "yes" : "no" },
                    Column("ACCOUNT") { $0.removedAccountId.map { "\($0.short), removed" } ?? "none" },
                ], footnote: { $0.remarks.isEmpty ? nil : StyledText($0.remarks.joined(separator: " ")) })
        }
    }

    private static let billingDismiss = Command(
        "dismiss", "Stop an unmatched purchase from pausing lapse removals",
        details: DismissedPurchase.helpText,
        example: "billing dismiss sub_1A2b3C --reason 'Ticket 4412: a subscription to another product'",
        takes: Argument("PURCHASE", "The purchase id from `billing unmatched`, or a reference from the receipt"),
        ReasonOptions.input
    ) { console, reference, options in
        let dismissed = try await console.makeAdminClient().send(
            Admin.dismissPurchase, body: PurchaseDismissalRequest(reference: reference), reason: options.reason)
        return Report(json: dismissed, text: "\(dismissed.purchase, .bold) is dismissed and no longer pauses removals.")
    }

    private static let billingLink = Command(
        "link", "Link a purchase, with its renewals and refunds, to an account",
        details: HelpText.linkPurchase,
        example: "billing link A1B2C3D4-0001 3f2a9c1e --reason 'Ticket 4411: paid, but not through the app'",
        takes: Argument("PURCHASE", "The purchase id from `billing unmatched`, or a reference from the receipt"),
        Argument.account,
        Flag("transfer", "Transfer the purchase from its current account, which is notified"), ReasonOptions.input
    ) { console, reference, id, transfer, options in
        let admin = try console.makeAdminClient()
        if transfer, console.isInteractive {
            try console.confirm(
                "If \(reference, .bold) is linked to another account, it is transferred to \(id, .bold) and that account is notified.",
                yes: options.yes)
        }
        let linked = try await admin.send(
            Admin.linkPurchase, id, body: PurchaseLinkRequest(reference: reference, transfer: transfer),
            reason: options.reason)
        let expiryText = linked.subscription.expiresAt?.formatDate(at: admin.now) ?? "never"
        return Report(
            json: linked,
            text:
                "\(linked.purchase, .bold) is linked to account \(linked.accountId.short, .bold). Expires: \(expiryText)."
        )
    }
}

extension CommandError {
    static let noProvider = CommandError(
        "not_found",
        "The server has no payment provider. Set AIRMAIL_APP_STORE_BUNDLE_ID, AIRMAIL_GOOGLE_PLAY_PACKAGE or "
            + "AIRMAIL_STRIPE_WEBHOOK_SECRET there.")
}
