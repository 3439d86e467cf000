import AirmailAdminAPI
import AirmailWire
import CommandLineKit
import Foundation
import TabularFile
import Testing

@testable import AirmailCLI

struct ImportFileTests {
    private func makeTextReader(_ bytes: some Sequence<UInt8>, encoding: FileEncoding? = nil) throws -> TextReader {
        var chunks = [Array(bytes)]
        return try TextReader(encoding: encoding) { chunks.popLast() ?? [] }
    }

    private func validateFile(_ text: String) throws -> ImportFileReport {
        try ImportFileReport(validating: makeTextReader(text.utf8), now: Instant(seconds: 1_800_000_000))
    }

    /// Validates `text`, and returns the rows that the command would send.
    private func parseRows(in text: String) throws -> [ImportedRow] {
        _ = try validateFile(text)
        var table = try ImportTable(makeTextReader(text.utf8))
        var rows: [ImportedRow] = []
        while let row = try table.readRow() { rows += try row.parseStatements(from: table.origin) }
        return rows
    }

    private func captureErrorMessage(_ operation: () throws -> Any) -> String {
        do { return "none: \(try operation())" } catch { return (error as? CommandError)?.detail ?? "\(error)" }
    }

    @Test(arguments: [
        "external_id,expires_at\nann,2027-03-04", "\u{FEFF}External ID;Expires At\r\nann;2027-03-04\r\n;\r\n",
        "Customers, by id\n\nname\t EXTERNAL_ID \texpires_at\n\n\"A; \"\"B\"\",\nC\"\tann\t 4 March 2027\n",
        "sep=;\nexternal_id;expires_at\rann;2027-03-05 00:59:59.5+01:00\rexternal_id;expires_at\r",
        "external_id,expires_at,plan\n \"ann\" ,=\"1804204799000\",NULL", "external_id,expires_at\nann,1804204799.25",
        "external_id|expires_at|\nann|2027-03-04\n\u{FEFF}\"external_id\"|expires_at|",
        "external_id,expires_at,plan\nann,2027-03-04",
    ])
    func spreadsheetExportVariantsParseIdentically(text: String) throws {
        let read = try parseRows(in: text)
        #expect(read.map(\.customer) == ["ann"])
        #expect(read.map(\.endsAt) == [Instant(seconds: 1_804_204_799)])
    }

    @Test(arguments: [
        ("expires_at", "03/04/2027", "ambiguous"), ("expires_at", "2027-02-30", "not a date"),
        ("expires_at", "'2027-03-04", "apostrophe"), ("expires_at", "46450", "not a date"),
        ("app_store_transaction_id", "2.0E+15", "spreadsheet"),
        ("app_store_transaction_id", "\"2,000,123\"", "spreadsheet"), ("expires_at", "1.8042E+12", "not a date"),
        ("stripe_subscription", "cus_1", "sub_"), ("token_sha256", "abc", "not a SHA-256"),
        ("token_sha256", "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=", "anyone could authenticate"),
    ])
    func invalidCellErrorIncludesLineAndColumn(column: String, cell: String, expectedCause: String) {
        let message = captureErrorMessage { try parseRows(in: "external_id,\(column)\nann,\n\nbob,\(cell)") }
        #expect(message.contains("line 4, in \(column)") && message.contains(expectedCause), "\(message)")
    }

    @Test func idsAreSentAsWritten() throws {
        let ids = [
            "Kim", "\u{212A}im", "KIM@x.org", "zo\u{EB}", "zoe\u{308}", "Kim \u{301}", "auth0|1", "a;b", "'t Hooft",
        ]
        for (header, suffix) in [("external_id", ""), ("rc_original_app_user_id,end_time", ",")] {
            let rows = try parseRows(in: "\(header)\n" + ids.map { "\($0)\(suffix)\n" }.joined())
            #expect(rows.map { Array($0.customer.utf8) } == ids.map { Array($0.utf8) })
        }
    }

    private static let hash = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

    /// The trimmed ID could belong to a different customer, possibly in another file.
    @Test(arguments: [
        "external_id,token_sha256\nann ,HASH", "external_id,token_sha256\n\" ann\",HASH",
        "external_id,token_sha256\nann\u{200B},HASH", "external_id,token_sha256\n=\"ann\",HASH",
        "token_sha256, external_id\nHASH, ann\n, bob", "external_id,token_sha256\n1984 ,HASH",
        "external_id,token_sha256\n=\"1984 \",HASH", "external_id , token_sha256 \n ann , HASH ", "external_id\nann ",
        "app_user_id,latest_expiration_at\nann ,",
        "rc_original_app_user_id,rc_last_seen_app_user_id_alias,end_time\nann, bob,",
    ])
    func paddedIDIsRejected(text: String) {
        let message = captureErrorMessage { try parseRows(in: text.replacing("HASH", with: Self.hash)) }
        #expect(message.contains("On line 2, in ") && message.contains("spaces or marks around it"), "\(message)")
    }

