import AirmailClient
import AirmailDomain
import AirmailSyncWire
import Cryptography
import StrictJSON
import StructuredLog

/// A record attribute whose values are registered as recovery facts.
struct FactSource: Sendable {
    let kind: String
    let collection: String
    let attribute: String

    /// Parses `kind=collection.attribute,…` or `none`. Returns nil if `text` is invalid.
    static func parseList(_ text: String) -> [FactSource]? {
        guard text != "none" else { return [] }
        let entries = text.split { $0 == "," || $0.isWhitespace }
        let sources: [FactSource] = entries.compactMap { entry in
            let kindAndPath = entry.split(separator: "=", maxSplits: 1)
            guard kindAndPath.count == 2, case let names = kindAndPath[1].split(separator: ".", maxSplits: 1),
                names.count == 2
            else { return nil }
            return FactSource(kind: String(kindAndPath[0]), collection: String(names[0]), attribute: String(names[1]))
        }
        let kinds = FactList(facts: Dictionary(sources.map { ($0.kind, []) }) { first, _ in first })
        return kinds.facts.count == entries.count && (try? Facts.validate(kinds)) != nil ? sources : nil
    }
}

/// Registers recovery facts in the background, because Airmail hashes each fact with a deliberately slow function.
struct FactRegistrar: Sendable {
    private struct RegistrationState {
        var due: Set<ID<Account>> = []
        var seen: Set<ID<Account>> = []
    }

    let sources: [FactSource]
    let couch: CouchDB
    let airmail: SyncServerClient
    let logger: Logger
    private let state = Locked(RegistrationState())

    /// Schedules registration if `changes` affect a fact source. Also schedules it on the first request for `account`,
    /// in case a previous process exited with work pending.
    func scheduleRegistrationIfAffected(_ changes: [Change], of account: ID<Account>) {
        guard !sources.isEmpty else { return }
        let affectsFacts = changes.contains { change in
            sources.contains {
                $0.collection == change.collection && [$0.attribute, "deleted"].contains(change.attribute)
            }
        }
        state.withValue { if $0.seen.insert(account).inserted || affectsFacts { $0.due.insert(account) } }
    }

    @Sendable func registerDueAccounts() async {
        for account in state.withValue({ $0.due }) {
            state.withValue { _ = $0.due.remove(account) }
            do {
                try await registerFacts(account)
            } catch AirmailError.refused(let problem) where problem.code == "not_found" {
                // The account has been removed.
            } catch {
                logger.error("facts not registered", ["account_id": account, "error": "\(error)"])
                state.withValue { _ = $0.due.insert(account) }
            }
        }
    }

    private func registerFacts(_ account: ID<Account>) async throws {
        let database = AccountDatabase(of: account, in: couch)
        var facts: [String: [String]] = [:]
        for source in sources { facts[source.kind] = try await fetchFactValues(of: source, in: database) }
        // A CouchDB local document, which the changes feed excludes, stores the digest of the last registered facts.
        let path = "\(database.name)/_local/facts"
        let lastRegistration = try await couch.sendRequest("GET", path)
        let digest = Digest.sha256(
            JSONNode.object(facts.map { ($0.key, .array($0.value.map(JSONNode.string))) }).canonical)
        let hasChanged =
            lastRegistration.map { $0["digest"]?.string != digest.hex } ?? facts.values.contains { !$0.isEmpty }
        guard hasChanged else { return }
        try await airmail.setFacts(facts, of: account)
        try await couch.sendRequest(
            "PUT", path, JSONNode(["digest": .string(digest.hex), "_rev": lastRegistration?["_rev"] ?? .string("0-0")]))
    }

    /// Fetches the ten oldest distinct values of `source`. Customers remember old values best, and adding records
    /// cannot change the selection.
    private func fetchFactValues(of source: FactSource, in database: AccountDatabase) async throws -> [String] {
        let deletions = try await database.fetchValues(of: "deleted", in: source.collection) {
            // Compares bytes: `==` would normalize the value, in quadratic time for combining marks.
            $0.json.utf8.elementsEqual("true".utf8)
        }
        let deleted = Set(deletions.map(\.id))
        let candidates = try await database.fetchValues(of: source.attribute, in: source.collection) {
            !deleted.contains($0.id) && (1...1024).contains((try? $0.value(as: String.self))?.utf8.count ?? 0)
        }
        var seen: Set<String> = []
        let texts = candidates.sortedByTimestamp.compactMap { try? $0.value(as: String.self) }.filter {
            seen.insert($0).inserted
        }
        return Array(texts.prefix(10))
    }
}
