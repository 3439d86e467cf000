import Foundation
import TestSupport
import Testing

/// Sends text that is expensive to normalize or segment, and compares the server's CPU time with that for plain text.
@Suite struct UnicodeCostTests {
    private static let placeholder = "@TEXT@"
    private static let markPair = "\u{301}\u{316}"
    /// A run of combining marks that stays within the header size limit even when percent-encoded.
    private static let shortMarkRun = "a" + String(repeating: markPair, count: 600)
    private static let worstCaseUnits = [
        "a" + String(repeating: markPair, count: 256),  // The longest runs that are accepted.
        String(repeating: markPair, count: 200) + "\u{200B}",  // Runs that merge if the separator is stripped.
        "\u{F73}", "\u{344}\u{316}", "\u{FF9E}\u{301}",  // Scalars that decompose into marks.
        "\u{1F1E9}", "\u{1F469}\u{200D}", "\u{1100}", "\u{915}\u{94D}",  // Flags and unbounded grapheme clusters.
        "\u{FDFA}",  // The longest compatibility decomposition.
    ]

    private struct Operation {
        let method: String
        let path: String
        let definition: JSON
    }

    /// Returns every operation in the OpenAPI document, excluding the admin API.
    private func listOperations() throws -> [Operation] {
        try Contract.current.get().document["paths"].fields.filter { !$0.key.hasPrefix("/admin") }.flatMap {
            path, item in
            item.fields.map { Operation(method: $0.key.uppercased(), path: path, definition: $0.value) }
        }.sorted { ($0.path, $0.method) < ($1.path, $1.method) }
    }

    /// Returns a sample value that matches `schema`, and one variant per key or string that `placeholder` can replace.
    private func makeBodies(for schema: JSON, in document: JSON) -> (sample: JSON, variants: [JSON]) {
        if case .string(let reference) = schema["$ref"] {
            let target = reference.split(separator: "/").dropFirst().reduce(document) { $0[String($1)] }
            return makeBodies(for: target, in: document)
        }
        if schema["items"] != .missing {
            let item = makeBodies(for: schema["items"], in: document)
            return ([item.sample], item.variants.map { [$0] })
        }
        let types = schema["type"].asArray
        if types.contains("integer") { return (3600, []) }
        if types.contains("boolean") { return (false, []) }
        guard types.contains("object") else { return ("device_name", [.string(Self.placeholder)]) }
        var properties = schema["properties"] == .missing ? [:] : schema["properties"].fields
        if case .object(let valueSchema) = schema["additionalProperties"], !valueSchema.isEmpty {
            properties["envelope_name"] = schema["additionalProperties"]
        }
        let members = properties.mapValues { makeBodies(for: $0, in: document) }
        let sample = members.mapValues(\.sample)
        var replacements: [(String, JSON)] = [(Self.placeholder, [])]
        for (name, member) in members.sorted(by: { $0.key < $1.key }) {
            replacements += member.variants.map { (name, $0) }
        }
        return (.object(sample), replacements.map { .object(sample.merging([$0.0: $0.1]) { $1 }) })
    }

    private func measureCPUTime(of server: Server, during body: () async throws -> Void) async throws -> Duration {
        var clock = clockid_t()
        let errorCode = clock_getcpuclockid(server.program.id, &clock)
        try #require(errorCode == 0)
        func readClock() -> Duration {
            var time = timespec()
            clock_gettime(clock, &time)
            return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
        }
        let start = readClock()
        try await body()
        return readClock() - start
    }

    /// Repeats `unit` to 120 KB. At that size, normalizing a single run of combining marks takes over a second.
    private func makeText(repeating unit: String) -> String {
        "a" + String(repeating: unit, count: 120_000 / unit.utf8.count)
    }

    private func withAllProviders(_ body: (Airmail) async throws -> Void) async throws {
        try await MockPlayServer.withServer { google in
            let settings = ["AIRMAIL_STRIPE_WEBHOOK_SECRET": "whsec_test", "AIRMAIL_FACT_ROUNDS": "10"]
            try await AppStoreFixture.with(otherSettings: settings.merging(google.settings) { $1 }) {
                try await body($0.airmail)
            }
        }
    }

