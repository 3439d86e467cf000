import AirmailClient
import TestSupport
import Testing

@Suite struct ClientRouteTests {
    @Test func invitedDeviceSharesAccountUntilRevoked() async throws {
        try await Airmail.with { airmail in
            let john = try airmail.makeDeviceClient()
            let marie = try airmail.makeDeviceClient()
            #expect(try await describeOutcome(of: john.account) == "no token")
            let first = try await john.createAccount(deviceName: "John")
            #expect(first.subscription.source == .trial)

            let unusedInvitation = try await john.createInvitation(lifetime: .seconds(60))
            try await john.cancelInvitation(unusedInvitation.invitationId)
            #expect(
                try await describeOutcome { try await marie.redeemInvitation(unusedInvitation.code) }
                    == "refused invitation_cancelled")
            let enteredCode = try await john.createInvitation().code.text.lowercased().replacing("-", with: " ")
            let second = try await marie.redeemInvitation(InvitationCode(enteredCode), deviceName: "Marie")
            #expect(second.accountId == first.accountId)
            #expect(try await Set(john.invitations().map(\.status)) == [.used, .cancelled])

            let notice = try #require(try await john.account().notices.first)
            #expect(notice.kind == .deviceJoined && notice.deviceId == second.deviceId)
            try await john.dismissNotice(notice.noticeId)
            #expect(try await john.account().notices == [])
            try await john.renameDevice(second.deviceId, to: "Marie’s iPad")
            #expect(try await Set(marie.devices().map(\.name)) == ["John", "Marie’s iPad"])

            #expect(try await john.revokeOtherDevices() == 1)
            #expect(try await describeOutcome(of: marie.account) == "signed out device_revoked")
            #expect(try await describeOutcome { try await john.revokeDevice(first.deviceId) } == "refused last_device")
            try await john.revokeDevice(first.deviceId, evenIfLast: true)
            #expect(try await describeOutcome(of: john.devices) == "signed out device_revoked")
        }
    }

    @Test func memberCallsSucceedAndErasureListsMissingConsent() async throws {
        try await Airmail.with { airmail in
            let john = try airmail.makeDeviceClient()
            let marie = try airmail.makeDeviceClient()
            let first = try await john.createAccount()
            let second = try await marie.redeemInvitation(john.createInvitation().code)
            let tablet = try await airmail.makeDeviceClient().redeemInvitation(
                marie.createInvitation(kind: .device).code)
            #expect(second.recoveryKey != nil && tablet.memberId == second.memberId)
            let renamed = try await marie.renameMember(second.memberId, to: "Marie")
            #expect(try await john.members().map(\.name) == [nil, "Marie"])
            do {
                _ = try await john.requestErasure()
                Issue.record("The erasure started without Marie's consent.")
            } catch AirmailError.refused(let problem) {
                #expect(problem.members == [renamed])
            }
            #expect(try await marie.renameMember(second.memberId, to: nil).name == nil)
            try await marie.removeMember(second.memberId)
            #expect(try await john.members().map(\.memberId) == [first.memberId])
            try await john.removeMember(first.memberId, evenIfLast: true)
            #expect(try await describeOutcome(of: john.members) == "signed out device_revoked")
        }
    }

    @Test func promoCodeExportAndErasureCallsSucceed() async throws {
        try await Airmail.with { airmail in
            let phone = try airmail.makeDeviceClient()
            let member = try await phone.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            let createdCodes = try await ada.runJSONCommand(
                "promo-code", "create", "--for", "30d", "--reason", "A fair", "--yes")
            let extended = try await phone.redeemPromoCode(PromoCode(createdCodes["codes"][0].string))
            #expect(extended.expiresAt?.seconds == member.subscription.expiresAt.map { $0.seconds + 30 * 86_400 })

            let found = try await ada.runJSONCommand("account", "find", phone.createSupportCode().code.text)
            #expect(found.text.contains(member.accountId.description))
            #expect(try await phone.exportAccount().records["devices"]?.count == 1)
            #expect(try await phone.requestErasure().effectiveAt == phone.account().erasureAt)
            try await phone.cancelErasure()
            #expect(try await phone.account().erasureAt == nil)
        }
    }

    @Test func appStorePurchaseIsVerifiedByServer() async throws {
        let store = ["BUNDLE_ID": "com.example.budget", "APP_ID": "1", "ONLINE_CHECKS": "false"]
        try await Airmail.with(.init(uniqueKeysWithValues: store.map { ("AIRMAIL_APP_STORE_\($0)", $1) })) { airmail in
            let phone = try ProxiedDevice(airmail)
            _ = try await phone.client.createAccount()
            let forged = try await describeOutcome {
                try await phone.client.submitAppStorePurchase("a.b.c", transfer: true)
            }
            #expect(forged == "refused purchase_invalid")
            phone.proxy.setActions(
                .success(#"{"subscription": {"state": "active", "access": "full", "will_renew": true}}"#))
            #expect(try await phone.client.submitAppStorePurchase("a.b.c").willRenew)
        }
    }

    @Test func googlePlayPurchaseExtendsSubscription() async throws {
        try await MockPlayServer.withServer { google in
            try await Airmail.with(google.settings) { airmail in
                let phone = try ProxiedDevice(airmail)
                let end = currentUnixTime() + 90 * 86400
                _ = try await phone.client.createAccount()
                let unknown = try await describeOutcome { try await phone.client.submitGooglePlayPurchase("unknown") }
                #expect(unknown == "refused purchase_invalid")
                let purchase = PlayPurchase(for: nil, currentUnixTime()..<end)
                await google.storePurchases([purchase])
                let subscription = try await phone.client.submitGooglePlayPurchase(purchase.token, productId: "monthly")
                #expect(subscription.willRenew && subscription.expiresAt?.seconds == end)
            }
        }
    }

    @Test func newDeviceRecoversAccountWithKeyAndFacts() async throws {
        try await Airmail.with(["AIRMAIL_FACT_ROUNDS": "10"]) { airmail in
            let oldDevice = try airmail.makeDeviceClient()
            let newDevice = try airmail.makeDeviceClient()
            let member = try await oldDevice.createAccount(deviceName: "Marie at home")
            try await airmail.makeSyncServerClient().setFacts(["envelopes_2": ["Holidays"]], of: member.accountId)
            _ = try await oldDevice.replaceRecoveryKey(current: nil)
            #expect(try await oldDevice.account().pendingKeyAt != nil)
            try await oldDevice.cancelPendingRecoveryKey()
            #expect(try await oldDevice.account().pendingKeyAt == nil)
            let key = try await oldDevice.replaceRecoveryKey(current: member.recoveryKey).recoveryKey

            let objectedTicket = try await newDevice.openRecovery(with: key)
            let ticket = try await newDevice.openRecovery(with: key)
            try await oldDevice.objectToRecovery(objectedTicket.caseId)
            try await oldDevice.consentToRecovery(ticket.caseId)
            #expect(try await oldDevice.account().openCases.filter(\.objected).map(\.caseId) == [objectedTicket.caseId])
            #expect(
                try await describeOutcome { try await newDevice.claimRecovery(ticket) } == "refused recovery_pending")

            let sam = try await airmail.createOperator("sam", as: "support")
            let id = ticket.caseId.description
            #expect(try await newDevice.recoveryStatus(ticket).kinds.contains("envelopes_2"))
            let answers = ["device_name": "marie at home", "envelopes_2": "holidays"]
            #expect(try await newDevice.answerRecovery(ticket, with: answers).passed)
            #expect(try await newDevice.recoveryStatus(ticket).status == .verified)
            try await sam.runJSONCommand("recovery", "approve", id, "--reason", "A call", "--yes")
            #expect(try await newDevice.claimRecovery(ticket).recoveryKey != nil)
            #expect(try await newDevice.account().accountId == member.accountId)
            #expect(try await describeOutcome(of: oldDevice.account) == "signed out device_revoked")
        }
    }

    @Test func mistypedCodeFailsWithoutRequest() async throws {
        try await Airmail.with { airmail in
            let phone = try ProxiedDevice(airmail)
            _ = try await phone.client.createAccount()
            let code = try await phone.client.createInvitation().code.text
            let mistypedCode = (code.first == "7" ? "8" : "7") + code.dropFirst()
            phone.proxy.setActions()
            #expect(
                try await describeOutcome { try await phone.client.redeemInvitation(InvitationCode(mistypedCode)) }
                    == "mistyped")
            #expect(
                try await describeOutcome { try await phone.client.redeemPromoCode(PromoCode(mistypedCode)) }
                    == "mistyped")
            #expect(
                try await describeOutcome { try await phone.client.openRecovery(with: RecoveryKey(code)) } == "mistyped"
            )
            #expect(phone.proxy.requests.isEmpty)
        }
    }

    @Test func customPromoCodeIsValidatedByServer() async throws {
        try await Airmail.with { airmail in
            let phone = try ProxiedDevice(airmail)
            let root = try await airmail.createOperator("root", as: "admin")
            _ = try await phone.client.createAccount()
            let enteredCode = PromoCode("podcast 30")
            #expect(try await describeOutcome { try await phone.client.redeemPromoCode(enteredCode) } == "mistyped")
            let customCode: JSON = ["code": "PODCAST30", "length": 86400, "reason": "Podcast"]
            try await root.http.post("/admin/v1/promo-codes", customCode).requireStatus(201)
            let before = try #require(try await phone.client.account().subscription.expiresAt)
            #expect(try await phone.client.redeemPromoCode(enteredCode).expiresAt?.seconds == before.seconds + 86400)
        }
    }

    @Test func tokenStoreErrorPreservesMembershipAndDoesNotSignOut() async throws {
        struct LockedKeychain: TokenStore, Error {
            func load() throws -> DeviceToken? { throw self }
            func save(_ token: DeviceToken) throws { throw self }
        }
        try await Airmail.with { airmail in
            let client = DeviceClient(
                url: try #require(URL(string: airmail.server.public.url)), tokens: LockedKeychain())
            await #expect(throws: LockedKeychain.self) { try await client.account() }
            do {
                _ = try await client.createAccount()
                Issue.record("The failure to save went unreported.")
            } catch AirmailError.tokenNotSaved(let membership, let cause) {
                #expect(try await airmail.server.validateToken(membership.deviceToken.text)["valid"] == true)
                #expect(!"\(AirmailError.tokenNotSaved(membership, cause: cause))".contains("amd_"))
            }
        }
    }
}
