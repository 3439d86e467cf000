import AirmailDomain
import AirmailWire

/// A bounded hash table of devices, indexed by token hash and by account. Each device takes `bytesPerDevice`.
///
/// The table grows by linear hashing: each new slot adds one bucket to each index and splits one existing bucket. Growth
/// therefore never copies or rehashes the whole table. A full table evicts with the CLOCK algorithm.
struct TokenTable: ~Copyable {
    /// One unrevoked device of an account that has not been removed, in 128 bytes.
    private struct Entry {
        /// The first 192 bits of the token's hash.
        var key: (UInt64, UInt64, UInt64)
        var accountId: ID<Account>
        var memberId: ID<Member>
        var deviceId: ID<Device>
        var expiresAt: Int
        var graceEndsAt: Int
        var planPeriod: Range<Int>
        var lastSeenAt: Instant
        /// The next slot in each index's bucket. In a free slot, the token index's link is the next free slot.
        var links = Links(repeating: TokenTable.noSlot)
        var planIndex: UInt32
        var hasPlan: Bool
        var isFrozen: Bool
        var wasRead = false
    }

    private enum Index: Int {
        case token, account
    }

    /// One slot number for each `Index`.
    private typealias Links = SIMD2<UInt32>

    static var bytesPerDevice: Int { MemoryLayout<Entry>.stride + MemoryLayout<Links>.stride }
    private static var slotsPerChunk: Int { 4096 }
    private static var noSlot: UInt32 { .max }
    private static var noDate: Int { .min }
    /// Bounds the work of one eviction when every entry has been read.
    private static var maxEvictionProbes: Int { 8 }

    let capacity: Int
    private(set) var count = 0
    /// Each chunk holds `slotsPerChunk` entries, followed by as many bucket heads.
    private var chunks: [UnsafeMutableRawPointer] = []
    /// The number of initialized slots, which is also the number of buckets.
    private var slotCount = 0
    /// One less than the smallest power of two that is at least `slotCount`.
    private var bucketMask = 0
    private var firstFreeSlot = noSlot
    private var nextEvictionSlot = 0

    init(capacity: Int) { self.capacity = capacity }

    deinit { for chunk in chunks { chunk.deallocate() } }

    var allocatedByteCount: Int { chunks.count * Self.slotsPerChunk * Self.bytesPerDevice }

    mutating func findState(of hash: SecretHash, planNames: borrowing PlanNameTable) -> TokenState? {
        guard let entry = findEntry(of: hash) else { return nil }
        if !entry.pointee.wasRead { entry.pointee.wasRead = true }
        func decodeDate(_ seconds: Int) -> Instant? { seconds == Self.noDate ? nil : Instant(seconds: seconds) }
        let stored = entry.pointee
        return TokenState(
            record: TokenRecord(
                accountId: stored.accountId, memberId: stored.memberId, deviceId: stored.deviceId, isRevoked: false,
                isFrozen: stored.isFrozen,
                isRemoved: false,
                dates: SubscriptionDates(
                    expiresAt: decodeDate(stored.expiresAt), graceEndsAt: decodeDate(stored.graceEndsAt))),
            plan: stored.hasPlan ? planNames[stored.planIndex] : nil, planPeriod: stored.planPeriod,
            lastSeenAt: stored.lastSeenAt)
    }

    /// Stores `state`, unless the token is permanently invalid. An account can have any number of such tokens, which
    /// would lengthen its bucket without limit.
    mutating func storeState(_ state: TokenState, of hash: SecretHash) {
        let record = state.record
        guard capacity > 0, !record.isRevoked, !record.isRemoved else { return }
        if let slot = findSlot(of: hash) { removeEntry(at: slot) }
        let slot = allocateSlot()
        entry(at: slot).initialize(
            to: Entry(
                key: (hash.words.0, hash.words.1, hash.words.2), accountId: record.accountId, memberId: record.memberId,
                deviceId: record.deviceId,
                expiresAt: record.dates.expiresAt?.seconds ?? Self.noDate,
                graceEndsAt: record.dates.graceEndsAt?.seconds ?? Self.noDate, planPeriod: state.planPeriod,
                lastSeenAt: state.lastSeenAt, planIndex: state.plan?.index ?? 0, hasPlan: state.plan != nil,
                isFrozen: record.isFrozen))
        linkSlot(slot, into: .token)
        linkSlot(slot, into: .account)
        count += 1
    }

    mutating func updateLastSeen(of hash: SecretHash, to time: Instant) {
        findEntry(of: hash)?.pointee.lastSeenAt = time
    }

    mutating func removeDevices(of account: ID<Account>) {
        guard count > 0 else { return }
        var slot = bucket(for: Self.hashAccount(account)).pointee[Index.account.rawValue]
        while slot != Self.noSlot {
            let next = entry(at: slot).pointee.links[Index.account.rawValue]
            if entry(at: slot).pointee.accountId == account { removeEntry(at: slot) }
            slot = next
        }
    }

