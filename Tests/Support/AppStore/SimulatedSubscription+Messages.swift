import HTTPServer

extension SimulatedSubscription.Step {
    /// The notification payload, without the signed transaction and renewal info.
    package var notification: JSON {
        [
            "notificationType": .string(type), "notificationUUID": "\(renewal["originalTransactionId"])-\(at)",
            "signedDate": .int(at * 1000),
            "data": [
                "bundleId": "com.example", "appAppleId": 1234, "environment": "Production", "status": .int(status),
            ],
        ]
    }

    /// Returns the body of Apple's notification request, signed by `signer`.
    package func makeRequestBody(signedBy signer: TestSigner) -> [UInt8] {
        let data = notification["data"].with([
            "signedTransactionInfo": .string(signer.sign(transaction)),
            "signedRenewalInfo": .string(signer.sign(renewal)),
        ])
        let body: JSON = ["signedPayload": .string(signer.sign(notification.with(["data": data])))]
        return Array(body.text.utf8)
    }
}

extension SimulatedSubscription {
    /// Configures `api` to respond as Apple would at `time`. The notification history is empty, so dropped
    /// notifications cannot be recovered from it.
    package func stubAPI(on api: LoopbackServer, at time: Int, signedBy signer: TestSigner) async {
        guard let currentStep = findStep(at: time) else { return }
        await api.setResponder { [originalId] request in
            func signPayload(_ payload: JSON) -> JSON {
                .string(signer.sign(payload.with(["signedDate": .int(time * 1000)])))
            }
            switch request.path {
            case "/inApps/v1/notifications/history": return HTTPResponse(json: ["hasMore": false])
            case "/inApps/v2/history/\(originalId)":
                return HTTPResponse(json: [
                    "hasMore": false, "signedTransactions": .array(currentStep.period.map(signPayload)),
                ])
            case "/inApps/v1/subscriptions/\(originalId)":
                let item: JSON = [
                    "originalTransactionId": .string(originalId), "status": .int(currentStep.status),
                    "signedTransactionInfo": signPayload(currentStep.period[currentStep.period.count - 1]),
                    "signedRenewalInfo": signPayload(currentStep.renewal),
                ]
                return HTTPResponse(json: ["data": [["lastTransactions": [item]]]])
            default: return HTTPResponse(status: 404, json: ["errorCode": 4_040_010])
            }
        }
    }
}
