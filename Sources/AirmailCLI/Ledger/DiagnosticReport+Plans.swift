import AirmailAdminAPI
import AirmailService
import AirmailWire

extension DiagnosticReport {
    /// The checks of plans and products. Empty if the installation has no plans and rejects no product.
    var planChecks: [Check] {
        var checks: [Check] = []
        if !plans.applied {
            checks.append(
                .warning(
                    "plans", "The last plan change has not been applied to every account.",
                    "Rerun that `airmail plan set` or `airmail plan remove` command."))
        }
        let defaultPlanProducts = unlistedProducts.filter(\.givesTime)
        if !defaultPlanProducts.isEmpty {
            checks.append(
                .warning(
                    "plans", defaultPlanProducts.map(\.displayText).joined(separator: " "),
                    "Add each product to its plan with `airmail plan set`. An unknown product is identified by the "
                        + "provider's next message about the purchase."))
        }
        if checks.isEmpty, !plans.plans.isEmpty {
            checks.append(.ok("plans", "Every purchased product belongs to a plan."))
        }
        return checks + [rejectedProductsCheck].compactMap(\.self)
    }

    /// Reports products that a provider's allowlist rejects. Rejection is usually intended, so the check warns only if
    /// a plan lists the product.
    private var rejectedProductsCheck: Check? {
        let rejectedProducts = unlistedProducts.filter { !$0.givesTime }
        let planProducts = Set(plans.plans.flatMap(\.products))
        let rejectedPlanProducts = rejectedProducts.filter { !planProducts.isDisjoint(with: $0.products) }
        guard rejectedPlanProducts.isEmpty else {
            return .warning(
                "products", rejectedPlanProducts.map(\.displayText).joined(separator: " "),
                "A plan lists the product, so add it to that setting and restart. Its buyers then receive their time.")
        }
        return rejectedProducts.isEmpty
            ? nil : .ok("products", rejectedProducts.map(\.displayText).joined(separator: " "))
    }
}

extension UnlistedProduct {
    fileprivate var products: [Plan.Product] { ids.map { Plan.Product(source: source, id: $0) } }

    var displayText: String {
        let names = products.map(\.description).joined(separator: " or ")
        let accountCountText = accounts.formatCount("account")
        guard givesTime else {
            return
                "AIRMAIL_\(source.rawValue.uppercased())_PRODUCTS does not list \(names), so it gives \(accountCountText) no time."
        }
        return ids.isEmpty
            ? "An unknown \(source) product gives \(accountCountText) the default plan."
            : "No plan lists \(names), so it gives \(accountCountText) the default plan."
    }
}
