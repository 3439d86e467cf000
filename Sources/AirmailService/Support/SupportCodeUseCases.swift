import AirmailWire

/// Issues the short codes that customers give to support to identify their account and prove membership.
package struct SupportCodeUseCases: Sendable {
    let service: Service

    package func issueCode(as caller: DeviceCall) async throws -> IssuedSupportCode {
        try await service.performChange(as: caller) { tx, deviceContext in
            try tx.supportCodes.issueCode(to: deviceContext)
        }
    }
}

extension Service {
    package var supportCodes: SupportCodeUseCases { SupportCodeUseCases(service: self) }
}
