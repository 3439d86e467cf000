import AirmailDomain
import AirmailWire

/// What validation reads from the database for one known token. Holds no reference, so a copy needs no ARC.
struct TokenState {
    var record: TokenRecord
    /// The account's plan during `planPeriod`, or nil if no plan is defined.
    var plan: InternedPlanName?
    /// The part of the account's `PlanSchedule` to which `plan` applies, in Unix seconds.
    var planPeriod: Range<Int>
    var lastSeenAt: Instant
}

/// A plan's name, whose bytes belong to a `PlanNameTable`.
struct InternedPlanName {
    let index: UInt32
    let bytes: UnsafeRawBufferPointer
}

/// Stores each plan name once, at an address that is valid until the table is destroyed.
struct PlanNameTable: ~Copyable {
    private var names: [InternedPlanName] = []

    deinit { for name in names { name.bytes.deallocate() } }

    subscript(index: UInt32) -> InternedPlanName { names[Int(index)] }

    /// A linear search suffices, because a database has at most `Plan.countLimit` plans at a time.
    mutating func internName(_ bytes: UnsafeRawBufferPointer) -> InternedPlanName {
        if let name = names.first(where: { $0.bytes.count == bytes.count && $0.bytes.elementsEqual(bytes) }) {
            return name
        }
        let copy = UnsafeMutableRawBufferPointer.allocate(byteCount: bytes.count, alignment: 1)
        copy.copyMemory(from: bytes)
        let name = InternedPlanName(index: UInt32(names.count), bytes: UnsafeRawBufferPointer(copy))
        names.append(name)
        return name
    }
}
