import TestSupport
import Testing

@Suite struct FactTests {
    /// Returns whether `answer` is accepted for `kind`, by submitting it with the correct `created_month` answer.
    private func verifyAnswer(_ kind: String, _ answer: String, _ fixture: RecoveryFixture) async throws -> Bool {
        let month = try await fixture.airmail.database.executeSQL(
            "SELECT to_char(created_at AT TIME ZONE 'UTC', 'Month YYYY') FROM accounts")
        let id = try await fixture.openCase(as: fixture.admin)
        return try await fixture.verifyCase(id, ["created_month": month, kind: answer]).requireStatus(200)["passed"]
            == true
    }

    @Test func answersAreNormalizedBeforeComparison() async throws {
        try await RecoveryFixture.with { fixture throws in
            #expect(try await verifyAnswer("envelope_name", " CAFE!", fixture))
            #expect(try await !verifyAnswer("envelope_name", "caf", fixture))
            #expect(try await !verifyAnswer("device_name", "Holidays", fixture))
            #expect(try await !verifyAnswer("payee", "Holidays", fixture))
            #expect(try await !verifyAnswer("envelope_name", "", fixture))
        }
    }

    @Test func formerDeviceNamesMatchButModelNamesDoNot() async throws {
        try await RecoveryFixture.with { fixture in
            let tablet = try await fixture.adam.addDevice("Kitchen")
            try await tablet.http.patch("/v1/devices/\(tablet.id)", ["name": "iPad Air"]).requireStatus(200)
            try await tablet.revokeDevice(fixture.adam).requireStatus(204)
            #expect(try await verifyAnswer("device_name", "kitchen", fixture))
            #expect(try await verifyAnswer("device_name", "Adam's phone", fixture))
            #expect(try await !verifyAnswer("device_name", "iPad Air", fixture))
        }
    }

    @Test func replacedFactStaysValidFor180DaysDespiteLaterWrites() async throws {
        try await RecoveryFixture.with { fixture in
            for round in 0..<22 {
                try await fixture.registerFacts([
                    "envelope_name": .array((0..<10).map { .string("junk \(round) x \($0)") })
                ])
                .requireStatus(204)
            }
            #expect(try await fixture.airmail.database.executeSQL("SELECT count(*) FROM facts") == "200")
            #expect(try await !verifyAnswer("envelope_name", "junk 21 x 0", fixture))
            try await fixture.registerFacts(["envelope_name": ["Café"]])
            try await fixture.airmail.advanceClock("179d")
            #expect(try await verifyAnswer("envelope_name", "Holidays", fixture))
            try await fixture.airmail.advanceClock("1d")
            #expect(try await !verifyAnswer("envelope_name", "Holidays", fixture))
            #expect(try await verifyAnswer("envelope_name", "Café", fixture))
        }
    }

