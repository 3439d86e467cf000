import Foundation

extension Program {
    /// Runs a command on the standard streams, and exits the process with the command's status.
    package func runAndExit(_ arguments: [String]) async -> Never {
        // `exit` runs the cleanup handlers of OpenSSL and other libraries while terminating threads still use their
        // state, which can crash a successful command. `_exit` loses no output, because `Console` is unbuffered.
        _exit(await run(arguments, on: Console.makeStandardConsole()).rawValue)
    }
}
