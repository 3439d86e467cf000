import Foundation
import TestSupport

/// Builds a file in the format of RevenueCat's scheduled data export.
struct RevenueCatExport {
    private(set) var lines = [
        "rc_original_app_user_id;rc_last_seen_app_user_id_alias;store;product_identifier;start_time;end_time;"
            + "effective_end_time;is_auto_renewable;is_sandbox;store_transaction_id;original_store_transaction_id;"
            + "renewal_number;refunded_at;unsubscribe_detected_at;reserved_subscriber_attributes;updated_at"
    ]

    /// - Parameter period: The payment's billing period, in Unix seconds.
    mutating func addPayment(
        _ userID: String, at store: String, _ period: Range<Int>, id: String, originalID: String? = nil,
        isSandbox: Bool = false, refundedAt: Int? = nil
    ) {
        func formatTimestamp(_ seconds: Int) -> String {
            Date(timeIntervalSince1970: Double(seconds)).ISO8601Format().dropLast().replacing("T", with: " ")
                .description
        }
        let start = formatTimestamp(period.lowerBound)
        let end = formatTimestamp(period.upperBound)
        let refund = refundedAt.map(formatTimestamp)
        let cells: [String] = [
            "$RCAnonymousID:\(userID)", userID, store, "monthly", start, end, refund ?? end, "true", "\(isSandbox)", id,
            originalID ?? id, "1", refund ?? "", "", #""{""$email"": {""value"": ""quokka@example.com""}}""#,
            refund ?? start,
        ]
        lines.append(cells.joined(separator: ";"))
    }

    /// Writes the export as a gzipped CSV file and returns the file's path.
    func writeGzipFile(in directory: String) async throws -> String {
        try lines.joined(separator: "\n").write(toFile: "\(directory)/export.csv", atomically: true, encoding: .utf8)
        try await Program.run(["/bin/gzip", "--force", "\(directory)/export.csv"], environment: [:]).requireSuccess()
        return "\(directory)/export.csv.gz"
    }
}