    @Test func hashRoundsIncreaseOnMatchAndNeverDecrease() async throws {
        try await RecoveryFixture.with { fixture in
            let serverWithMoreRounds = try await fixture.airmail.addServer(["AIRMAIL_FACT_ROUNDS": "50"])
            let staff = try await fixture.airmail.createOperator("tom", as: "support")
            let answers: JSON = ["answers": [["kind": "envelope_name", "answer": "holidays"]]]
            try await serverWithMoreRounds.internal.withBearerToken(staff.key).post(
                "/admin/v1/recoveries/\(fixture.openCase())/verify", answers
            )
            .requireStatus(200)
            #expect(try await verifyAnswer("envelope_name", "Holidays", fixture))
            try await fixture.registerFacts(["envelope_name": ["Holidays", "Café"]])
            #expect(
                try await fixture.airmail.database.executeSQL("SELECT rounds FROM facts ORDER BY rounds") == "10\n50")
        }
    }

    @Test func unchangedListWritesNothing() async throws {
        try await RecoveryFixture.with { fixture in
            let versionSQL = "SELECT xmin FROM fact_salts"
            let initialVersion = try await fixture.airmail.database.executeSQL(versionSQL)
            try await fixture.registerFacts(["envelope_name": ["CAFE", "holidays!", "Café"]]).requireStatus(204)
            #expect(try await fixture.airmail.database.executeSQL(versionSQL) == initialVersion)
        }
    }

    @Test func everyChangeToListIsApplied() async throws {
        try await RecoveryFixture.with { fixture in
            let lists: [(facts: JSON, currentKinds: String)] = [
                (["a": ["xy", "z"]], "a,a"), (["a": ["xyz"]], "a"), (["b": ["xyz"]], "b"), (["a": ["xy", "z"]], "a,a"),
                (["a": ["xy"], "b": ["z"]], "a,b"), ([:], ""),
            ]
            for list in lists {
                try await fixture.registerFacts(list.facts).requireStatus(204)
                let currentKinds = try await fixture.airmail.database.executeSQL(
                    "SELECT string_agg(kind, ',' ORDER BY kind) FROM facts WHERE replaced_at IS NULL")
                #expect(currentKinds == list.currentKinds)
            }
        }
    }

    @Test func listHashIsNeverWeakerThanFactHashes() async throws {
        try await RecoveryFixture.with { fixture in
            let hashSQL = "SELECT list_hash FROM fact_salts"
            let facts: JSON = ["envelope_name": ["Holidays", "Café"]]
            let weakHash = try await fixture.airmail.database.executeSQL(hashSQL)
            let serverWithMoreRounds = try await fixture.airmail.addServer(["AIRMAIL_FACT_ROUNDS": "50"])
            let staff = try await fixture.airmail.createOperator("tom", as: "support")
            let answers: JSON = ["answers": [["kind": "envelope_name", "answer": "holidays"]]]
            try await serverWithMoreRounds.internal.withBearerToken(staff.key)
                .post("/admin/v1/recoveries/\(fixture.openCase())/verify", answers).requireStatus(200)
            #expect(try await fixture.airmail.database.executeSQL(hashSQL) == "")

            try await fixture.registerFacts(facts).requireStatus(204)
            let strongHash = try await fixture.airmail.database.executeSQL(hashSQL)
            #expect(strongHash != weakHash && !strongHash.isEmpty)
        }
    }

    @Test func unchangedListIsRehashedWithMoreRounds() async throws {
        try await RecoveryFixture.with { fixture in
            let serverWithMoreRounds = try await fixture.airmail.addServer(["AIRMAIL_FACT_ROUNDS": "50"])
            try await fixture.registerFacts(["envelope_name": ["Holidays", "Café"]], on: serverWithMoreRounds)
            #expect(try await fixture.airmail.database.executeSQL("SELECT rounds FROM facts") == "50\n50")
        }
    }

    @Test func valueDiscardedAtLimitIsStoredOnceThereIsRoom() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.airmail.database.executeSQL(
                """
                INSERT INTO facts SELECT account_id, 'old', sha256(n::text::bytea), 10, now()
                FROM fact_salts, generate_series(1, 198) AS n
                """)
            let countSQL = "SELECT count(*) FROM facts WHERE kind = 'pet'"
            try await fixture.registerFacts(["pet": ["Rex"]]).requireStatus(204)
            #expect(try await fixture.airmail.database.executeSQL(countSQL) == "0")
            try await fixture.airmail.advanceClock("181d")
            try await fixture.registerFacts(["pet": ["Rex"]]).requireStatus(204)
            #expect(try await fixture.airmail.database.executeSQL(countSQL) == "1")
        }
    }

    @Test func factsOverLimitsAreRejectedAtomically() async throws {
        try await RecoveryFixture.with { fixture in
            let before = try await fixture.airmail.database.dumpData()
            let sixKinds = JSON.object(Dictionary(uniqueKeysWithValues: (1...6).map { ("kind_\($0)", ["x"]) }))
            let elevenValues: JSON = ["kind": .array((0...10).map { .string("\($0)") })]
            for facts in [sixKinds, elevenValues, ["device_name": ["x"]], ["Not a kind": ["x"]], ["kind": [1]], "text"]
            {
                #expect(try await fixture.registerFacts(facts).statusAndCode == "422 invalid_field")
            }
            let path = "/v1/accounts/00000000-0000-4000-8000-000000000000/facts"
            #expect(try await fixture.airmail.server.sync.put(path, ["facts": [:]]).status == 404)
            #expect(try await fixture.admin.put(path, ["facts": [:]]).status == 401)
            #expect(try await fixture.airmail.database.dumpData() == before)
        }
    }

    @Test func duplicateAnswerKindIsRejected() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openCase()
            let answers: JSON = [
                ["kind": "envelope_name", "answer": "Holidays"], ["kind": "envelope_name", "answer": "Café"],
            ]
            #expect(
                try await fixture.support.post("/admin/v1/recoveries/\(id)/verify", ["answers": answers]).status == 422)
            #expect(try await fixture.fetchCase(id)["attempts_left"] == 3)
        }
    }
}