    @Test func worstCaseTextInAnyBodyPositionCostsAboutAsMuchAsPlainText() async throws {
        try await withAllProviders { airmail in
            let server = airmail.server
            let device = try await server.createAccount()
            let recovery = try await server.public.post(
                "/v1/recoveries", ["recovery_key": device.registration["recovery_key"]]
            )
            .requireStatus(201)
            let ids = [
                "accounts": device.accountID, "devices": device.id, "recoveries": try recovery["case_id"].string,
            ]
            let clients = [
                "deviceToken": device.http, "serviceKey": server.sync,
                "claimToken": server.public.withBearerToken(try recovery["claim_token"].string),
            ]
            let document = try Contract.current.get().document
            var random = SeededRandom(seed: 1)
            var positionCount = 0
            for operation in try listOperations() {
                let schema = operation.definition["requestBody"]["content"]["application/json"]["schema"]
                guard schema != .missing else { continue }
                let securitySchemes = operation.definition["security"][0]
                let client = clients.first { securitySchemes[$0.key] != .missing }?.value ?? server.public
                let resource = String(operation.path.split(separator: "/")[1])
                let path = operation.path.replacingOccurrences(of: "{id}", with: ids[resource] ?? "")
                for template in makeBodies(for: schema, in: document).variants.map(\.text) {
                    positionCount += 1
                    func measureRequest(repeating unit: String) async throws -> Duration {
                        let body = template.components(separatedBy: Self.placeholder).joined(
                            separator: makeText(repeating: unit))
                        return try await measureCPUTime(of: server) {
                            let response = try await client.send(operation.method, path, bytes: body.utf8)
                            #expect(response.status < 500 && response.status != 413, "\(operation.path) \(template)")
                        }
                    }
                    let budget = try await measureRequest(repeating: "é") * 4 + .milliseconds(250)
                    for unit in [Self.markPair] + Self.worstCaseUnits.shuffled(using: &random).prefix(3) {
                        let cost = try await measureRequest(repeating: unit)
                        let scalars = unit.unicodeScalars.prefix(3).map { String($0.value, radix: 16) }
                        #expect(cost < budget, "\(operation.path) \(template) \(scalars)")
                    }
                }
            }
            #expect(positionCount > 30)
        }
    }

    @Test func longMarkRunsAreRejectedInEveryPathQueryAndHeader() async throws {
        try await Airmail.with { airmail in
            let client = airmail.server.public
            let encoded = try #require(Self.shortMarkRun.addingPercentEncoding(withAllowedCharacters: CharacterSet()))
            for operation in try listOperations() {
                let path = operation.path.replacingOccurrences(of: "{id}", with: UUID().uuidString)
                var requests = [
                    (client, "\(path)?\(encoded)=1"), (client, "\(path)?after=\(encoded)"),
                    (client.withBearerToken(Self.shortMarkRun), path),
                    (client.withHeader("Idempotency-Key", Self.shortMarkRun), path),
                ]
                if path != operation.path {
                    requests.append((client, operation.path.replacingOccurrences(of: "{id}", with: encoded)))
                }
                for (sender, target) in requests {
                    let response = try await sender.send(operation.method, target)
                    #expect(response.status == 400 && response.text.contains("combining marks"), "\(operation.path)")
                }
            }
        }
    }

    @Test func longMarkRunsAreRejectedInAdminBodiesAndConsoleForms() async throws {
        try await Airmail.with { airmail in
            let device = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("root", as: "admin")
            let path = "accounts/\(device.accountID)/freeze"
            let response = try await admin.http.post("/admin/v1/\(path)", ["reason": .string(Self.shortMarkRun)])
            #expect(response.statusAndCode == "422 invalid_field" && response.text.contains("combining marks"))
            let browser = try await admin.signIn()
            let page = try await browser.submitForm(browser.openPage("/console/\(path)"), ["reason": Self.shortMarkRun])
            #expect(page.status == 400 && page.response.text.contains("combining marks"))
        }
    }

    @Test func signedPayloadWithLongMarkRunInHeaderIsMalformed() async throws {
        try await withAllProviders { airmail in
            func sendNotification(keyId: String) async throws -> String {
                let header = Data(#"{"alg":"none","kid":"\#(keyId)"}"#.utf8).base64EncodedString()
                    .replacing("+", with: "-").replacing("/", with: "_").replacing("=", with: "")
                let body: JSON = ["signedPayload": "\(header).e30.AAAA"]
                return try await airmail.server.public.post("/v1/providers/app-store", body)["detail"].string
            }
            let malformed = try await airmail.server.public.post("/v1/providers/app-store", ["signedPayload": "x"])
            #expect(try await sendNotification(keyId: Self.shortMarkRun) == malformed["detail"].string)
            #expect(try await sendNotification(keyId: "a") != malformed["detail"].string)
        }
    }

    @Test func tokenWithLongMarkRunDoesNotFailBatch() async throws {
        try await Airmail.with { airmail in
            let tokens: JSON = [.string(Self.shortMarkRun), .string(try await airmail.server.createAccount().token)]
            let response = try await airmail.server.sync.post("/v1/tokens/validate-batch", ["tokens": tokens])
            #expect(response["results"].items.map { $0["valid"] } == [false, true])
        }
    }

    @Test func naturalLanguageTextAndLongestValidNameAreAccepted() async throws {
        try await Airmail.with { airmail throws in
            let name = "a" + String(repeating: Self.markPair, count: 255)
            #expect(try await airmail.server.createAccount(name).fetchDevices().first?["name"] == .string(name))
            for phrase in ["Tie\u{302}\u{301}ng Vie\u{323}\u{302}t", "हिन्दी", "ที่นี่", "བསྒྲུབས", "שָּׁלוֹם", "❤️", "1️⃣"] {
                let client = airmail.server.public.withHeader("X-Note", String(repeating: phrase, count: 600))
                #expect(try await client.get("/v1/time").status == 200, "\(phrase)")
            }
        }
    }
}