    @Test(arguments: [("=\"ID\"", "42"), (" ID ", "7e3fb20b-4cdb-47cc-936d-99d65f608138")])
    func paddedUUIDAndProtectedNumberAreTrimmed(cell: String, expectedID: String) throws {
        let rows = try parseRows(
            in: "external_id,token_sha256\n\(cell.replacing("ID", with: expectedID)), \(Self.hash) ")
        #expect(rows.map(\.customer) == [expectedID] && rows.map(\.tokenHash) == [Self.hash])
    }

    @Test func ambiguousIDsProduceWarnings() throws {
        let report = try validateFile("external_id,token_sha256\nann@x.org,\n'bob,\nAnn@x.org,\(Self.hash)\nANN@x.org,")
        let warnings = report.warnings.map(\.plain)
        try #require(warnings.count == 2)
        #expect(warnings[0].contains("differ only in case") && warnings[0].hasSuffix("See line 4."))
        #expect(warnings[1].contains("apostrophe") && warnings[1].hasSuffix("See line 3."))
    }

    @Test func leadingApostropheOnEveryIDIsRejected() {
        let message = captureErrorMessage { try parseRows(in: "external_id\n\"'auth0|1\"\n\"'auth0|2\"") }
        #expect(message.contains("Every id starts with an apostrophe"), "\(message)")
    }

    @Test(arguments: [
        ("uid1,a@x.org,Al,forever\nuid2,bo@example.com,Bo\nBerg,forever\n", 3),
        ("uid2,bo@example.com,Bo\nBerg,forever\nuid1,a@x.org,Al,forever\n", 3),
        ("uid2,bo@example.com,Bo\nuid1,a@x.org,Al,forever\n", 2), ("uid1,a@x.org,Al,forever\n# end\n", 3),
        ("uid1,a@x.org,Berg, Al,forever\n", 2),
    ])
    func rowWithDifferentCellCountIsRejected(rows: String, expectedLine: Int) {
        let message = captureErrorMessage { try parseRows(in: "external_id,email,name,expires_at\n" + rows) }
        #expect(message.contains("On line \(expectedLine), the row has"), "\(message)")
    }

    @Test(arguments: ["2027-03-04", "03/04/2027", "4 March 2027", "04-Mar-27", "1804204799", "1804204799000"])
    func ignoredDateColumnIsRejectedIfFileGivesNoTime(date: String) throws {
        let text = "external_id,expires_at,valid_until\nann,,never\nbob,,\(date)\n"
        let message = captureErrorMessage { try parseRows(in: text) }
        #expect(message.contains("column 3 ('valid_until')"), "\(message)")
        #expect(try parseRows(in: text + "eve,forever,").count == 3)
    }

    @Test func ignoredColumnsWithoutDatesAreAccepted() throws {
        let report = try validateFile(
            "external_id,created_at,phone,version,address\nann,2021-03-04,4155550123,1.12.3,10.0.10.1")
        #expect(report.notes.contains("Columns ignored: phone, version, address"))
        #expect(report.notes.contains("Rows with no subscription time: 1"))
    }

