import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Records, refunds and transfers payments made without a provider, such as bank transfers. Each operation is
/// idempotent.
package struct ManualPaymentUseCases: Sendable {
    let service: Service

    package func recordPayment(as call: OperatorCall, _ request: NewPayment) async throws -> PaymentDetail {
        let reference = try Label(request.reference, field: "reference")
        return try await service.performChange(as: call) {
            try $0.manualPayments.lockReference(reference)
        } _: { tx, account in
            if let existing = try tx.manualPayments.findPayment(reference) {
                try existing.checkIsDuplicatePayment(by: request, for: account.id)
                return try tx.manualPayments.fetchDetail(of: existing, changed: false)
            }
            try tx.secretScanner.checkHasNoSecret(reference.text, field: "reference")
            try tx.manualPayments.insertPayment(request, as: reference, for: account)
            return try tx.manualPayments.fetchDetail(of: tx.manualPayments.requirePayment(reference), changed: true)
        }
    }

    package func fetchPayment(for call: OperatorCall, _ selector: PaymentSelector) async throws -> PaymentDetail {
        try await service.withTransaction(for: call) { tx in
            let payment = try tx.manualPayments.requirePayment(Label(selector.reference, field: "reference"))
            call.accountId = payment.currentAccountId
            return try tx.manualPayments.fetchDetail(of: payment, changed: false)
        }
    }

    package func refundPayment(as call: OperatorCall, _ selector: PaymentSelector) async throws -> PaymentDetail {
        let reference = try Label(selector.reference, field: "reference")
        return try await service.withTransaction(for: call) { tx in
            try tx.accounts.lockAccounts(tx.manualPayments.lockReference(reference))
            let payment = try tx.manualPayments.requirePayment(reference)
            let account = try tx.accounts.lockAccount(payment.currentAccountId)
            call.accountId = account.id
            if !payment.isRefunded {
                try tx.events.record(.paymentRefunded, of: account, ["entry_id": JSONValue(payment.entryId)])
                try tx.ledger.endEntry(payment.entryId, of: account, cause: .refund)
            }
            return try tx.manualPayments.fetchDetail(of: payment, changed: !payment.isRefunded)
        }
    }

    package func transferPayment(as call: OperatorCall, _ selector: PaymentSelector) async throws -> PaymentDetail {
        let reference = try Label(selector.reference, field: "reference")
        return try await service.performChange(as: call) {
            try $0.manualPayments.lockReference(reference)
        } _: { tx, account in
            let payment = try tx.manualPayments.requirePayment(reference)
            guard payment.currentAccountId != account.id else {
                return try tx.manualPayments.fetchDetail(of: payment, changed: false)
            }
            try tx.manualPayments.transferPayment(
                payment, from: tx.accounts.lockAccount(payment.currentAccountId), to: account)
            return try tx.manualPayments.fetchDetail(of: tx.manualPayments.requirePayment(reference), changed: true)
        }
    }
}

extension Service {
    package var manualPayments: ManualPaymentUseCases { ManualPaymentUseCases(service: self) }
}
