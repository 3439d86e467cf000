import Foundation

package enum Shell: String, CaseIterable, Sendable {
    case bash, zsh, fish
}

extension Program {
    /// Returns the completion script for `shell`, which covers this program's commands, options and choices.
    package func makeCompletionScript(for shell: Shell) -> String {
        switch shell {
        case .bash: bashCompletions
        case .zsh: zshCompletions
        case .fish: fishCompletions
        }
    }

    private var commandPaths: [CommandPath] { [root] + root.descendants }
    private var quotedCommandPaths: [String] { root.descendants.map { quoteForShell(formatInvocation(of: $0)) } }

    private var bashCompletions: String {
        let cases = renderCaseBranches { candidates in
            "offers=\(quoteForShell(candidates.map(\.word).joined(separator: " ")))"
        }
        return """
            _\(name)() {
                local place=\(name) word offers=
                for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                    case "$place $word" in \(quotedCommandPaths.joined(separator: "|"))) place="$place $word" ;; esac
                done
                case "$place:${COMP_WORDS[COMP_CWORD-1]}" in
            \(cases)
                esac
                COMPREPLY=()
                for word in $offers; do
                    if [[ $word == "${COMP_WORDS[COMP_CWORD]}"* ]]; then COMPREPLY+=("$word"); fi
                done
            }
            complete -o default -F _\(name) \(name)
            """
    }

    private var zshCompletions: String {
        let cases = renderCaseBranches { candidates in
            let described = candidates.map { quoteForShell($0.help.isEmpty ? $0.word : "\($0.word):\($0.help)") }
            return "offers=(\(described.joined(separator: " ")))"
        }
        return """
            #compdef \(name)
            _\(name)() {
                local place=\(name) word
                local -a offers
                for word in "${(@)words[2,CURRENT-1]}"; do
                    case "$place $word" in \(quotedCommandPaths.joined(separator: "|"))) place="$place $word" ;; esac
                done
                case "${place}:${words[CURRENT-1]}" in
            \(cases)
                esac
                if (( $#offers )); then _describe \(name) offers; else _files; fi
            }
            if [[ $funcstack[1] == _\(name) ]]; then _\(name) "$@"; else compdef _\(name) \(name); fi
            """
    }

    /// Renders the branches of a shell `case` on "command:previous word". For each command, the branches for option
    /// values precede the default branch, which completes subcommands and option names.
    private func renderCaseBranches(assigning assignment: ([CompletionCandidate]) -> String) -> String {
        let branches = commandPaths.flatMap { route in
            let commandPath = formatInvocation(of: route)
            let values = route.command.options.filter { $0.placeholder != nil }.map { option in
                "\(quoteForShell("\(commandPath):\(option.name)"))) \(assignment(option.choices.map { CompletionCandidate(word: $0) }))"
            }
            let options = route.command.options.map { CompletionCandidate(word: $0.name, help: $0.help) }
            return values + [
                "\(quoteForShell("\(commandPath):"))*) \(assignment(route.command.completionCandidates + options))"
            ]
        }
        return branches.map { "        \($0) ;;" }.joined(separator: "\n")
    }

    private var fishCompletions: String {
        let rules = commandPaths.flatMap { route in
            let rulePrefix = "complete -c \(name) -n \(quoteForShell("__\(name)_at \(formatInvocation(of: route))"))"
            let words = route.command.completionCandidates.map {
                "\(rulePrefix) -a \(quoteForShell($0.word)) -d \(quoteForShell($0.help))"
            }
            let options = route.command.options.map { option in
                let value =
                    option.choices.isEmpty ? " -r -F" : " -x -a \(quoteForShell(option.choices.joined(separator: " ")))"
                return "\(rulePrefix) -l \(option.name.dropFirst(2))\(option.placeholder == nil ? "" : value)"
                    + " -d \(quoteForShell(option.help))"
            }
            return words + options
        }
        return """
            function __\(name)_at
                set -l place \(name)
                for word in (commandline -opc)[2..]
                    contains -- "$place $word" \(quotedCommandPaths.joined(separator: " ")); and set place "$place $word"
                end
                test "$place" = "$argv"
            end
            complete -c \(name) -f
            \(rules.joined(separator: "\n"))
            """
    }
}

private struct CompletionCandidate {
    let word: String
    var help = ""
}

extension Command {
    fileprivate var completionCandidates: [CompletionCandidate] {
        subcommands.map { CompletionCandidate(word: $0.name, help: $0.summary) }
            + positionals.flatMap(\.choices).map { CompletionCandidate(word: $0) }
    }
}

private func quoteForShell(_ text: String) -> String {
    "'\(text.replacingOccurrences(of: "'", with: #"'\''"#))'"
}
