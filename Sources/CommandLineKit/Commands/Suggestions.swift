extension String {
    /// Returns the candidate with the smallest edit distance from this string, or one that starts with it. Returns nil
    /// if no candidate is similar.
    package func closestMatch(among candidates: [String]) -> String? {
        let inputCharacters = Array(lowercased().drop { $0 == "-" })
        let scored = candidates.compactMap { candidate -> (candidate: String, distance: Int)? in
            let candidateCharacters = Array(candidate.lowercased().drop { $0 == "-" })
            let maxDistance = Swift.min(3, Swift.max(1, candidateCharacters.count / 3))
            if abs(inputCharacters.count - candidateCharacters.count) <= maxDistance {
                let distance = editDistance(inputCharacters, candidateCharacters)
                if distance <= maxDistance { return (candidate, distance) }
            }
            return !inputCharacters.isEmpty && candidateCharacters.starts(with: inputCharacters)
                ? (candidate, maxDistance + 1) : nil
        }
        return scored.min { $0.distance < $1.distance }?.candidate
    }
}

/// Returns the number of insertions, deletions, substitutions and adjacent transpositions that transform `source` into
/// `target`.
private func editDistance(_ source: [Character], _ target: [Character]) -> Int {
    var rows = [Array(0...target.count)]
    for (i, letter) in source.enumerated() {
        var row = [i + 1]
        for (j, other) in target.enumerated() {
            var best = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (letter == other ? 0 : 1))
            if i > 0, j > 0, letter == target[j - 1], source[i - 1] == other {
                best = min(best, rows[i - 1][j - 1] + 1)
            }
            row.append(best)
        }
        rows.append(row)
    }
    return rows[source.count][target.count]
}

extension [String] {
    /// Joins the elements with commas and a final `conjunction`, as in "a, b or c".
    package func formatList(with conjunction: String) -> String {
        guard let last, count > 1 else { return joined() }
        return "\(dropLast().joined(separator: ", ")) \(conjunction) \(last)"
    }
}

extension CommandError {
    static func unknown(_ kind: String, _ input: String, closestMatch: String?) -> CommandError {
        usage("There is no \(kind) '\(input)'." + (closestMatch.map { " Did you mean '\($0)'?" } ?? ""))
    }
}
