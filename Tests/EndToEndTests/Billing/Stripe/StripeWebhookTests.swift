import TestSupport
import Testing

@Suite struct StripeWebhookTests {
    @Test func unconfiguredProviderErrorNamesSetting() async throws {
        try await Airmail.with { airmail in
            let response = try await airmail.server.postStripeEvent(StripeCustomer().makeCheckoutEvent())
            #expect(
                response.statusAndCode == "404 not_found" && response.text.contains("AIRMAIL_STRIPE_WEBHOOK_SECRET"))
        }
    }

    @Test func forgedOrMalformedEventIsRejectedAndLogged() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let server = airmail.server
            let jenny = StripeCustomer()
            let responses = [
                try await server.postStripeEvent(jenny.makeCheckoutEvent(), secret: "whsec_guessed"),
                try await server.public.post("/v1/providers/stripe", jenny.makeCheckoutEvent()),
                try await server.postStripeEvent(jenny.makeEvent("invoice.paid", on: 0, ["id": "in_1", "lines": [:]])),
                try await server.postStripeEvent(
                    jenny.makeEvent(
                        "customer.subscription.updated", on: 0, ["id": "sub_1", "status": "active"])),
                try await server.postStripeEvent(
                    jenny.makeEvent("charge.refunded", on: 0, ["id": "\u{0}", "refunded": true])),
            ]
            #expect(responses.countsByStatus == ["400 signature_invalid": 2, "422 message_unreadable": 3])
            #expect(try await airmail.database.executeSQL("SELECT count(*) FROM provider_messages") == "0")
            #expect(server.logLines.count { $0["message"] == "notification refused" } == 5)
        }
    }

    @Test func eventsAreStoredOnceAndWithoutPersonalData() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let jenny = StripeCustomer()
            let events = [
                jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 30, jenny.makeLine(30, 60)),
                jenny.makeRefundEvent(of: 1, on: 31),
                jenny.makeSubscriptionEvent("updated", on: 30, until: 60),
                jenny.makeEvent(
                    "something.new", on: 0,
                    ["number": "Rosen", "notes": .string(String(repeating: "x", count: 500_000))]),
            ]
            try await airmail.server.deliverStripeEvents(events + events)
            #expect(try await airmail.database.executeSQL("SELECT count(*) FROM provider_messages") == "5")
            let dumpAndLog = try await airmail.database.dumpData() + airmail.server.log
            #expect(
                dumpAndLog.contains(jenny.invoiceNumber(1)) && !dumpAndLog.contains("Rosen")
                    && !dumpAndLog.contains("example.com"))
        }
    }

    @Test func testModeIsCappedAtThirtyDaysWithoutGrace() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let jenny = StripeCustomer(account: adam.accountID, isLive: false)
            try await airmail.server.deliverStripeEvents([
                jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 39, jenny.makeLine(39, 404)),
            ])
            let subscription = try await adam.fetchAccount()["subscription"]
            #expect(
                subscription["expires_at"] == jenny.timestamp(69)
                    && subscription["grace_ends_at"] == jenny.timestamp(69))
        }
    }

    @Test func duplicateSubscriptionHasOneNoticeUntilCancelled() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let firstCustomer = StripeCustomer(account: adam.accountID)
            let secondCustomer = StripeCustomer(account: adam.accountID)
            func fetchNoticeKinds(after events: JSON...) async throws -> [JSON] {
                try await airmail.server.deliverStripeEvents(events)
                return try await adam.fetchAccount()["notices"].items.map { $0["kind"] }
            }
            #expect(
                try await fetchNoticeKinds(
                    after: firstCustomer.makeCheckoutEvent(),
                    firstCustomer.makeInvoiceEvent(1, on: 30, firstCustomer.makeLine(30, 60))) == [])
            #expect(
                try await fetchNoticeKinds(
                    after: secondCustomer.makeInvoiceEvent(
                        1, on: 35, secondCustomer.makeLine(35, 65), includesAccount: true),
                    secondCustomer.makeCheckoutEvent())
                    == ["duplicate_subscription"])
            #expect(
                try await fetchNoticeKinds(
                    after: secondCustomer.makeSubscriptionEvent(
                        "updated", on: 36, until: 65, ["cancel_at": secondCustomer.timestamp(65)]))
                    == [])
        }
    }

    @Test func metadataAccountChangeTransfersSubscription() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await airmail.server.createAccount()
            let jenny = StripeCustomer(account: adam.accountID)
            let change = jenny.makeSubscriptionEvent(
                "updated", on: 35, until: 60, ["metadata": ["airmail_account": .string(betty.accountID)]],
                previous: ["metadata": ["airmail_account": .null]])
            try await airmail.server.deliverStripeEvents(
                [jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 30, jenny.makeLine(30, 60)), change])
            #expect(try await adam.fetchAccount()["subscription"]["grace_ends_at"] == jenny.timestamp(35))
            #expect(try await betty.fetchAccount()["subscription"]["expires_at"] == jenny.timestamp(60))
        }
    }

    @Test func invalidSettingsAreReportedWithoutSecrets() async throws {
        try await Airmail.with { airmail in
            let invalidSettings = [
                "AIRMAIL_STRIPE_WEBHOOK_SECRET": "sk_live_hidden", "AIRMAIL_STRIPE_API_KEY": "whsec_hidden",
                "AIRMAIL_STRIPE_API_URL": "ftp://127.0.0.1",
            ]
            let outcome = try await airmail.runCommand("migrate", environment: invalidSettings)
            #expect(outcome.status == 1 && invalidSettings.keys.allSatisfy { outcome.stderr.contains($0) })
            #expect(!outcome.stderr.contains("hidden"))
        }
    }
}
