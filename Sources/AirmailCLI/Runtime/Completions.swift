import CommandLineKit

extension Command {
    static let completions: Command = Command(
        "completions", "Print a script that completes commands in your shell",
        details: """
            For bash or zsh, put this in ~/.bashrc or ~/.zshrc, with that shell's name:

            source <(airmail completions bash)
            """,
        example: "completions fish > ~/.config/fish/completions/airmail.fish",
        takes: Argument("SHELL", "Your shell").choice(of: Shell.self)
    ) { _, shell in
        let script = Program.airmail.makeCompletionScript(for: shell)
        return Report(
            json: ["script": script], text: StyledText(lines: script.split(separator: "\n").map { StyledText($0) }))
    }
}
