import AirmailAdminAPI
import AirmailWire

extension RecoveryCase {
    /// Returns the case's category in `Today`, the operators' list of pending tasks, or nil if the case needs no
    /// operator action now. Call `applyContext` first.
    package func todayCategory(_ context: RecoveryCaseContext, at now: Instant) -> Today.Kind? {
        let reasons = adminReasons(context)
        let stage = computeProgress(context, at: now).stage
        switch stage {
        case .ended, .approved: return nil
        case .needsAnswers: return reasons.contains(.objection) ? .casesToEscalate : .casesToVerify
        case .ready where reasons.isEmpty: return selfClaimAt == nil ? .casesToApprove : nil
        case .ready: return .casesToEscalate
        // A case with an `AdminReason` other than `.keyAlone` is escalated before its waiting period ends.
        default: return reasons.contains { $0 != .keyAlone } ? .casesToEscalate : nil
        }
    }
}
