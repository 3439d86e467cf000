import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailService

@Suite struct RetentionTests {
    @Test func removalAndExportCoverEveryAccountTable() async throws {
        let tables = try await TestDatabase.withMigratedDatabase { database in
            try await database.executeSQL(
                """
                SELECT table_name::text FROM information_schema.columns
                WHERE table_schema = 'public' AND column_name LIKE '%account_id'
                UNION SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid = 'accounts'::regclass
                """)
        }
        let known = Set(AccountTable.all.map(\.name.description))
        let differing = Set(tables.split(separator: "\n").map(String.init)).symmetricDifference(known)
        #expect(differing.isEmpty, "AccountTable.all must define removal and export for each table in `differing`.")
    }

    @Test func expiredRowsAreDeletedExactlyAtRetentionLimit() async throws {
        try await ServiceFixture.with({
            $0.isRateLimitingEnabled = true
            $0.trial = .days(1000)
        }) { fixture in
            let adam = try await fixture.createCustomer()
            let retryKey = try IdempotencyKey(String(repeating: "k", count: 22), request: [])
            let retried = DeviceCall(
                token: adam.membership.deviceToken, call: PublicCall(network: [], idempotencyKey: retryKey))
            _ = try await fixture.service.invitations.createInvitation(as: retried, NewInvitation(expiresIn: 86400))
            _ = try await fixture.service.supportCodes.issueCode(as: adam.call)
            try await adam.openCase()
            let key = try await fixture.service.serviceKeys.createKey(named: "sync")
            for value in ["Holidays", "Rent"] {
                _ = try await fixture.service.facts.replaceFacts(
                    for: key, of: adam.id, with: FactList(facts: ["name": [value]]))
            }
            // The three rate counters come from the account creation and the device's two changes.
            let steps = [
                (day(0, plus: 3600), ["rate_counters": 3]), (day(1), ["saved_replies": 1, "support_codes": 1]),
                (day(91), ["invitations": 1]), (day(104), ["recovery_cases": 1]),
                (day(180), ["facts": 1, "notices": 1]),
            ]
            for (time, cleared) in steps {
                #expect(try await fixture.runSweep(at: time - TimeSpan(seconds: 1)).deletedRowCounts == [:])
                #expect(try await fixture.runSweep(at: time).deletedRowCounts == cleared)
            }
            #expect(try await fixture.countRows("facts") == 1)
        }
    }

    @Test func replacedKeyIsDeletedAfter180DaysUnlessSuccessorIsPaused() async throws {
        try await ServiceFixture.with({ $0.trial = .days(1000) }) { fixture in
            let adam = try await fixture.createCustomer()
            let betty = try await fixture.createCustomer()
            var key = adam.membership.recoveryKey
            for time in [day(0), day(0), day(10)] {
                fixture.setClock(time)
                key = try await fixture.service.recoveryKeys.replaceKey(as: adam.call, KeyReplacement(recoveryKey: key))
                    .recoveryKey
            }
            _ = try await fixture.service.recoveryKeys.replaceKey(as: betty.call, KeyReplacement())
            try await fixture.runAsAdmin(on: betty.id) { try await $0.accounts.freezeAccount(as: $1) }
            for (time, remainingCount) in [
                (day(180, plus: -1), 4), (day(180), 2), (day(190, plus: -1), 2), (day(500), 1),
            ] {
                try await fixture.runSweep(at: time)
                #expect(try await fixture.countRows("recovery_keys WHERE account_id = '\(adam.id)'") == remainingCount)
            }
            try await adam.openCase(with: key)
            #expect(try await betty.fetchNoticeKinds() == [.recoveryKeyPending])
            try await betty.openCase()
        }
    }
}
