import AirmailAdminAPI
import AirmailWire

/// The defined plans, and the mapping from ledger entries to plans.
package struct PlanCatalog: Sendable {
    /// The plans in ascending rank. The first is the default.
    package let plans: [Plan]
    private let indexByName: [String: Int]
    private let indexByProduct: [Plan.Product: Int]

    package init(_ unordered: [Plan] = []) {
        plans = unordered.sorted { $0.rank < $1.rank }
        indexByName = Dictionary(plans.enumerated().map { ($1.name, $0) }, uniquingKeysWith: max)
        indexByProduct = Dictionary(
            plans.enumerated().flatMap { index, plan in plan.products.map { ($0, index) } }, uniquingKeysWith: max)
    }

    /// Returns the plan of `entry`, or nil if no plan is defined.
    package func plan(of entry: LedgerEntry) -> Plan? { planIndex(of: entry).map { plans[$0] } ?? plans.first }

    /// Returns the index in `plans` of the plan that `entry` names, or else of the highest plan that lists one of its
    /// products. Returns nil if the default applies.
    func planIndex(of entry: LedgerEntry) -> Int? {
        if let name = entry.plan, let index = indexByName[name] { return index }
        return entry.products.compactMap { indexByProduct[Plan.Product(source: entry.source, id: $0)] }.max()
    }
}
