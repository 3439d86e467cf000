import TestSupport
import Testing

/// Tests imported time without a linked purchase, for which the import files are the only source of renewal status.
@Suite struct ImportedRenewalTests {
    private let customerListHeader =
        "app_user_id,latest_store,latest_product,latest_expiration_at,latest_auto_renew_intent,last_seen_at"
    private let scheduledExportHeader =
        "rc_original_app_user_id,store,product_identifier,original_store_transaction_id,store_transaction_id,"
        + "start_time,end_time,is_auto_renewable,unsubscribe_detected_at,updated_at"

    private func makePaymentRow(
        _ userID: String, _ ids: String, from startDay: Int, isCancelled: Bool, in importer: ImportFixture
    ) -> String {
        let start = importer.timestamp(day: startDay)
        let end = importer.timestamp(day: startDay + 30)
        return
            "\(userID),amazon,monthly,\(ids),\(start),\(end),true,\(isCancelled ? "\(start)" : ""),\(importer.timestamp(day: -1))"
    }

    private func sweepAndListRetainedUsers(among users: String..., in importer: ImportFixture) async throws -> [String]
    {
        _ = try await importer.runSweeps(after: "1h", "300d", "40d")
        var retainedUsers: [String] = []
        for user in users where try await importer.requestInvitation(for: user).status == 201 {
            retainedUsers.append(user)
        }
        return retainedUsers
    }

    @Test(arguments: [false, true])
    func cancellingDuplicateSubscriptionKeepsOriginal(isInOneFile: Bool) async throws {
        try await ImportFixture.with { importer in
            let first = [
                makePaymentRow("twice", "a,a", from: -10, isCancelled: false, in: importer),
                makePaymentRow("once", "c,c", from: -40, isCancelled: false, in: importer),
            ]
            let second = [
                makePaymentRow("twice", "b,b", from: -9, isCancelled: true, in: importer),
                makePaymentRow("once", "c,d", from: -10, isCancelled: true, in: importer),
            ]
            for rows in isInOneFile ? [first + second] : [first, second] {
                try await importer.runImport([scheduledExportHeader] + rows)
            }
            #expect(try await sweepAndListRetainedUsers(among: "twice", "once", in: importer) == ["twice"])
        }
    }

