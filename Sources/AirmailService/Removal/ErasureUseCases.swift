import AirmailAdminAPI
import AirmailWire

/// Use cases that request or cancel the early removal of an account.
package struct ErasureUseCases: Sendable {
    let service: Service

    package func requestErasure(as caller: DeviceCall) async throws -> PendingErasure {
        try await service.performChange(as: caller) { tx, deviceContext in
            try tx.erasures.requestErasure(by: deviceContext)
        }
    }

    package func requestErasure(as call: OperatorCall) async throws -> PendingErasure {
        try await service.performChange(as: call) { tx, account in
            try tx.erasures.scheduleErasure(of: account, isByAdmin: true)
        }
    }

    package func cancelErasure(as caller: DeviceCall) async throws -> NoContent {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            try tx.erasures.cancelErasure(of: deviceContext.account)
            return NoContent()
        }
    }

    package func cancelErasure(as call: OperatorCall) async throws -> AccountDetail {
        try await service.performChangeAndFetchDetail(as: call) { tx, account in
            try tx.erasures.cancelErasure(of: account)
        }
    }
}

extension Service {
    package var erasures: ErasureUseCases { ErasureUseCases(service: self) }
}
