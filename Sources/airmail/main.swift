import AirmailCLI
import CommandLineKit

await Program.airmail.runAndExit(Array(CommandLine.arguments.dropFirst()))
