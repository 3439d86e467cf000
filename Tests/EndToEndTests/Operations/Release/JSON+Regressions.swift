import TestSupport

extension JSON {
    /// Fields that depend on the clock or the request, or that contain prose, and so can differ between two responses.
    private static let volatileFields: Set = [
        "now", "request_id", "last_seen_at", "exported_at", "detail", "admin_reasons",
    ]
    /// The `admin_reason_codes` values that the changelog lists as removed.
    private static let removedReasonCodes: Set<JSON> = ["key_was_pending", "holder_revoked"]

    /// Describes each value in `baseline` that is missing or changed in this value. Added fields and array items are
    /// allowed.
    /// - Parameter valuesMayDiffer: If true, compares only field names and types.
    func findRegressions(since baseline: JSON, valuesMayDiffer: Bool = false, at path: String = "") -> [String] {
        switch (baseline, self) {
        case (.object(let fields), .object):
            return fields.flatMap { name, value in
                let mayDiffer = valuesMayDiffer || Self.volatileFields.contains(name)
                return self[name].findRegressions(since: value, valuesMayDiffer: mayDiffer, at: "\(path).\(name)")
            }
        case (.array(let expected), .array(let items)):
            return expected.filter { !Self.removedReasonCodes.contains($0) }.flatMap { item in
                items.map { $0.findRegressions(since: item, valuesMayDiffer: valuesMayDiffer, at: "\(path)[]") }
                    .min { $0.count < $1.count } ?? ["\(path) has lost \(item)"]
            }
        case (.int, .int), (.string, .string), (.bool, .bool), (.null, _), (_, .null):
            if valuesMayDiffer, self != .missing { return [] }
            fallthrough
        default:
            return self == baseline ? [] : ["\(path) was \(baseline), and is \(self)"]
        }
    }
}
