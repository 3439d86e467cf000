import Foundation
import HTTPServer
import TestSupport
import Testing

@Suite struct AppStoreMultipleAppsTests {
    private static let twoAppSettings = ["BUNDLE_ID": "com.example, com.example.mac", "APP_ID": "1234,5678"]
    private static let macAppFields: JSON = ["bundleId": "com.example.mac", "appAppleId": 5678]

    /// Returns the `bid` claim of the JWT that authorizes `request`.
    private static func parseBundleId(from request: HTTPRequest) -> JSON {
        let claims = String((request.header("authorization") ?? "").split(separator: ".").dropFirst().first ?? "")
        let padded =
            claims.replacing("-", with: "+").replacing("_", with: "/")
            + String(repeating: "=", count: -claims.count & 3)
        return JSON(parsing: Data(base64Encoded: padded) ?? Data())["bid"]
    }

    @Test func higherPlanAcrossAppsAppliesUntilRefunded() async throws {
        try await AppStoreFixture.with(Self.twoAppSettings) { fixture in
            try await fixture.airmail.definePlans()
            let adam = try await fixture.airmail.server.createAccount()
            try await fixture.sendNotification("SUBSCRIBED", fixture.makePurchase(-5..<25, by: adam), day: -5)
            #expect(try await adam.fetchPlan() == "basic")
            #expect(
                try await adam.fetchSubscriptionField("manage_url") == "https://apps.apple.com/account/subscriptions")

            let yearly = fixture.makePurchase(
                -3..<360, by: adam, ["bundleId": "com.example.mac", "productId": "yearly"])
            for foreignFields: JSON in [["bundleId": "com.example.other"], ["appAppleId": 9]] {
                let notification = fixture.makeNotification(
                    "SUBSCRIBED", yearly, data: Self.macAppFields.with(foreignFields))
                #expect(try await fixture.postNotification(notification).statusAndCode == "400 signature_invalid")
            }
            try await fixture.postNotification(
                fixture.makeNotification("SUBSCRIBED", yearly, day: -3, data: Self.macAppFields)
            ).requireStatus(200)
            #expect(try await adam.fetchPlan() == "family")
            let refunded = yearly.with(["revocationDate": fixture.unixMilliseconds(-1)])
            try await fixture.postNotification(
                fixture.makeNotification("REFUND", refunded, day: -1, data: Self.macAppFields)
            ).requireStatus(200)
            #expect(try await adam.fetchPlan() == "basic")
        }
    }

    @Test func doctorRequiresAppleIdPerApp() async throws {
        try await AppStoreFixture.with(Self.twoAppSettings) { fixture in
            let outcome = try await fixture.airmail.runCommand(
                "doctor", "--json", environment: ["AIRMAIL_APP_STORE_APP_ID": "1234"])
            #expect(outcome.status == 1 && outcome.stdout.contains("an Apple ID for each app"), "\(outcome)")
        }
    }

    @Test func reconciliationReportsUnreleasedAppAndContinues() async throws {
        try await AppStoreFixture.with(Self.twoAppSettings) { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let missed = fixture.signer.sign(
                fixture.makeNotification("SUBSCRIBED", fixture.makePurchase(-1..<29, by: adam)))
            await fixture.api.setResponder { request in
                guard Self.parseBundleId(from: request) == "com.example" else {
                    return HTTPResponse(status: 401, json: [:])
                }
                return HTTPResponse(json: [
                    "notificationHistory": [["signedPayload": .string(missed)]], "hasMore": false,
                ])
            }
            let outcome = try await fixture.airmail.createOperator("ada", as: "admin").runMutation(
                "billing", "reconcile")
            #expect(
                outcome.stdout.contains("key for com.example.mac") && !outcome.stdout.contains("sandbox"), "\(outcome)")
            #expect(try await adam.fetchSubscriptionField("expires_at") == fixture.unixSeconds(29))
        }
    }

    @Test func reconcileAndLinkQueryEveryApp() async throws {
        try await AppStoreFixture.with(Self.twoAppSettings) { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let betty = try await fixture.airmail.server.createAccount()
            let missed = fixture.makeNotification(
                "SUBSCRIBED", fixture.makePurchase(-1..<29, by: adam, Self.macAppFields), data: Self.macAppFields)
            let unknownPurchase = fixture.makePurchase(-1..<29, by: nil, Self.macAppFields)
            let history: JSON = [["signedPayload": .string(fixture.signer.sign(missed))]]
            let status: JSON = [
                "originalTransactionId": unknownPurchase["transactionId"], "status": 1,
                "signedTransactionInfo": .string(fixture.signTransaction(unknownPurchase)),
            ]
            await fixture.api.setResponder { request in
                let isMac = Self.parseBundleId(from: request) == "com.example.mac"
                if request.method == "POST" {
                    let hasMore = request.query["paginationToken"] == nil
                    let page: JSON = isMac && !hasMore ? history : []
                    return HTTPResponse(json: [
                        "notificationHistory": page, "hasMore": .bool(hasMore), "paginationToken": "1/2",
                    ])
                }
                guard isMac else { return HTTPResponse(status: 404, json: ["errorCode": 4_040_010]) }
                return HTTPResponse(json: ["data": [["lastTransactions": [status]]]])
            }
            let admin = try await fixture.airmail.createOperator("ada", as: "admin")
            #expect(
                try await admin.runMutation("billing", "reconcile").requireSuccess().json["providers"][0]["missed"] == 1
            )
            try await admin.runMutation("billing", "link", unknownPurchase["transactionId"].string, betty.accountID)
                .requireSuccess()
            for device in [adam, betty] {
                #expect(try await device.fetchSubscriptionField("expires_at") == fixture.unixSeconds(29))
            }
        }
    }
}
