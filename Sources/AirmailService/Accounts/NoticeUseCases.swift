import AirmailWire

/// Dismisses notices. A dismissal applies only to the calling device.
package struct NoticeUseCases: Sendable {
    let service: Service

    package func dismissNotice(as caller: DeviceCall, _ id: ID<Notice>) async throws -> NoContent {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            try tx.notices.dismissNotice(id, for: deviceContext)
            return NoContent()
        }
    }
}

extension Service {
    package var notices: NoticeUseCases { NoticeUseCases(service: self) }
}
