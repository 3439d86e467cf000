import AirmailDomain

/// Runs the sweep.
package struct SweepUseCases: Sendable {
    let service: Service

    /// Issues notices, removes due accounts and deletes expired rows. Concurrent runs are safe.
    ///
    /// Each batch and each removal is one transaction, so a cancelled or killed run leaves no partial changes.
    package func runSweep(dryRun: Bool = false, confirmingClock: Bool = false) async throws -> SweepReport {
        var sweep = Sweep(service: service, isDryRun: dryRun)
        try await sweep.run(confirmingClock: confirmingClock)
        return sweep.report
    }
}

extension Service {
    package var sweeps: SweepUseCases { SweepUseCases(service: self) }
}
