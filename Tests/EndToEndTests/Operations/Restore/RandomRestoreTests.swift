import TestSupport
import Testing

/// Runs random customer and support actions, with a backup taken at a random step.
struct RandomRestoreTests {
    private struct AccountState {
        var devices: [Device]
        var keys: [String]
        var cases: [String] = []
        /// Whether a recovery completed after the backup.
        var wasRecoveredAfterBackup = false
    }

    private struct RandomHistory {
        let fixture: RecoveryFixture
        var random: SeededRandom
        var accounts: [AccountState] = []

        mutating func addAccount() async throws {
            let firstDevice = try await fixture.airmail.server.createAccount("Adam’s Phone")
            try await fixture.airmail.server.sync
                .put("/v1/accounts/\(firstDevice.accountID)/facts", ["facts": ["envelope_name": ["Holidays"]]])
                .requireStatus(204)
            let devices = [firstDevice, try await firstDevice.addDevice("Betty")]
            accounts.append(AccountState(devices: devices, keys: try devices.map { try $0.recoveryKey }))
        }

        /// Performs one random action. Rejected requests, such as those of a revoked device, are expected and ignored.
        mutating func performRandomAction() async throws {
            let index = Int.random(in: accounts.indices, using: &random)
            var account = accounts[index]
            defer { accounts[index] = account }
            let device = try #require(account.devices.suffix(3).randomElement(using: &random))
            let other = try #require(account.devices.randomElement(using: &random))
            let key = try #require(account.keys.suffix(2).randomElement(using: &random))
            switch Int.random(in: 0..<17, using: &random) {
            case let actionIndex where actionIndex <= 1:
                let invitation = try await device.http.post(
                    "/v1/invitations", ["kind": actionIndex == 0 ? "member" : "device"])
                guard try isAccepted(invitation, status: 201) else { return }
                let response = try await fixture.airmail.server.redeemInvitation(invitation["code"].string)
                if try isAccepted(response, status: 201) {
                    account.devices.append(try Device(response.json, on: fixture.airmail.server))
                    if actionIndex == 0 { account.keys.append(try response["recovery_key"].string) }
                }
            case 2, 3:
                try await isAccepted(device.revokeDevice(other), status: 204)
            case let actionIndex where (4...7).contains(actionIndex):
                let response = try await fixture.replaceRecoveryKey(with: actionIndex == 4 ? key : nil, by: device)
                if try isAccepted(response, status: 200) { account.keys.append(try response["recovery_key"].string) }
            case 8:
                try await isAccepted(device.http.delete("/v1/recovery-key/pending"), status: 204)
            case let actionIndex where (9...11).contains(actionIndex):
                let step = actionIndex == 9 ? "freeze" : "unfreeze"
                try await fixture.admin.post("/admin/v1/accounts/\(device.accountID)/\(step)", ["reason": "a call"])
                    .requireStatus(200)
            case 12:
                try await recoverAccount(&account, with: key)
            case 13:
                guard let id = account.cases.last else { return }
                try await isAccepted(fixture.decideCase("undo", id, as: fixture.admin), status: 200)
            default:
                let days = [3, 16, 31, 100][Int.random(in: 0..<4, using: &random)]
                try await fixture.airmail.database.executeSQL(
                    "UPDATE installation SET clock_offset = clock_offset + \(days * 86400)")
            }
        }

        /// Returns false if a business rule rejected the request. Throws for any other response without `status`.
        @discardableResult
        private func isAccepted(_ response: TestResponse, status: Int) throws -> Bool {
            if [401, 403, 404, 409, 410].contains(response.status) { return false }
            try response.requireStatus(status)
            return true
        }

        private mutating func recoverAccount(_ account: inout AccountState, with recoveryKey: String) async throws {
            let opened = try await fixture.requestOpenCase(recoveryKey, as: fixture.admin)
            guard try isAccepted(opened, status: 201) else { return }
            let id = try opened["case_id"].string
            try await isAccepted(fixture.verifyCase(id), status: 200)
            let approval = try await fixture.decideCase("approve", id, as: fixture.admin, "waive_wait")
            guard try isAccepted(approval, status: 200) else { return }
            let device = try await fixture.redeemApproval(approval)
            account.devices.append(device)
            account.keys.append(try device.registration["recovery_key"].string)
            account.cases.append(id)
            account.wasRecoveredAfterBackup = true
        }
    }

    @Test(arguments: [1, 2, 3, 4] as [UInt64])
    func restoredDatabaseRejectsCredentialsThatLiveDatabaseRejects(seed: UInt64) async throws {
        try await RecoveryFixture.with(["AIRMAIL_RATE_LIMITS": "off"]) { fixture in
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            var history = RandomHistory(fixture: fixture, random: SeededRandom(seed: seed))
            for _ in 1...5 { try await history.addAccount() }
            let backupStepIndex = Int.random(in: 20..<70, using: &history.random)
            for _ in 0..<backupStepIndex { try await history.performRandomAction() }
            for index in history.accounts.indices { history.accounts[index].wasRecoveredAfterBackup = false }
            let backedUp = history.accounts
            try await fixture.backUpAndRestore(syncingClock: true) {
                for _ in backupStepIndex..<90 { try await history.performRandomAction() }
            } check: { server, run, feed in
                let report = try await run(["restore", "finish", "--events", feed]).requireSuccess().json
                #expect(try report["revoked"].int + report["keys_changed"].int + report["safeguards"].int > 0)
                let secondReport = try await run(["restore", "finish", "--events", feed]).requireSuccess().json
                #expect(
                    [secondReport["revoked"], secondReport["keys_changed"], secondReport["safeguards"]] == [0, 0, 0])
                for (account, accountAtBackup) in zip(history.accounts, backedUp) {
                    for (position, device) in account.devices.enumerated() {
                        let live = try await device.validateToken()
                        let restored = try await server.validateToken(device.token)
                        if live["valid"] != true {
                            #expect(restored["valid"] == false)
                        } else if position < accountAtBackup.devices.count {
                            #expect(restored["valid"] == true || restored["reason"] == "frozen")
                        }
                    }
                    for (position, key) in account.keys.enumerated() {
                        let live = try await fixture.fetchKeyStatus(of: key, on: fixture.airmail.server, as: admin)
                        let restored = try await fixture.fetchKeyStatus(of: key, on: server, as: admin)
                        if position >= accountAtBackup.keys.count {
                            #expect(restored == .rejected)
                        } else if live == .rejected, account.wasRecoveredAfterBackup {
                            // The restore loses the recovery's device and key, so an earlier key stays usable with
                            // admin approval.
                            #expect(restored <= .replaced, "key \(position) of \(account.devices[0].accountID)")
                        } else {
                            #expect(restored == live, "key \(position) of \(account.devices[0].accountID)")
                        }
                    }
                }
            }
        }
    }
}
