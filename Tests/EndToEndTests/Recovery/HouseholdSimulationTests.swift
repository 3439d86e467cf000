import TestSupport
import Testing

/// Two members, a former member, a thief and operators perform random actions, before and after a database restore.
///
/// The invariants are: no removed member gets in without an admin, plain support's approval evicts nobody, a kept key
/// opens a case unless an admin retired it, and a passkey signs in exactly until its device is revoked or its member is
/// removed or recovered.
struct HouseholdSimulationTests {
    @Test func invariantsHoldBeforeAndAfterRestore() async throws {
        let simulations = try await runConcurrently(4) { try await runSimulation(seed: UInt64($0 + 1)) }
        // One seed may miss a way into the account, but the seeds together must cover each one.
        #expect(simulations.contains { $0.claimCountWithoutAdmin > 0 && $0.claimCountOfRemovedMembers > 0 })
        #expect(simulations.contains { $0.signInStatuses == [201, 401] })
    }

    private func runSimulation(seed: UInt64) async throws -> HouseholdSimulation {
        var finishedSimulation: HouseholdSimulation?
        let settings = ["AIRMAIL_RATE_LIMITS": "off", "AIRMAIL_SELF_RECOVERY": "1d"]
        try await RecoveryFixture.with(settings.merging(TestAuthenticator.settings) { $1 }) { fixture in
            var simulation = try await HouseholdSimulation(fixture, seed: seed)
            try await simulation.performRandomActions(count: 90)
            let backup = simulation.model
            try await fixture.backUpAndRestore(syncingClock: true) {
                try await simulation.performRandomActions(count: 80)
                try await simulation.checkKeysOpenCases()
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                simulation.server = server
                simulation.runCommand = run
                simulation.model.discardChanges(since: backup)
                try await simulation.checkAccess()
                try await simulation.checkKeysOpenCases()
                try await simulation.performRandomActions(count: 90)
                try await simulation.checkKeysOpenCases()
            }
            finishedSimulation = simulation
        }
        return try #require(finishedSimulation)
    }
}

/// To add a way into an account, add its steps to `Action` and pass the resulting device to `recordAdmission`.
private struct HouseholdSimulation {
    enum Action: CaseIterable {
        case addOwnDevice, inviteMember, revokeDevice, removeMember, revokeOthers, replaceKey, requestKey
        case stealDevice, copyKey
        case registerCredential, deleteCredential, signOut, signIn
        case openCase, object, approveAsSupport, approveAsAdmin, claim, retireKey, advanceClock

        var weight: Int {
            switch self {
            case .openCase, .approveAsSupport, .claim, .registerCredential: 6
            case .advanceClock, .approveAsAdmin, .addOwnDevice, .inviteMember, .signIn: 3
            default: 1
            }
        }
    }

    /// The credentials that one person has obtained, including invalid ones.
    struct Person {
        var devices: [Device] = []
        var keys: [(secret: String, memberID: String)] = []
        var credentials: [TestCredential] = []
    }

    struct Case {
        let id: String
        let claimToken: String
        let memberID: String
        let personIndex: Int
        var isApprovedByAdmin = false
        var revokesOthers = false
    }

    private static let thiefIndex = 3
    private static let deviceLimit = 10
    private static let maxElapsedDays = 170

    let fixture: RecoveryFixture
    let supportKey: String
    let adminKey: String
    let authenticator: TestAuthenticator
    var server: Server
    var runCommand: @Sendable ([String]) async throws -> Program.ProgramResult
    var random: SeededRandom
    var model = HouseholdModel()
    var people = [Person](repeating: Person(), count: 4)
    var cases: [Case] = []
    var elapsedDays = 0
    var claimCountWithoutAdmin = 0
    var claimCountOfRemovedMembers = 0
    var signInStatuses: Set<Int> = []

    init(_ fixture: RecoveryFixture, seed: UInt64) async throws {
        self.fixture = fixture
        authenticator = try await TestAuthenticator()
        supportKey = try await fixture.airmail.createOperator("maria", as: "support").key
        adminKey = try await fixture.airmail.createOperator("omar", as: "admin").key
        server = fixture.airmail.server
        runCommand = { try await fixture.airmail.startCommand($0).waitForExit() }
        random = SeededRandom(seed: seed)
        let formerMember = try await fixture.adam.addDevice("Former member")
        for (index, device) in try await [fixture.adam, fixture.adam.addDevice("Betty"), formerMember].enumerated() {
            recordJoin(of: device, by: index)
        }
        try await fixture.adam.revokeDevice(formerMember).requireStatus(204)
        model.revokeDevice(formerMember, by: fixture.adam)
    }

