import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TestSupport
import Testing

/// A reference model that applies the ledger rules one day at a time.
private struct CalendarModel {
    /// The number of simulated days. Only a history with unlimited coverage reaches the last day.
    static let dayCount = 700

    /// The source that covers each day, or nil for an uncovered day.
    var sources: [Subscription.Source?] = []
    /// The plan of each day, or nil before the first covered day.
    var plans: [String?] = []
    var graceEnd = 0
    /// The unused credit, in days, at the start of each day.
    var unusedCredit: [Int] = []

    var expiry: Int { sources.lastIndex { $0 != nil }.map { $0 + 1 } ?? 0 }

    /// - Parameter entries: The ledger entries, sorted by `position`.
    init(_ entries: [LedgerEntry]) {
        let firstSandbox = entries.filter(\.isSandbox).map(\.start).min() ?? .day(0)
        var remainingDays = entries.map { $0.isSandbox ? 0 : ($0.term.length?.seconds ?? 0) / 86400 }
        for number in 0..<Self.dayCount {
            let day = Instant.day(number)
            let activeEntries = entries.indices.filter { day < entries[$0].cutOffAt ?? .day(Self.dayCount) }
            let live = activeEntries.filter { entries[$0].start <= day }
            unusedCredit.append(activeEntries.reduce(0) { $0 + remainingDays[$1] })
            var covering = live.map { entries[$0] }.filter { entry in
                if entry.isSandbox, day >= firstSandbox + .days(30) { return false }
                switch entry.term {
                case .period(let end): return day < end ?? .day(Self.dayCount)
                case .credit(let length): return entry.isSandbox && day < entry.start + length
                }
            }
            if covering.isEmpty,
                let oldest = live.filter({ remainingDays[$0] > 0 }).min(by: { entries[$0].start < entries[$1].start })
            {
                remainingDays[oldest] -= 1
                covering = [entries[oldest]]
            }
            let held = covering.map { $0.products + [$0.plan ?? ""] }.joined()
            // Each product ID equals its plan's name.
            let best = ["family", "plus"].first { name in held.contains { $0 == name } } ?? "basic"
            plans.append(covering.isEmpty ? plans.last.flatMap(\.self) : best)
            sources.append([.appStore, .manual, .promo, .trial].first(where: covering.map(\.source).contains))
            for entry in covering where entry.source != .trial && !entry.isSandbox {
                let ended = entry.cutOffAt.map { ($0 - .day(0)).seconds / 86400 }
                graceEnd = max(graceEnd, min(number + 1 + 14, ended ?? .max))
            }
        }
        graceEnd = max(graceEnd, expiry)
    }
}

struct LedgerPropertyTests {
    private func makeRandomEntry(from source: Subscription.Source, _ random: inout SeededRandom) -> LedgerEntry {
        // Few distinct start days are used, so that entries often start on the same day.
        let start = Instant.day(Int.random(in: 0...40, using: &random) * 3)
        let length = TimeSpan.days(.random(in: 1...45, using: &random))
        let kind = Int.random(in: 0..<40, using: &random)
        return LedgerEntry(
            source: source, start: start,
            term: kind == 0 ? .period(until: nil) : kind < 20 ? .period(until: start + length) : .credit(length))
    }

    private func makeRandomHistory(_ random: inout SeededRandom) -> [LedgerEntry] {
        let trial = Bool.random(using: &random) ? [LedgerEntry.makeTrial(from: .day(0), for: .days(14))] : []
        return trial
            + (0..<Int.random(in: 0...8, using: &random)).map { position in
                var entry = makeRandomEntry(
                    from: [.promo, .manual, .appStore][.random(in: 0..<3, using: &random)], &random)
                entry.position = position
                entry.isSandbox = entry.source == .appStore && Int.random(in: 0..<3, using: &random) == 0
                if Int.random(in: 0..<3, using: &random) == 0 {
                    entry.cutOffAt = entry.start + .days(.random(in: -3...60, using: &random))
                }
                return entry
            }
    }

    @Test func ledgerMatchesDailyModel() throws {
        for seed in 0..<300 as Range<UInt64> {
            var random = SeededRandom(seed: seed)
            let entries = makeRandomHistory(&random)
            let ledger = Ledger(entries)
            let model = CalendarModel(entries)
            let ledgerSummary = ledger.defaultSummary
            let isForever = model.expiry == CalendarModel.dayCount
            let dates = SubscriptionDates(
                expiresAt: .day(model.expiry), graceEndsAt: .day(model.graceEnd), removalAt: .day(model.graceEnd + 90))
            try #require(ledgerSummary.dates == (isForever ? SubscriptionDates() : dates), "seed \(seed)")
            for day in stride(from: 0, to: 250, by: 4) {
                let source = model.sources[day...].lazy.compactMap { $0 }.first
                try #require(ledgerSummary.source(at: .day(day)) == source, "seed \(seed), day \(day)")
                let unusedCredit = entries.filter { !$0.isSandbox }.map {
                    ledger.unusedTime(of: $0, at: .day(day)).seconds
                }
                try #require(unusedCredit.reduce(0, +) == model.unusedCredit[day] * 86400, "seed \(seed), day \(day)")
            }
        }
    }

