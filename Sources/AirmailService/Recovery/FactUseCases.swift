import AirmailDomain
import AirmailWire
import Cryptography

/// Use cases for the recovery facts that a sync server registers from an account's data.
package struct FactUseCases: Sendable {
    let service: Service

    private struct MissingSaltError: Error {}

    /// Makes `list` the account's current facts. Values omitted from `list` remain valid for 180 days.
    ///
    /// The values are hashed between two transactions, so that PBKDF2 holds no lock or connection. An unchanged
    /// list takes one hash and one transaction.
    package func replaceFacts(for key: ServiceKey, of id: ID<Account>, with list: FactList) async throws -> NoContent {
        let storedFacts = try await service.withTransaction(for: key) { tx in
            try Facts.validate(list)
            try tx.facts.ensureSalt(of: lockAccount(id, in: tx))
            return try tx.facts.fetchStoredFacts(of: id)
        }
        guard let storedFacts else { throw MissingSaltError() }
        let hashes = try await service.pbkdf2Pool.run(isUrgent: false) { [rounds = service.policy.factRounds] in
            Self.hashChangedList(list, replacing: storedFacts, rounds: rounds)
        }
        guard let hashes else { return NoContent() }
        return try await service.withTransaction { tx in
            try tx.facts.replaceFacts(of: lockAccount(id, in: tx), with: hashes.candidates, listHash: hashes.listHash)
            return NoContent()
        }
    }

    /// Returns nil if `list` has exactly the current values of `storedFacts`.
    private static func hashChangedList(_ list: FactList, replacing storedFacts: StoredFacts, rounds: Int)
        -> (listHash: StoredFacts.ListHash, candidates: [StoredFacts.HashedCandidate])?
    {
        let values = list.facts.sorted { $0.key < $1.key }.flatMap { kind, values in
            Set(values.map(\.normalizedForMatching)).subtracting([""]).sorted().map { (kind: kind, text: $0) }
        }
        let listHash = storedFacts.hashList(values, rounds: rounds)
        if let storedHash = storedFacts.listHash, Digest.areEqual(storedHash, listHash.hash) { return nil }
        return (listHash, values.map { storedFacts.hashCandidate(kind: $0.kind, normalized: $0.text, rounds: rounds) })
    }

    private func lockAccount(_ id: ID<Account>, in tx: Transaction) throws -> LockedAccount {
        guard let account = try tx.accounts.lockAccountUnlessRemoved(id) else {
            throw RequestError.notFound("No account has this id, or it has been removed.")
        }
        return account
    }
}

extension Service {
    package var facts: FactUseCases { FactUseCases(service: self) }
}