    private func findSlot(of hash: SecretHash) -> UInt32? {
        guard count > 0 else { return nil }
        var slot = bucket(for: hash.words.0).pointee[Index.token.rawValue]
        while slot != Self.noSlot {
            let entry = entry(at: slot)
            if entry.pointee.key == (hash.words.0, hash.words.1, hash.words.2) { return slot }
            slot = entry.pointee.links[Index.token.rawValue]
        }
        return nil
    }

    private func findEntry(of hash: SecretHash) -> UnsafeMutablePointer<Entry>? {
        guard let slot = findSlot(of: hash) else { return nil }
        return entry(at: slot)
    }

    private mutating func allocateSlot() -> UInt32 {
        if firstFreeSlot == Self.noSlot {
            if slotCount < capacity { return appendSlot() }
            evictEntry()
        }
        let slot = firstFreeSlot
        firstFreeSlot = entry(at: slot).pointee.links[Index.token.rawValue]
        return slot
    }

    private mutating func appendSlot() -> UInt32 {
        if slotCount == chunks.count * Self.slotsPerChunk {
            chunks.append(.allocate(byteCount: Self.slotsPerChunk * Self.bytesPerDevice, alignment: 128))
        }
        let newSlot = slotCount
        slotCount += 1
        if newSlot > bucketMask { bucketMask = bucketMask << 1 | 1 }
        bucket(at: newSlot).initialize(to: Links(repeating: Self.noSlot))
        let splitBucket = bucket(at: newSlot & (bucketMask >> 1))
        let heads = splitBucket.pointee
        splitBucket.pointee = Links(repeating: Self.noSlot)
        relinkSlots(from: heads, in: .token)
        relinkSlots(from: heads, in: .account)
        return UInt32(newSlot)
    }

    private mutating func relinkSlots(from heads: Links, in index: Index) {
        var slot = heads[index.rawValue]
        while slot != Self.noSlot {
            let next = entry(at: slot).pointee.links[index.rawValue]
            linkSlot(slot, into: index)
            slot = next
        }
    }

    /// Requires that every slot is in use.
    private mutating func evictEntry() {
        for probeCount in 1...Self.maxEvictionProbes {
            let slot = UInt32(nextEvictionSlot)
            nextEvictionSlot = (nextEvictionSlot + 1) % slotCount
            if !entry(at: slot).pointee.wasRead || probeCount == Self.maxEvictionProbes { return removeEntry(at: slot) }
            entry(at: slot).pointee.wasRead = false
        }
    }

    private mutating func removeEntry(at slot: UInt32) {
        unlinkSlot(slot, from: .token)
        unlinkSlot(slot, from: .account)
        entry(at: slot).pointee.links[Index.token.rawValue] = firstFreeSlot
        firstFreeSlot = slot
        count -= 1
    }

    private mutating func linkSlot(_ slot: UInt32, into index: Index) {
        let bucket = bucket(containing: slot, in: index)
        entry(at: slot).pointee.links[index.rawValue] = bucket.pointee[index.rawValue]
        bucket.pointee[index.rawValue] = slot
    }

    private mutating func unlinkSlot(_ slot: UInt32, from index: Index) {
        let bucket = bucket(containing: slot, in: index)
        let next = entry(at: slot).pointee.links[index.rawValue]
        var previous = bucket.pointee[index.rawValue]
        if previous == slot { return bucket.pointee[index.rawValue] = next }
        while case let following = entry(at: previous).pointee.links[index.rawValue], following != slot {
            previous = following
        }
        entry(at: previous).pointee.links[index.rawValue] = next
    }

    private func entry(at slot: UInt32) -> UnsafeMutablePointer<Entry> {
        chunks[Int(slot) / Self.slotsPerChunk].assumingMemoryBound(to: Entry.self) + Int(slot) % Self.slotsPerChunk
    }

    private func bucket(at number: Int) -> UnsafeMutablePointer<Links> {
        let heads = chunks[number / Self.slotsPerChunk] + Self.slotsPerChunk * MemoryLayout<Entry>.stride
        return heads.assumingMemoryBound(to: Links.self) + number % Self.slotsPerChunk
    }

    private func bucket(for hash: UInt64) -> UnsafeMutablePointer<Links> {
        let number = Int(truncatingIfNeeded: hash) & bucketMask
        return bucket(at: number < slotCount ? number : number & (bucketMask >> 1))
    }

    private func bucket(containing slot: UInt32, in index: Index) -> UnsafeMutablePointer<Links> {
        let entry = entry(at: slot)
        return bucket(for: index == .token ? entry.pointee.key.0 : Self.hashAccount(entry.pointee.accountId))
    }

    /// Mixes all bits into the low ones, because the ids of imported accounts may be sequential.
    private static func hashAccount(_ account: ID<Account>) -> UInt64 {
        let multiplier: UInt64 = 0x9E37_79B9_7F4A_7C15
        let product = (account.high &* multiplier ^ account.low).multipliedFullWidth(by: multiplier)
        return product.high ^ product.low
    }
}
