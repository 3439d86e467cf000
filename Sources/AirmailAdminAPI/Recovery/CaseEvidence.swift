import AirmailWire

/// The history that an admin reviews to decide a case: device joins, revocations and recovery key changes.
package struct CaseEvidence: Codable, Sendable {
    /// The newest device that the case's member had before the case completed.
    @Nullable package var keyHolder: ID<Device>?
    package var keyId: ID<RecoveryKey>
    /// The relevant devices, oldest first: `keyHolder`, the device that revoked it, the active devices, and the
    /// earliest and latest of the remaining devices.
    package var devices: [DeviceDetail]
    /// The most recent recovery key events, newest first.
    package var keyChanges: [HistoryEntry]

    package init(keyHolder: ID<Device>?, keyId: ID<RecoveryKey>, devices: [DeviceDetail], keyChanges: [HistoryEntry]) {
        self.keyHolder = keyHolder
        self.keyId = keyId
        self.devices = devices
        self.keyChanges = keyChanges
    }
}

/// The staff notes and reasons that are relevant to a case.
package struct CaseRemarks: Codable, Sendable {
    /// The reason given by the operator who opened the case, or nil if it was opened in the app.
    @Nullable package var reason: String?
    /// The account's latest notes, and the reason for its flag if it has one. Newest first.
    package var notes: [HistoryEntry]

    package init(reason: String?, notes: [HistoryEntry]) {
        self.reason = reason
        self.notes = notes
    }
}
