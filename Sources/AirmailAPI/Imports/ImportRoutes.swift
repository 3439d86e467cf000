import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire

extension Route {
    static let importInvitation = Route("POST", "/v1/imports/invitations", status: 201) {
        try await $0.service.imports.createInvitation(for: $0.parseServiceKey(), $0.decodeBody())
    }

    static let adminImports: [Route] = [
        .admin(Admin.runImport) {
            try await $0.service.imports.importBatch(as: $0.call, $0.decodeBody(), isDryRun: false)
        },
        .admin(Admin.dryRunImport) {
            try await $0.service.imports.importBatch(as: $0.call, $0.decodeBody(), isDryRun: true)
        },
        .admin(Admin.decideImport) { try await $0.service.imports.recordDecision(as: $0.call, $0.decodeBody()) },
    ]
}
