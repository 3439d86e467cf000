extension Event.Kind {
    /// Every event type that the feed can contain. A test checks that the set is complete.
    package static let all: Set<Self> = [
        .accountCreated, .accountFlagged, .accountUnflagged, .accountFrozen, .accountHeld, .accountNoted,
        .accountNoteRedacted, .accountLoginLinked,
        .accountReleased, .accountRemoved, .accountSplit,
        .accountUnfrozen, .deviceJoined, .deviceRenamed, .deviceRevoked, .erasureCancelled, .erasurePostponed,
        .erasureRequested, .factsChanged, .grantCreated, .grantRevoked, .invitationCancelled, .invitationCreated,
        .noticeCreated, .noticeDismissed, .paymentRecorded, .paymentRefunded, .paymentTransferred, .purchaseLinked,
        .purchaseUnlinked, .recoveryApproved, .recoveryAttemptFailed, .recoveryClosed, .recoveryCompleted,
        .recoveryConsented, .recoveryKeyCancelled, .recoveryKeyPostponed, .recoveryKeyReplaced, .recoveryKeyRequested,
        .recoveryKeyRetired, .recoveryObjected,
        .recoveryOpened, .recoveryReissued, .recoveryUndone, .recoveryVerified, .subscriptionChanged,
        .supportCodeCreated,
        .memberJoined, .memberRenamed, .memberRemoved, .memberReinstated, .erasureConsented,
        .passkeyAdded, .passkeyUsed, .passkeyRemoved,
    ]
}