    mutating func performRandomActions(count: Int) async throws {
        let actions = Action.allCases.flatMap { repeatElement($0, count: $0.weight) }
        for _ in 0..<count {
            try await performAction(
                #require(actions.randomElement(using: &random)), by: Int.random(in: people.indices, using: &random))
        }
        try await checkAccess()
    }

    /// Checks that exactly the model's devices and credentials are valid, and that no removed member is listed.
    func checkAccess() async throws {
        let expectedIDs = Set(model.devices.map(\.id))
        for device in people.flatMap(\.devices) {
            #expect(try await server.validateToken(device.token)["valid"] == .bool(expectedIDs.contains(device.id)))
        }
        #expect(try await fetchCurrentMemberIDs().allSatisfy { !model[$0].isRemoved })
        let liveIDs = model.credentials.map(\.id)
        for credential in people.flatMap(\.credentials) where !liveIDs.contains(credential.passkeyID) {
            try await expectSignInRejected(with: credential, on: server)
        }
        guard let viewer = try model.devices.first?.withServer(server) else { return }
        #expect(try await Set(viewer.fetchPasskeys().map { try $0["passkey_id"].string }) == Set(liveIDs))
        let listedIDs = try await Set(viewer.fetchDevices().map { try $0["device_id"].string })
        #expect(listedIDs == expectedIDs.union(model.credentials.map(\.tiedTo)))
    }

    /// Opens a case with every kept key, and checks that plain support cannot approve a removed member's case.
    func checkKeysOpenCases() async throws {
        for member in model.members {
            for key in member.keys {
                let opened = try await postAsOperator(adminKey, "recoveries", ["recovery_key": .string(key)])
                    .requireStatus(201)
                #expect(opened["member_id"] == .string(member.id) && (opened["contested"] == true || !member.isRemoved))
                try await postAsOperator(adminKey, "recoveries/\(opened["case_id"].string)/deny").requireStatus(200)
            }
        }
    }

    private mutating func performAction(_ action: Action, by personIndex: Int) async throws {
        switch action {
        case .registerCredential, .deleteCredential, .signOut,
            .addOwnDevice, .inviteMember, .revokeDevice, .removeMember, .revokeOthers, .replaceKey, .requestKey,
            .object:
            let activeIDs = model.devices.map(\.id)
            let devices = people[personIndex].devices.filter { activeIDs.contains($0.id) }
            guard let device = devices.randomElement(using: &random) else { return }
            try await performDeviceAction(action, on: device.withServer(server), by: personIndex)
        case .stealDevice:
            people[Self.thiefIndex].devices += people[personIndex].devices.suffix(1)
        case .copyKey:
            people[Self.thiefIndex].keys += people[personIndex].keys.suffix(1)
        case .signIn: try await signIn(by: personIndex)
        case .openCase: try await openCase(by: personIndex)
        case .approveAsSupport, .approveAsAdmin: try await approveCase(asAdmin: action == .approveAsAdmin)
        case .claim: try await claimCase()
        case .retireKey:
            let member = try #require(model.members.randomElement(using: &random))
            if try await isAccepted(postAsOperator(adminKey, "members/\(member.id)/retire-key")) {
                model[member.id].keys = []
            }
        case .advanceClock:
            let dayCount = Int.random(in: 2...9, using: &random)
            guard elapsedDays + dayCount <= Self.maxElapsedDays else { return }
            elapsedDays += dayCount
            try await runCommand(["clock", "advance", "\(dayCount)d"]).requireSuccess()
        }
    }

    private mutating func performDeviceAction(_ action: Action, on device: Device, by personIndex: Int) async throws {
        let listedIDs = model.devices.map(\.id) + model.credentials.map(\.tiedTo)
        let listedDevices = people.flatMap(\.devices).filter { listedIDs.contains($0.id) }
        let target = try #require(listedDevices.randomElement(using: &random))
        switch action {
        case .registerCredential:
            let isRestoreKey = Int.random(in: 0..<3, using: &random) == 0
            let credential = try await authenticator.registerCredential(
                on: device, kind: isRestoreKey ? "restore_key" : "passkey")
            people[personIndex].credentials.append(credential)
            model[device.memberID].credentials.removeAll { isRestoreKey && $0.isRestoreKey && $0.tiedTo == device.id }
            model[device.memberID].credentials.append(
                .init(id: credential.passkeyID, isRestoreKey: isRestoreKey, registeredBy: device.id, tiedTo: device.id))
        case .deleteCredential:
            guard let id = model[target.memberID].credentials.first?.id else { return }
            try await device.http.delete("/v1/passkeys/\(id)").requireStatus(204)
            model[target.memberID].credentials.removeFirst()
        case .signOut:
            if try await isAccepted(device.revokeDevice(device)) { model.signOutDevice(device) }
        case .addOwnDevice, .inviteMember:
            let invitation = try await device.http
                .post("/v1/invitations", ["kind": action == .addOwnDevice ? "device" : "member"]).requireStatus(201)
            let response = try await server.redeemInvitation(invitation["code"].string)
            if try isAccepted(response) { recordJoin(of: try Device(response.json, on: server), by: personIndex) }
        case .revokeDevice:
            if try await isAccepted(device.revokeDevice(target)) { model.revokeDevice(target, by: device) }
        case .removeMember:
            guard try await isAccepted(device.removeMember(target)) else { return }
            model.removeMembers { $0 == target.memberID }
        case .revokeOthers:
            try await device.http.post("/v1/devices/revoke-others").requireStatus(200)
            model.removeMembers { $0 != device.memberID }
            model[device.memberID].devices = [device]
            model[device.memberID].credentials.removeAll { $0.tiedTo != device.id }
        case .replaceKey, .requestKey:
            let currentKey = people[personIndex].keys.last { $0.memberID == device.memberID }?.secret
            let providedKey = action == .replaceKey ? currentKey : nil
            let response = try await fixture.replaceRecoveryKey(with: providedKey, by: device)
            guard try isAccepted(response) else { return }
            let key = try response["recovery_key"].string
            people[personIndex].keys.append((key, device.memberID))
            // A pending key can be cancelled, so it is not required to open a case.
            if providedKey != nil { model[device.memberID].keys.append(key) }
        default:
            guard let recovery = cases.last else { return }
            _ = try await isAccepted(device.http.post("/v1/recoveries/\(recovery.id)/object"))
        }
    }

    private mutating func signIn(by personIndex: Int) async throws {
        guard let credential = people[personIndex].credentials.suffix(3).randomElement(using: &random) else { return }
        let owner = model.members.first { $0.credentials.contains { $0.id == credential.passkeyID } }
        let response = try await credential.requestSignIn(on: server).requireStatus(owner == nil ? 401 : 201)
        signInStatuses.insert(response.status)
        guard let owner, let index = owner.credentials.firstIndex(where: { $0.id == credential.passkeyID }) else {
            return
        }
        let device = try Device(response.json, on: server)
        #expect(device.memberID == owner.id && !owner.isRemoved)
        model[owner.id].credentials[index].tiedTo = device.id
        if owner.credentials[index].isRestoreKey { model[owner.id].credentials.remove(at: index) }
        if model.devices.count >= Self.deviceLimit, !owner.devices.isEmpty {
            let signedInIDs = try await device.fetchDevices().filter { $0["signed_out"] == false }.map {
                $0["device_id"]
            }
            model.signOutDevice(try #require(owner.devices.first { !signedInIDs.contains(.string($0.id)) }))
        }
        recordJoin(of: device, by: personIndex)
    }

    /// Opens a case in the app and submits correct answers, which every person knows.
    private mutating func openCase(by personIndex: Int) async throws {
        guard let key = people[personIndex].keys.suffix(2).randomElement(using: &random) else { return }
        let ticket = try await server.public.post("/v1/recoveries", ["recovery_key": .string(key.secret)])
        #expect(ticket.status != 404 || !model[key.memberID].keys.contains(key.secret))
        guard try isAccepted(ticket) else { return }
        let recovery = try Case(
            id: ticket["case_id"].string, claimToken: ticket["claim_token"].string, memberID: key.memberID,
            personIndex: personIndex)
        cases.append(recovery)
        let answers = RecoveryFixture.correctAnswers.map { ["kind": .string($0), "answer": .string($1)] as JSON }
        let result = try await server.public.withBearerToken(recovery.claimToken)
            .post("/v1/recoveries/\(recovery.id)/answers", ["answers": .array(answers)])
        #expect(result["passed"] == true)
    }

    private mutating func approveCase(asAdmin isAdmin: Bool) async throws {
        guard let index = cases.indices.suffix(3).randomElement(using: &random) else { return }
        let revokesOthers = Int.random(in: 0..<4, using: &random) == 0
        let response = try await postAsOperator(
            isAdmin ? adminKey : supportKey, "recoveries/\(cases[index].id)/approve",
            ["revoke_others": revokesOthers || isAdmin ? .bool(revokesOthers) : .null])
        guard try isAccepted(response) else { return }
        cases[index].isApprovedByAdmin = isAdmin
        cases[index].revokesOthers = isAdmin && revokesOthers
    }

    private mutating func claimCase() async throws {
        for recovery in cases.suffix(3).shuffled(using: &random) {
            let otherMemberIDs = try await fetchCurrentMemberIDs().subtracting([recovery.memberID])
            let response = try await server.public.withBearerToken(recovery.claimToken)
                .post("/v1/recoveries/\(recovery.id)/claim")
            guard try isAccepted(response) else { continue }
            cases.removeAll { $0.memberID == recovery.memberID }
            let previousKeys = model[recovery.memberID].keys
            try await recordAdmission(of: Device(response.json, on: server), through: recovery, keeping: otherMemberIDs)
            guard Int.random(in: 0..<5, using: &random) == 0 else { return }
            try await postAsOperator(adminKey, "recoveries/\(recovery.id)/undo").requireStatus(200)
            model.removeMembers { $0 == recovery.memberID }
            model[recovery.memberID].keys = previousKeys
            return try await checkAccess()
        }
    }

    /// Checks the invariants for a device that entered the account without an invitation.
    private mutating func recordAdmission(
        of device: Device, through recovery: Case, keeping otherMemberIDs: Set<String>
    )
        async throws
    {
        #expect(device.memberID == recovery.memberID)
        #expect(recovery.isApprovedByAdmin || !model[recovery.memberID].isRemoved)
        if !recovery.isApprovedByAdmin { claimCountWithoutAdmin += 1 }
        if model[recovery.memberID].isRemoved { claimCountOfRemovedMembers += 1 }
        if recovery.revokesOthers { model.removeMembers { $0 != recovery.memberID } }
        let expectedMemberIDs = (recovery.revokesOthers ? [] : otherMemberIDs).union([recovery.memberID])
        #expect(try await fetchCurrentMemberIDs() == expectedMemberIDs)
        model[recovery.memberID] = HouseholdModel.Member(id: recovery.memberID)
        recordJoin(of: device, by: recovery.personIndex)
        try await checkAccess()
    }

    private mutating func recordJoin(of device: Device, by personIndex: Int) {
        people[personIndex].devices.append(device)
        model[device.memberID].devices.append(device)
        guard let key = try? device.recoveryKey else { return }
        people[personIndex].keys.append((key, device.memberID))
        model[device.memberID].keys.append(key)
    }

    private func fetchCurrentMemberIDs() async throws -> Set<String> {
        let account = try await server.internal.withBearerToken(adminKey)
            .get("/admin/v1/accounts/\(fixture.adam.accountID)").requireStatus(200)
        return Set(
            try account["members"].items.filter { (try? $0["removed_at"].int) == nil }.map {
                try $0["member_id"].string
            })
    }

    private func postAsOperator(_ key: String, _ path: String, _ body: JSON = [:]) async throws -> TestResponse {
        try await server.internal.withBearerToken(key).post("/admin/v1/\(path)", body.with(["reason": "a call"]))
    }

    /// Returns false if a business rule rejected the request. Throws for any other error response.
    private func isAccepted(_ response: TestResponse) throws -> Bool {
        if [401, 403, 404, 409, 410, 429].contains(response.status) { return false }
        guard response.status < 300 else { throw TestSupportError("Unexpected response: \(response.statusAndCode)") }
        return true
    }
}
