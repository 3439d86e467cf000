import Cryptography

/// The hashed recovery answers that sync servers have registered for an account, both current and recently replaced.
struct StoredFacts: Sendable {
    struct Fact: Sendable, Hashable {
        let kind: String
        let hash: [UInt8]
        let rounds: Int
    }

    /// A value hashed with every PBKDF2 round count that it could be stored under.
    struct HashedCandidate: Sendable {
        /// The value hashed with the current round count.
        let currentHash: Fact
        let legacyHashes: [Fact]
    }

    struct ListHash: Sendable {
        let hash: [UInt8]
        let rounds: Int
    }

    let salt: [UInt8]
    let facts: [Fact]
    /// The `hashList` result for the current facts, or nil if the next list must be compared value by value.
    let listHash: [UInt8]?

    /// Hashes a whole list with one PBKDF2 run, so that an unchanged list is recognized without hashing each value.
    ///
    /// The round count is at least that of every stored fact, so a guess costs no less against this hash than against
    /// the hash of one value.
    func hashList(_ values: [(kind: String, text: String)], rounds: Int) -> ListHash {
        let rounds = max(rounds, maxRounds)
        let text = values.map { "\($0.kind):\($0.text.utf8.count):\($0.text)" }.joined()
        // A kind cannot contain a colon, so no fact has this salt.
        return ListHash(hash: PBKDF2.deriveKey(text, salt: salt + ":list".utf8, rounds: rounds), rounds: rounds)
    }

    var maxRounds: Int { facts.map(\.rounds).max() ?? 0 }

    /// Hashes `text` with PBKDF2, which is slow. The cost is the same whether or not `text` is correct.
    func hashCandidate(kind: String, normalized text: String, rounds: Int) -> HashedCandidate {
        func hashText(_ rounds: Int) -> Fact {
            Fact(kind: kind, hash: PBKDF2.deriveKey(text, salt: salt + kind.utf8, rounds: rounds), rounds: rounds)
        }
        let otherRounds = Set(facts.filter { $0.kind == kind }.map(\.rounds)).subtracting([rounds])
        return HashedCandidate(currentHash: hashText(rounds), legacyHashes: otherRounds.map(hashText))
    }

    /// Returns the fact that matches `candidate`. Every fact is compared, each in constant time.
    func findMatch(_ candidate: HashedCandidate) -> Fact? {
        (candidate.legacyHashes + [candidate.currentHash]).flatMap { hashedFact in
            facts.filter { Digest.areEqual($0.hash, hashedFact.hash) }
        }
        .last
    }
}
