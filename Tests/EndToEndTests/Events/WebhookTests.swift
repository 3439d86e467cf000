import Cryptography
import Foundation
import HTTPServer
import Synchronization
import TestSupport
import Testing

/// A webhook endpoint on the loopback interface. If `status` is nil, the endpoint never responds.
private final class MockWebhookReceiver: HTTPHandler {
    let status: Mutex<Int?>
    private let received = Mutex<[HTTPRequest]>([])
    private let pendingResponses = Mutex<[PendingResponse]>([])

    var requests: [HTTPRequest] { received.withLock { $0 } }
    var events: [JSON] { requests.map { JSON(parsing: $0.body) } }

    init(status: Int?) {
        self.status = Mutex(status)
    }

    func withServer(_ body: (_ url: String) async throws -> Void) async throws {
        let server = try HTTPServer(address: #require(ListenAddress("127.0.0.1:0")), handler: self)
        defer { server.stop(timeout: .zero) }
        try await body("http://\(server.address)/in")
    }

    func maxBodySize(method: String, path: String) -> Int { 65_536 }
    func makeResponse(for rejection: HTTPRejection) -> HTTPResponse { HTTPResponse(status: 503) }

    func handle(_ request: HTTPRequest, response: PendingResponse) {
        received.withLock { $0.append(request) }
        guard let status = status.withLock({ $0 }) else { return pendingResponses.withLock { $0.append(response) } }
        response.send(HTTPResponse(status: status, headers: [("Location", "/elsewhere")]))
    }
}

@Suite struct WebhookTests {
    @Test func twoInstancesDeliverSubscribedEventsOnceWithSignature() async throws {
        let receiver = MockWebhookReceiver(status: 204)
        try await Airmail.with { airmail in
            try await receiver.withServer { url in
                let admin = try await airmail.createOperator("ada", as: "admin")
                _ = try await airmail.addServer()
                _ = try await airmail.server.createAccount()
                let secret = try await admin.runJSONCommand(
                    "webhook", "add", url, "--types", "device.joined", "--reason", "Push")["secret"].string
                let devices = try await runConcurrently(12) { _ in try await airmail.server.createAccount() }
                try await waitUntil("all events are delivered") {
                    let waiting = try await admin.runJSONCommand("webhook", "list")["webhooks"][0]["waiting"]
                    return waiting == 0 && receiver.requests.count >= 12
                }
                #expect(try receiver.events.map { try $0["device_id"].string }.sorted() == devices.map(\.id).sorted())

                let key = Array(try #require(Data(base64Encoded: String(secret.dropFirst("whsec_".count)))))
                for request in receiver.requests {
                    let signed = "\(request.header("webhook-id") ?? "").\(request.header("webhook-timestamp") ?? "")."
                    let signature = Data(Digest.hmac(Array(signed.utf8) + request.body, key: key)).base64EncodedString()
                    #expect(request.header("webhook-signature") == "v1,\(signature)")
                }
                let storedText =
                    try await airmail.database.dumpData() + airmail.server.log
                    + admin.runJSONCommand("webhook", "list").text
                #expect(!storedText.contains(secret.dropFirst(6)) && !storedText.contains(key.hex))
            }
        }
    }

    @Test func failedDeliveryIsRetriedForThreeDaysAndOnDemand() async throws {
        let receiver = MockWebhookReceiver(status: 302)
        try await Airmail.with { airmail in
            try await receiver.withServer { url in
                let admin = try await airmail.createOperator("ada", as: "admin")
                let id = try await admin.runJSONCommand(
                    "webhook", "add", url, "--types", "account.created", "--reason", "Push")[
                        "webhook_id"
                    ].string
                let start = currentUnixTime()
                _ = try await airmail.server.createAccount()
                var now = start
                for failures in 1...11 {
                    let retryDelay = try await waitUntil("failure \(failures) is recorded") { () -> String? in
                        let due = try await airmail.database.executeSQL(
                            "SELECT coalesce(extract(epoch FROM due_at - failed_at)::int, 0) FROM webhook_deliveries WHERE failures >= \(failures)"
                        )
                        return due.isEmpty ? nil : due
                    }
                    if retryDelay != "0" { now = try await airmail.advanceClock("\(retryDelay)s") }
                }
                #expect((72 * 3600..<76 * 3600).contains(now - start))
                let listed = try await admin.runJSONCommand("webhook", "list")["webhooks"][0]
                #expect(
                    [listed["waiting"], listed["failed"], listed["last_error"]] == [
                        0, 1, "HTTP 302: redirects are not followed",
                    ])

                receiver.status.withLock { $0 = 200 }
                #expect(
                    try await admin.runJSONCommand("webhook", "retry", String(id.prefix(8)), "--reason", "Mended")[
                        "retried"] == 1
                )
                try await waitUntil("the event is delivered") {
                    try await airmail.database.executeSQL("SELECT count(*) FROM webhook_deliveries") == "0"
                }
                #expect(receiver.requests.map(\.path) == Array(repeating: "/in", count: 12))
                #expect(Set(receiver.requests.map { $0.header("webhook-id") }).count == 1)
            }
        }
    }

    @Test func hungEndpointDoesNotDelayOtherEndpoints() async throws {
        let hungReceiver = MockWebhookReceiver(status: nil)
        let healthyReceiver = MockWebhookReceiver(status: 200)
        try await Airmail.with(["AIRMAIL_RATE_LIMITS": "off"]) { airmail in
            let admin = try await airmail.createOperator("ada", as: "admin")
            try await hungReceiver.withServer { hungURL in
                try await healthyReceiver.withServer { healthyURL in
                    for url in [hungURL, healthyURL] {
                        try await admin.runJSONCommand("webhook", "add", url, "--reason", "Push")
                    }
                    _ = try await runConcurrently(20) { _ in try await airmail.server.createAccount() }
                    try await waitUntil("the healthy endpoint receives all events") {
                        healthyReceiver.requests.count == 80 && !hungReceiver.requests.isEmpty
                    }
                    #expect(hungReceiver.requests.count < 30)
                }
            }
        }
    }

    @Test func webhookCommandsValidateTestAndRemoveEndpoints() async throws {
        let receiver = MockWebhookReceiver(status: 500)
        try await Airmail.with { airmail in
            try await receiver.withServer { url in
                let admin = try await airmail.createOperator("ada", as: "admin")
                for arguments in [["file:///etc/hosts"], ["push.example"], [url, "--types", "device.revokd"]] {
                    #expect(
                        try await admin.startCommand(["webhook", "add", "--reason", "x", "--json"] + arguments)
                            .waitForExit()
                            .statusAndCode == "1 invalid_field")
                }
                let id = try await admin.runJSONCommand("webhook", "add", url, "--reason", "Push")["webhook_id"].string
                #expect(
                    try await admin.runCommand("webhook", "test", id, "--json").statusAndCode == "1 delivery_failed")
                receiver.status.withLock { $0 = 200 }
                #expect(try await admin.runJSONCommand("webhook", "test", id)["delivered"] == true)
                #expect(receiver.events.map { $0["type"] } == ["webhook.test", "webhook.test"])
                try await admin.runJSONCommand("webhook", "remove", id, "--reason", "Retired", "--yes")
                #expect(try await admin.runJSONCommand("webhook", "list")["webhooks"] == [])
            }
        }
    }
}
