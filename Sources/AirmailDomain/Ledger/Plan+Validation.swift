import AirmailAdminAPI
import AirmailWire

extension Plan {
    /// Validates and lowercases a plan name. The result needs no escaping in a header or in JSON.
    package static func normalizeName(_ input: String, field: String) throws(RequestError) -> String {
        guard (1...40).contains(input.utf8.count), input.first?.isLetter == true || input.first?.isNumber == true,
            input.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "._-".contains($0)) })
        else {
            throw .invalidField(
                field, "must be at most 40 of a-z, 0-9, '.', '_' and '-', and start with a letter or a digit")
        }
        return input.lowercased()
    }

    package static let ranks = -1_000_000...1_000_000
    /// The number of plans is limited because every ledger change reads all of them.
    package static let countLimit = 50
    package static let productLimit = 200

    package init(_ request: NewPlan) throws(RequestError) {
        let name = try Self.normalizeName(request.name, field: "name")
        guard Self.ranks.contains(request.rank) else {
            throw .invalidField("rank", "must be from \(Self.ranks.lowerBound) to \(Self.ranks.upperBound)")
        }
        guard request.devices.map(Policy.deviceLimits.contains) ?? true else {
            throw .invalidField("devices", "must be from 1 to \(Policy.deviceLimits.upperBound)")
        }
        let products = Set(request.products ?? [])
        guard products.count <= Self.productLimit else {
            throw .invalidField("products", "must have at most \(Self.productLimit) products")
        }
        for product in products { try product.validate() }
        self.init(name: name, rank: request.rank, devices: request.devices, products: Array(products))
    }

    /// Throws if adding this plan to `plans`, replacing any with the same name, would duplicate a rank or exceed
    /// `countLimit`.
    package func checkNoConflict(among plans: [Plan]) throws(RequestError) {
        let others = plans.filter { $0.name != name }
        if let conflictingPlan = others.first(where: { $0.rank == rank }) {
            throw RequestError(
                .conflict, "plan_rank_taken",
                "The plan \(conflictingPlan.name) has rank \(rank). Give each plan its own.")
        }
        guard others.count < Self.countLimit else {
            throw RequestError(
                .conflict, "plan_limit", "There can be at most \(Self.countLimit) plans. Remove one first.")
        }
    }
}

extension Plan.Product {
    package static let sources: [Subscription.Source] = [.appStore, .googlePlay, .stripe]

    fileprivate func validate() throws(RequestError) {
        guard Self.sources.contains(source) else {
            let names = Self.sources.map(\.rawValue).joined(separator: ", ")
            throw .invalidField("products", "must each have one of these sources: \(names)")
        }
        // An id that contains a space, a comma or an invisible character could never match a purchase.
        guard (1...255).contains(id.utf8.count), id.utf8.allSatisfy({ (0x21...0x7E).contains($0) }), !id.contains(",")
        else {
            throw .invalidField(
                "products", "must each have one id of at most 255 ASCII characters, with no space or comma")
        }
    }
}
