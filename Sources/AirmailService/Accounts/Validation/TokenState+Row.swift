import AirmailDomain
import AirmailWire
import Postgres

extension TokenState {
    /// Decodes a token's row of `fetch_token_records`, with the plan that applies at `now`.
    init(_ row: Row, at now: Instant, planNames: inout PlanNameTable) throws {
        record = try TokenRecord(
            accountId: row.decodeColumn(2), memberId: row.decodeColumn(13), deviceId: row.decodeColumn(3),
            isRevoked: row.decodeColumn(4),
            isFrozen: row.decodeColumn(5), isRemoved: row.decodeColumn(6),
            dates: SubscriptionDates(expiresAt: row.decodeOptionalColumn(7), graceEndsAt: row.decodeOptionalColumn(8)))
        lastSeenAt = try row.decodeColumn(9)
        var plan: InternedPlanName?
        if row.isNull(12) {
            try row.withColumnBytes(10, as: .text) { plan = planNames.internName($0) }
            planPeriod = .min ..< .max
        } else {
            let schedule = try PlanSchedule(
                names: row.decodeArray(11), ends: row.decodeArray(12).map(Instant.init(seconds:)))
            if var name = schedule.planName(at: now) {
                plan = name.withUTF8 { planNames.internName(UnsafeRawBufferPointer($0)) }
            }
            planPeriod = schedule.period(containing: now)
        }
        self.plan = plan
    }
}

/// Equivalents of `Row`'s subscripts that are specialized in this module, which makes them several times faster.
extension Row {
    fileprivate func decodeOptionalColumn<Value: PostgresValue>(_ columnIndex: Int) throws -> Value? {
        var isNull = true
        var value: Value?
        try withColumnBytes(columnIndex, as: Value.postgresType) {
            isNull = false
            value = Value(binary: $0)
        }
        return try isNull ? nil : value ?? self[columnIndex]
    }

    /// Decodes a non-null column. The generic subscript is called only to throw its error.
    func decodeColumn<Value: PostgresValue>(_ columnIndex: Int) throws -> Value {
        if let value: Value = try decodeOptionalColumn(columnIndex) { value } else { try self[columnIndex] }
    }
}
