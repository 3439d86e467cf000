import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire
import Foundation
import HTTPServer

extension Route {
    static let exportAndErasure: [Route] = [
        Route(
            "GET", "/v1/account/export",
            respond: { .makeExportResponse(try await $0.service.exports.exportAccount(for: $0.makeDeviceCall())) }),
        Route("POST", "/v1/account/erasure", status: 202) {
            try await $0.service.erasures.requestErasure(as: $0.makeDeviceCall())
        },
        Route("DELETE", "/v1/account/erasure") { try await $0.service.erasures.cancelErasure(as: $0.makeDeviceCall()) },
    ]

    static let purges: [Route] = [
        Route("GET", "/v1/purges") {
            try await $0.service.purges.listPendingPurges(
                for: $0.parseServiceKey(), consumer: $0.queryValue("consumer"), page: $0.parsePage())
        },
        Route("DELETE", "/v1/purges/{id}") {
            try await $0.service.purges.confirmPurge(
                for: $0.parseServiceKey(), of: $0.parseID(), consumer: $0.queryValue("consumer"))
        },
    ]

    static let adminRemoval: [Route] = [
        .admin(Admin.eraseAccount) { try await $0.service.erasures.requestErasure(as: $0.call) },
        .admin(Admin.cancelErasure) { try await $0.service.erasures.cancelErasure(as: $0.call) },
        .admin(
            Admin.exportAccount, handle: { try await $0.service.exports.exportAccount(for: $0.call, $0.decodeBody()) },
            respond: { .makeExportResponse($0) }),
    ]
}

extension HTTPResponse {
    package static func makeExportResponse(_ document: ExportDocument) -> HTTPResponse {
        var response = json(document.bytes)
        response.file = document.file.map { ($0.fileDescriptor, document.byteCount) }
        response.onEnd = { document.releasePermit() }
        return response
    }
}
