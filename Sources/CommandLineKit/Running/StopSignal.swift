import Foundation

/// Waits asynchronously for SIGTERM or SIGINT. Once an instance exists, neither signal terminates the process.
package struct StopSignal {
    private let signalStream: AsyncStream<Void>
    private let sources: [any DispatchSourceSignal]

    package init() {
        let (signalStream, continuation) = AsyncStream.makeStream(of: Void.self)
        self.signalStream = signalStream
        sources = [SIGTERM, SIGINT].map { signalNumber in
            signal(signalNumber, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: signalNumber, queue: .global())
            let registrationSemaphore = DispatchSemaphore(value: 0)
            source.setRegistrationHandler { registrationSemaphore.signal() }
            source.setEventHandler { continuation.finish() }
            source.activate()
            // `activate()` registers the source asynchronously, and a signal delivered before registration would be
            // lost.
            registrationSemaphore.wait()
            return source
        }
    }

    package func wait() async {
        for await _ in signalStream {}
        withExtendedLifetime(sources) {}
    }
}