    private let catalog = PlanCatalog(
        [("family", 30), ("basic", -1), ("plus", 7)].map { name, rank in
            let products = [Subscription.Source.appStore, .stripe].map { Plan.Product(source: $0, id: name) }
            return Plan(name: name, rank: rank, products: products)
        })

    /// Generates a history with plans, in which each provider may add consecutive terms with upgrades and downgrades.
    private func makeRandomHistoryWithPlans(_ random: inout SeededRandom) -> [LedgerEntry] {
        var entries = makeRandomHistory(&random)
        for source in [Subscription.Source.appStore, .stripe] {
            var start = Instant.day(.random(in: 0...60, using: &random))
            for _ in 0..<Int.random(in: 0...4, using: &random) {
                var term = LedgerEntry(source: source, start: start, term: .period(until: start + .days(30)))
                // The next term is a renewal, or a change of plan within this one.
                start = start + .days(Bool.random(using: &random) ? 30 : .random(in: 1...29, using: &random))
                if Int.random(in: 0..<3, using: &random) == 0 { term.cutOffAt = start }
                entries.append(term)
            }
        }
        let names = ["basic", "plus", "family", "unlisted"]
        for index in entries.indices where entries[index].source != .trial {
            let selectedNames = Array(names.shuffled(using: &random).prefix(.random(in: 0...2, using: &random)))
            if [.promo, .manual].contains(entries[index].source) {
                entries[index].plan = selectedNames.first
            } else {
                entries[index].products = selectedNames
            }
        }
        return entries
    }

    @Test func planScheduleMatchesDailyModel() throws {
        var changes: Set<[String]> = []
        for seed in 0..<300 as Range<UInt64> {
            var random = SeededRandom(seed: seed)
            let entries = makeRandomHistoryWithPlans(&random)
            let schedule = Ledger(entries).computePlanSchedule(in: catalog)
            let model = CalendarModel(entries)
            for day in 0..<CalendarModel.dayCount {
                guard let plan = model.plans[day] else { continue }
                try #require((schedule.planName(at: .day(day)) ?? "basic") == plan, "seed \(seed), day \(day)")
                if day > 0, let before = model.plans[day - 1], before != plan { changes.insert([before, plan]) }
            }
            try #require(Ledger(entries).computePlanSchedule(in: PlanCatalog()) == PlanSchedule(), "seed \(seed)")
        }
        #expect(changes.count == 6, "Every upgrade and downgrade among three plans has come up.")
    }

    @Test func resultIsIndependentOfInsertionOrder() throws {
        for seed in 0..<2000 as Range<UInt64> {
            var random = SeededRandom(seed: seed)
            // Mimics provider entries: each has a key, and `position` reflects the insertion order.
            func evaluateShuffledEntries(_ entries: [LedgerEntry]) -> Ledger.Summary {
                Ledger(
                    entries.shuffled(using: &random).enumerated().map { position, entry in
                        var stored = entry
                        stored.id = .random()
                        stored.key = "\(entry.source) \(entry.position)"
                        stored.position = position
                        return stored
                    }
                ).defaultSummary
            }
            let entries = makeRandomHistory(&random)
            try #require(evaluateShuffledEntries(entries) == evaluateShuffledEntries(entries), "seed \(seed)")
        }
    }

    @Test func grantNeverShortensAccessEvenIfRevoked() throws {
        for seed in 0..<2000 as Range<UInt64> {
            var random = SeededRandom(seed: seed)
            let entries = makeRandomHistory(&random)
            var grant = makeRandomEntry(from: .promo, &random)
            if seed.isMultiple(of: 2) { grant.cutOffAt = grant.start + .days(.random(in: 0...30, using: &random)) }
            let before = Ledger(entries).defaultSummary.dates
            let after = Ledger(entries + [grant]).defaultSummary.dates
            for date in [\SubscriptionDates.expiresAt, \.graceEndsAt, \.removalAt] {
                try #require(after[keyPath: date] ?? .day(9999) >= before[keyPath: date] ?? .day(9999), "seed \(seed)")
            }
        }
    }
}
