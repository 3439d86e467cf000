import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Maps the columns of each file format to `ImportedRow`. The mapping keeps no state between rows.
extension SourceRow {
    private static let subscriptionColumns: [(column: ImportColumn, provider: Subscription.Source, form: String)] = [
        (.appStoreTransaction, .appStore, "a transaction id, which has only digits"),
        (.googlePlayToken, .googlePlay, "a purchase token or an order id"),
        (.stripeSubscription, .stripe, "a subscription's id, which starts with sub_"),
    ]

    /// Returns the statements in this row: none for a sandbox purchase, and one per subscription in a custom table.
    func parseStatements(from origin: ImportedRow.Origin) throws -> [ImportedRow] {
        guard try !isSandbox() else { return [] }
        guard let customer = try parseCustomerID(origin.columns[0]) else {
            throw makeCellError(in: origin.columns[0], "the id is missing.")
        }
        let statement = ImportedRow(line: line, origin: origin, customer: customer)
        switch origin {
        case .table: return try parseTableRow(into: statement)
        case .transactions: return [try parseTransaction(into: statement)]
        case .customerList: return [try parseListedCustomer(into: statement)]
        }
    }

    private func parseTableRow(into statement: ImportedRow) throws -> [ImportedRow] {
        var statement = statement
        statement.createdAt = try parseTime(.createdAt)
        statement.tokenHash = try parseTokenHash(.token)
        statement.plan = try parseText(.plan)
        let isEndless = self[.expiresAt]?.lowercased() == "forever"
        let end = isEndless ? nil : try parseTime(.expiresAt, .endOfDay)
        if try parseBool(.forever) == true || isEndless { statement.isForever = true } else { statement.endsAt = end }

        var statements: [ImportedRow] = []
        for (column, provider, expectedForm) in Self.subscriptionColumns {
            guard let subscription = try parseID(column) else { continue }
            guard provider.isValidReference(subscription.withoutRenewalSuffix) else {
                throw makeCellError(in: column, "it is not \(expectedForm).")
            }
            statement.store = provider.rawValue
            statement.subscription = subscription
            statements.append(statement)
            statement.tokenHash = nil
        }
        return statements.isEmpty ? [statement] : statements
    }

    /// Parses a row of RevenueCat's scheduled data export, which is one version of a transaction.
    private func parseTransaction(into statement: ImportedRow) throws -> ImportedRow {
        var statement = statement
        guard columnIndexes[.store] == nil || self[.store] != nil else {
            throw makeCellError(in: .store, "the cell is empty, so the row is not a purchase.")
        }
        statement.alias = try parseCustomerID(.lastAlias)
        statement.createdAt = try parseTime(.firstSeenTime)
        statement.store = parseStore(.store)
        statement.subscription = try parseID(.originalTransaction)
        statement.payment = try parseID(.transaction)
        statement.renewalNumber = try parseInteger(.renewalNumber)
        statement.statedAt = try parseTime(.updatedAt)
        statement.product = try parseText(.product)
        statement.startsAt = try parseTime(.startTime)
        statement.refundedAt = try parseTime(.refundedAt)
        let end = try parseTime(.endTime, .endOfDay)
        let effectiveEnd = try parseTime(.effectiveEndTime, .endOfDay)
        // A refund can be reversed, so a refunded payment keeps its original end.
        statement.endsAt = statement.refundedAt == nil ? effectiveEnd ?? end : end
        statement.isAutoRenewable = try parseBool(.isAutoRenewable)
        statement.renews = try parseTime(.unsubscribedAt) == nil ? nil : false
        statement.hasEntitlement = hasEntitlement(in: .entitlements)
        statement.kind = try parseKind(
            store: statement.store, ownership: .ownership, isTrial: parseBool(.isTrial) == true)
        // The `price_` columns become 0 after a refund, unlike the `purchase_price_` columns.
        if let currency = self[.currency], let amount = try parseMicros(.purchasePrice) ?? parseMicros(.price) {
            statement.amountMicros = amount
            statement.currency = currency.uppercased()
        } else if let amount = try parseMicros(.purchasePriceInUSD) ?? parseMicros(.priceInUSD) {
            statement.amountMicros = amount
            statement.currency = "USD"
        }
        return statement
    }

    /// Parses a row of RevenueCat's customer list, which has no transaction IDs.
    private func parseListedCustomer(into statement: ImportedRow) throws -> ImportedRow {
        var statement = statement
        statement.createdAt = try parseTime(.firstSeenAt)
        statement.store = parseStore(.latestStore)
        statement.statedAt = try parseTime(.lastSeenAt)
        statement.product = try parseText(.latestProduct)
        statement.startsAt = try parseTime(.latestPurchaseAt)
        statement.endsAt = try parseTime(.latestExpiration, .endOfDay)
        statement.renews = try parseBool(.renewIntent)
        statement.hasEntitlement = hasEntitlement(in: .latestEntitlement)
        let isTrial = try parseTime(.trialEndAt, .endOfDay).map { $0 == statement.endsAt } == true
        statement.kind = try parseKind(store: statement.store, ownership: .latestOwnership, isTrial: isTrial)
        return statement
    }

    /// The customer list does not mark sandbox subscriptions, so its sandbox rows are the customers who have a sandbox
    /// purchase and have spent nothing.
    private func isSandbox() throws -> Bool {
        if try parseBool(.isSandbox) == true { return true }
        guard try parseBool(.hasSandboxPurchase) == true, try parseBool(.isPromotional) != true else { return false }
        return try columnIndexes[.totalSpent] != nil && parseMicros(.totalSpent) ?? 0 == 0
    }

    private func parseStore(_ column: ImportColumn) -> String? {
        switch String((self[column] ?? "").lowercased().filter { $0.isASCII && $0.isLetter }.prefix(40)) {
        case "": nil
        case "appstore", "macappstore": Subscription.Source.appStore.rawValue
        case "playstore", "googleplay": Subscription.Source.googlePlay.rawValue
        case let name: name
        }
    }

    private func parseKind(store: String?, ownership: ImportColumn, isTrial: Bool) throws -> ImportedRow.Kind? {
        if try store == "promotional" || parseBool(.isPromotional) == true { return .promotional }
        if self[ownership]?.lowercased().hasPrefix("family") == true { return .familyShared }
        return isTrial ? .trial : nil
    }

    /// Returns nil if the file has no such column. An empty list may be written as `[]` or `{}`.
    private func hasEntitlement(in column: ImportColumn) -> Bool? {
        columnIndexes[column].map { _ in self[column]?.contains { $0.isLetter || $0.isNumber } == true }
    }
}