    @Test func totalsRowIsRejected() throws {
        for header in ["external_id,amount", "app_user_id,latest_expiration_at", "rc_original_app_user_id,end_time"] {
            #expect(captureErrorMessage { try parseRows(in: "\(header)\nann,\nTotal:,\n") }.contains("line 3"))
        }
        #expect(
            captureErrorMessage { try parseRows(in: "rc_original_app_user_id,store,end_time\nGesamt,,") }.contains(
                "line 2"))
        #expect(try parseRows(in: "external_id\ntotal\nann").count == 2)
    }

    @Test func notesListMissingColumns() throws {
        let notes = try validateFile("rc_original_app_user_id,store,product_identifier,end_time\nann,app_store,tip,")
            .notes
        #expect(notes.contains { $0.contains("missing") && $0.contains("is_sandbox") && !$0.contains("product") })
    }

    @Test func tokenHashAcceptsHexOrBase64AndMustBeUnique() throws {
        let hex = Self.hash
        let spellings = [
            hex.uppercased(), "\\x\(hex)", "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=",
            "ungWv48Bz-pBQUDeXa4iI7ADYaOWF3qctBD_YfIAFa0",
        ]
        let text = "external_id,token_sha256\n" + spellings.map { "ann,\($0)\n" }.joined()
        #expect(try parseRows(in: text).map(\.tokenHash) == [hex, hex, hex, hex])
        #expect(captureErrorMessage { try parseRows(in: text + "bob,\(hex)") }.contains("On line 6, in token_sha256"))
    }

    @Test func nonUTF8CellRequiresEncodingOption() throws {
        func parseID(encoding: FileEncoding?) throws -> String? {
            var table = try ImportTable(makeTextReader(Array("external_id\nzo".utf8) + [0xEB], encoding: encoding))
            return try table.readRow()?[.externalId]
        }
        let message = captureErrorMessage { try parseID(encoding: nil) ?? "" }
        #expect(message.contains("Line 2") && message.contains("--encoding"), "\(message)")
        #expect(try parseID(encoding: .western) == "zoë")
    }

    @Test func tableRowYieldsOneStatementPerSubscription() throws {
        let rows = try parseRows(
            in: "external_id,expires_at,token_sha256,app_store_transaction_id,stripe_subscription\n"
                + "ann,Forever,\(Self.hash),55,sub_1")
        #expect(rows.map(\.store) == ["app_store", "stripe"] && rows.map(\.subscription) == ["55", "sub_1"])
        #expect(rows.map(\.isForever) == [true, true] && rows.map(\.tokenHash) == [Self.hash, nil])
    }

    @Test func everyTransactionVersionIsSentExceptSandboxRows() throws {
        let rows = try parseRows(
            in: """
                rc_original_app_user_id,store,product_identifier,end_time,is_sandbox,is_trial_period,ownership_type,entitlement_identifiers
                ann,PLAY_STORE,sync:household,2027-03-04 23:59:59,False,True,PURCHASED,["pro"]
                ann,play_store,tip,,f,f,,[]
                bob,app_store,monthly,2028-01-01 00:00:00,1,0,,
                eve,Mac App Store,monthly,2027-03-04,0,1,FAMILY_SHARED,{pro}
                eve,promotional,rc_promo,2027-03-04,0,0,,pro
                """)
        #expect(rows.map(\.line) == [2, 3, 5, 6])
        #expect(rows.map(\.store) == ["google_play", "google_play", "app_store", "promotional"])
        #expect(rows.map(\.product) == ["sync:household", "tip", "monthly", "rc_promo"])
        #expect(rows.map(\.endsAt?.seconds) == [1_804_204_799, nil, 1_804_204_799, 1_804_204_799])
        #expect(rows.map(\.kind) == [.trial, nil, .familyShared, .promotional])
        #expect(rows.map(\.hasEntitlement) == [true, false, true, true] && rows.allSatisfy { $0.isForever == nil })
    }

    @Test func priceAcceptsDecimalPointOrCommaUnlessAmbiguous() throws {
        let header = "rc_original_app_user_id;end_time;purchased_currency;price_in_purchased_currency;price_in_usd\n"
        let rows = try parseRows(in: header + "a;;eur;8,99;9.7\nb;;;;9.7\nc;;JPY;1200;\nd;;EUR;;")
        #expect(rows.map(\.amountMicros) == [8_990_000, 9_700_000, 1_200_000_000, nil])
        #expect(rows.map(\.currency) == ["EUR", "USD", "JPY", nil])
        for price in ["1,200.50", "1.200,50", "1\u{A0}200,5", "1200,5000"] {
            #expect(try parseRows(in: header + "a;;EUR;\(price);").map(\.amountMicros) == [1_200_500_000])
        }
        for price in ["1,200", "1.200.000", "€9", "nan"] {
            #expect(captureErrorMessage { try parseRows(in: header + "a;;JPY;\(price);") }.contains("is not a price"))
        }
    }

    @Test func customerListSkipsSandboxCustomersWhoSpentNothing() throws {
        let rows = try parseRows(
            in: "app_user_id,latest_expiration_at,has_made_sandbox_purchase,total_spent\n"
                + "a,,true,0.00\nb,,true,0E-2\nc,,true,\nd,,true,0.99\ne,,false,0")
        #expect(rows.map(\.customer) == ["d", "e"])
    }

    @Test func customerListMarksTrialOnlyUntilItConverts() throws {
        let rows = try parseRows(
            in: "app_user_id,trial_end_at,latest_expiration_at\nann,1804204799000,1804204799000\n"
                + "bob,1704204799000,1804204799000\neve,,")
        #expect(rows.map(\.kind) == [.trial, nil, nil])
    }
}
