import TestSupport
import Testing

@Suite struct MonitoringTests {
    private func fetchMetrics(_ server: Server) async throws -> [String: String] {
        let lines = try await server.internal.get("/metrics").requireStatus(200).text.split(separator: "\n").filter {
            !$0.hasPrefix("#")
        }
        return Dictionary(
            uniqueKeysWithValues: lines.compactMap { $0.wholeMatch(of: /(.+) (\S+)/) }.map {
                (String($0.1), String($0.2))
            })
    }

    private func runDoctor(_ airmail: Airmail, _ environment: [String: String?] = [:]) async throws -> (
        status: Int32, [String: JSON]
    ) {
        let outcome = try await airmail.runCommand("doctor", "--json", environment: environment)
        return (
            outcome.status,
            Dictionary(try outcome.json["checks"].items.map { (try $0["name"].string, $0) }) { first, _ in first }
        )
    }

    @Test func requestMetricsUseRoutePatternLabels() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            for number in 1...3 {
                _ = try await (
                    adam.validateToken(), adam.http.delete("/v1/devices/wrong-\(number)"),
                    adam.http.get("/wrong-\(number)")
                )
            }
            let samples = try await fetchMetrics(airmail.server)
            for (route, status) in [("POST /v1/tokens/validate", 200), ("DELETE /v1/devices/{id}", 404), ("none", 404)]
            {
                #expect(samples[#"airmail_http_requests_total{route="\#(route)",status="\#(status)"}"#] == "3")
                #expect(samples[#"airmail_http_request_duration_seconds_bucket{route="\#(route)",le="+Inf"}"#] == "3")
            }
            #expect(!samples.keys.contains { $0.contains("wrong") })
            #expect(try await airmail.server.public.get("/metrics").status == 404)
        }
    }

    @Test func metricsAndDoctorReportHaltedSweepAndPendingPurges() async throws {
        try await Airmail.with(["AIRMAIL_SWEEP_EVERY": "0"]) { airmail in
            let adam = try await airmail.server.createAccount()
            #expect(try await runDoctor(airmail).1["sweep"]?["status"] == "warning")
            try await adam.http.post("/v1/account/erasure").requireStatus(202)
            try await airmail.advanceClock("14d")
            try await airmail.runCommand("sweep").requireSuccess()
            #expect(try await fetchMetrics(airmail.server)["airmail_sweep_halted"] == "0")
            let difference = try await fetchMetrics(airmail.server)["airmail_clock_difference_seconds"].flatMap {
                Int($0)
            }
            #expect(abs(difference ?? .max) <= 5, "The test clock's offset must not count as clock skew.")
            #expect(try await runDoctor(airmail).1["sweep"]?["status"] == "ok")
            try await airmail.advanceClock("2h")
            let overdueReport = try await runDoctor(airmail)
            #expect(overdueReport.status == 0 && overdueReport.1["sweep"]?["status"] == "warning")

            try await airmail.advanceClock("8d")
            let samples = try await self.fetchMetrics(airmail.server)
            let (status, checks) = try await runDoctor(airmail)
            #expect([samples["airmail_sweep_halted"], samples["airmail_purges_waiting"]] == ["1", "1"])
            for age in ["airmail_sweep_age_seconds", "airmail_purge_oldest_age_seconds"] {
                #expect(samples[age].flatMap { Int($0) }.map { $0 / 86400 } == 8)
            }
            #expect(status == 1 && checks["sweep"]?["status"] == "failed" && checks["purges"]?["status"] == "warning")
            try await airmail.server.sync.delete("/v1/purges/\(adam.accountID)").requireStatus(204)
            #expect(try await self.fetchMetrics(airmail.server)["airmail_purges_waiting"] == "0")

            try await airmail.server.sync.get("/v1/purges?consumer=us").requireStatus(200)
            #expect(try await self.fetchMetrics(airmail.server)["airmail_purges_waiting"] == "1")
            let consumers = try await airmail.runCommand("purge-consumer", "list", "--json").json["consumers"].items
            #expect(consumers.map { [$0["name"], $0["waiting"]] } == [["default", 0], ["us", 1]])
            for expectedResult in ["0", "1 not_found"] {
                #expect(
                    try await airmail.runCommand("purge-consumer", "forget", "us", "--json").statusAndCode
                        == expectedResult)
            }
            #expect(try await self.fetchMetrics(airmail.server)["airmail_purges_waiting"] == "0")
        }
    }

    @Test func sweepRunsWithoutProviderKeys() async throws {
        try await Airmail.with { airmail in
            let partialSettings = [
                "AIRMAIL_APP_STORE_BUNDLE_ID": "com.example.budget", "AIRMAIL_APP_STORE_KEY_ID": "A1",
            ]
            try await airmail.runCommand("sweep", environment: partialSettings).requireSuccess()
            #expect(try await runDoctor(airmail, partialSettings).1["settings"]?["status"] == "failed")
        }
    }

    @Test func doctorReportsMissedRenewalAndSuggestsFactRounds() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            try await airmail.database.executeSQL("UPDATE accounts SET will_renew = true")
            #expect(try await runDoctor(airmail).1["renewals"]?["status"] == "ok")
            try await airmail.advanceClock("18d")
            let checks = try await runDoctor(airmail, ["AIRMAIL_FACT_ROUNDS": "10", "AIRMAIL_GRASE": "1d"]).1
            #expect(try checks["renewals"]?["detail"].string.contains(adam.accountID) == true)
            #expect(try checks["facts"]?["detail"].string.contains(/AIRMAIL_FACT_ROUNDS=\d{6,}/) == true)
            #expect([checks["facts"]?["status"], checks["settings"]?["status"]] == ["warning", "warning"])
            let output = try await airmail.runCommand("doctor").stdout
            #expect(output.split(separator: "\n").allSatisfy { $0.count <= 80 } && output.contains("billing"))
        }
    }

    @Test func databaseOutageAndInvalidSettingAreReported() async throws {
        try await Airmail.with(dedicatedCluster: true) { airmail in
            let invalidSettingReport = try await runDoctor(airmail, ["AIRMAIL_TRIAL": "soon"])
            #expect(
                try invalidSettingReport.status == 1
                    && invalidSettingReport.1["settings"]?["detail"].string.contains("AIRMAIL_TRIAL") == true)
            try await runBlocking { airmail.database.cluster.stop() }
            #expect(try await fetchMetrics(airmail.server)["airmail_database_up"] == "0")
            let outageReport = try await runDoctor(airmail)
            #expect(outageReport.status == 1 && outageReport.1["database"]?["status"] == "failed")
        }
    }
}