    @Test func customerListDoesNotOverrideScheduledExportRenewal() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport([
                customerListHeader,
                "hal,amazon,monthly,\(importer.timestamp(day: 20)),false,\(importer.timestamp(day: -5))",
            ])
            try await importer.runImport([
                scheduledExportHeader, makePaymentRow("hal", ",a", from: -10, isCancelled: false, in: importer),
            ])
            #expect(try await sweepAndListRetainedUsers(among: "hal", in: importer) == ["hal"])
        }
    }

    @Test(arguments: [false, true])
    func productChangeKeepsLatestExpiryAndNewestRenewalStatus(isReversed: Bool) async throws {
        try await ImportFixture.with { importer in
            let files = [
                [
                    customerListHeader,
                    "ida,app_store,yearly,\(importer.timestamp(day: 60)),false,\(importer.timestamp(day: -5))",
                ],
                [
                    customerListHeader,
                    "ida,app_store,pro_monthly,\(importer.timestamp(day: 30)),true,\(importer.timestamp(day: -1))",
                ],
            ]
            for file in isReversed ? files.reversed() : files { try await importer.runImport(file) }
            for file in files { #expect(try await importer.runImport(file) == [0, 0, 1]) }
            let subscription = try await importer.fetchSubscription(of: "ida")
            #expect(
                subscription["expires_at"] == .int(importer.timestamp(day: 60)) && subscription["will_renew"] == true)
            #expect(try await sweepAndListRetainedUsers(among: "ida", in: importer) == ["ida"])
        }
    }

    @Test func nonRenewingProductAndStaleListDoNotEndSubscription() async throws {
        try await ImportFixture.with { importer in
            func makeListFile(_ product: String, until expiryDay: Int, renews: Bool, seenOn lastSeenDay: Int)
                -> [String]
            {
                [
                    customerListHeader,
                    "ida,app_store,\(product),\(importer.timestamp(day: expiryDay)),\(renews),\(importer.timestamp(day: lastSeenDay))",
                ]
            }
            try await importer.runImport(makeListFile("yearly", until: 60, renews: true, seenOn: -9))
            #expect(
                try await importer.runImport(makeListFile("yearly", until: 60, renews: true, seenOn: -2)) == [0, 0, 1])
            try await importer.runImport(makeListFile("yearly", until: 60, renews: false, seenOn: -5))
            try await importer.runImport(makeListFile("week", until: 6, renews: false, seenOn: -1))
            #expect(try await sweepAndListRetainedUsers(among: "ida", in: importer) == ["ida"])
        }
    }

    @Test(arguments: [("a,a", "a,b"), ("a,", "a,")])
    func cancellingAddOnKeepsBaseProduct(ids: String, addOnIds: String) async throws {
        try await ImportFixture.with { importer in
            let addOn = makePaymentRow("ann", addOnIds, from: -5, isCancelled: true, in: importer).replacing(
                "monthly", with: "extra")
            try await importer.runImport([
                scheduledExportHeader, makePaymentRow("ann", ids, from: -10, isCancelled: false, in: importer), addOn,
            ])
            #expect(try await sweepAndListRetainedUsers(among: "ann", in: importer) == ["ann"])
        }
    }

    /// Each case lists one customer's payments with ambiguous IDs. A signed number in `rows` is an offset in days.
    @Test(arguments: [
        ("store_transaction_id,start_time", ["paddle,storage,t,-10,+20,-2,,-1", "paddle,base,t,-10,+20,,,-1"], 20),
        ("store_transaction_id,start_time", ["paddle,monthly,t,-40,-10,,,-1", "paddle,annual,t,-10,+355,,,-1"], 355),
        ("original_store_transaction_id", ["app_store,monthly,12,+10,,,-20", "app_store,annual,12,+360,,,-1"], 360),
        (
            "original_store_transaction_id",
            ["app_store,annual,12,+345,-12,-12,-12", "app_store,monthly,12,+20,,,-10"], 20
        ),
        (
            "original_store_transaction_id", ["app_store,annual,12,+345,-12,,-12", "app_store,monthly,12,+20,,,-10"],
            345
        ),
        ("original_store_transaction_id", ["paddle,seat,a,+10,,,-5", "paddle,seat,b,+10,-2,-2,-2"], 10),
        ("original_store_transaction_id,start_time", ["amazon,p,s,-20,+345,,-12,-12", "amazon,p,s,-10,+20,,,-10"], 20),
    ])
    func paymentsWithoutUniqueIDAreNotMerged(columns: String, rows: [String], expectedExpiryDay: Int) async throws {
        try await ImportFixture.with { importer in
            let header =
                "rc_original_app_user_id,is_auto_renewable,store,product_identifier,\(columns),"
                + "end_time,unsubscribe_detected_at,refunded_at,updated_at"
            let datedRows = rows.map { $0.replacing(/[+-]\d+/) { "\(importer.timestamp(day: Int($0.output) ?? 0))" } }
            let file =
                [header] + datedRows.map { "ann,true,\($0)" }
                + datedRows.reversed().map { "bob,true,\($0)" }.map {
                    $0.replacing(",12,", with: ",13,")
                }
            try await importer.runImport(file)
            #expect(try await importer.runImport(file) == [0, 0, 2])
            for user in ["ann", "bob"] {
                let subscription = try await importer.fetchSubscription(of: user)
                #expect(
                    subscription["expires_at"] == .int(importer.timestamp(day: expectedExpiryDay))
                        && subscription["will_renew"] == true)
            }
        }
    }

    @Test func staleFileWithoutStartTimesDoesNotEndSubscription() async throws {
        try await ImportFixture.with { importer in
            let header =
                "rc_original_app_user_id,store,original_store_transaction_id,end_time,is_auto_renewable,"
                + "unsubscribe_detected_at,updated_at"
            try await importer.runImport([
                header, "ann,app_store,12,\(importer.timestamp(day: 17)),true,,\(importer.timestamp(day: -1))",
            ])
            try await importer.airmail.advanceClock("1h")
            try await importer.runImport([
                header,
                "ann,app_store,12,\(importer.timestamp(day: 10)),true,\(importer.timestamp(day: -5)),\(importer.timestamp(day: -5))",
            ])
            #expect(try await sweepAndListRetainedUsers(among: "ann", in: importer) == ["ann"])
        }
    }

    @Test func newerListSetsRenewalDespiteEarlierExpiry() async throws {
        try await ImportFixture.with { importer in
            let files = [
                [
                    customerListHeader,
                    "ida,app_store,m,\(importer.timestamp(day: 25)),false,\(importer.timestamp(day: -9))",
                ],
                [
                    customerListHeader,
                    "ida,app_store,m,\(importer.timestamp(day: 20)),true,\(importer.timestamp(day: -1))",
                ],
            ]
            for file in files { try await importer.runImport(file) }
            for file in files { #expect(try await importer.runImport(file) == [0, 0, 1]) }
            let subscription = try await importer.fetchSubscription(of: "ida")
            #expect(
                subscription["expires_at"] == .int(importer.timestamp(day: 25)) && subscription["will_renew"] == true)
        }
    }

    @Test func pastPaymentWithoutTransactionIDDoesNotEndSubscription() async throws {
        try await ImportFixture.with { importer in
            let rows = [-40, -10].map { makePaymentRow("uma", "a,", from: $0, isCancelled: false, in: importer) }
            try await importer.runImport([
                scheduledExportHeader,
                rows[0].replacing("\(importer.timestamp(day: -1))", with: "\(importer.timestamp(day: 0))"), rows[1],
            ])
            #expect(try await sweepAndListRetainedUsers(among: "uma", in: importer) == ["uma"])
        }
    }

    @Test func refundMatchesPaymentAfterExportAddsColumn() async throws {
        try await ImportFixture.with { importer in
            let header = "rc_original_app_user_id,store,store_transaction_id,end_time,is_auto_renewable,updated_at"
            try await importer.runImport([
                header, "ann,amazon,t,\(importer.timestamp(day: 355)),true,\(importer.timestamp(day: -10))",
            ])
            try await importer.runImport([
                "\(header),refunded_at,original_store_transaction_id",
                "ann,amazon,t,\(importer.timestamp(day: 355)),true,\(importer.timestamp(day: -2)),\(importer.timestamp(day: -2)),t",
            ])
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == "expired")
        }
    }

    @Test func overlongTermIdentifiersAreRejected() async throws {
        try await ImportFixture.with { importer in
            let overlongValue = JSON.string((0..<15).map { ImportFixture.hashToken("\($0)") }.joined())
            let row: JSON = ["line": 2, "origin": "transactions", "customer": "ann", "product": overlongValue]
            let response = try await importer.admin.http.post("/admin/v1/imports/run", ["rows": [row]])
            #expect(try response["detail"].string.contains("on line 2, at most 255 bytes"))
        }
    }

    @Test func emptyRenewalCellDoesNotEndSubscription() async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport([
                customerListHeader, "jon,stripe,m,\(importer.timestamp(day: 20)),,",
                "gone,stripe,m,\(importer.timestamp(day: 20)),false,",
            ])
            try await importer.runImport([
                scheduledExportHeader,
                "kim,amazon,m,a,a,\(importer.timestamp(day: -10)),\(importer.timestamp(day: 20)),,,",
            ])
            #expect(try await sweepAndListRetainedUsers(among: "jon", "gone", "kim", in: importer) == ["jon", "kim"])
        }
    }
}
