import AirmailAdminAPI
import AirmailWire

/// The progress of a recovery case, including the condition that the case is waiting for.
package struct CaseProgress: Sendable, Equatable {
    package let stage: CaseDetail.CaseStage
    /// When the stage ends. Set only for `.keyAlone` and `.waiting`.
    package var readyAt: Instant?
}

extension RecoveryCase {
    package func computeProgress(_ context: RecoveryCaseContext, at now: Instant) -> CaseProgress {
        let status = status(at: now)
        guard status.isOpen else { return CaseProgress(stage: .ended) }
        guard status != .approved else { return CaseProgress(stage: .approved) }
        let keyAloneAt = keyAloneApprovalTime(context)
        if status == .open, context.canBeVerified { return CaseProgress(stage: .needsAnswers) }
        if let keyAloneAt, now < keyAloneAt { return CaseProgress(stage: .keyAlone, readyAt: keyAloneAt) }
        if let waitEnd, now < waitEnd { return CaseProgress(stage: .waiting, readyAt: waitEnd) }
        return CaseProgress(stage: .ready)
    }
}
