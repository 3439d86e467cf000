import AirmailService

extension Route {
    static let passkeys: [Route] = [
        Route("POST", "/v1/passkeys/options") {
            try await $0.service.passkeys.makeRegistrationOptions(as: $0.makeDeviceCall(), $0.decodeBody())
        },
        Route("POST", "/v1/passkeys", status: 201) {
            try await $0.service.passkeys.registerPasskey(as: $0.makeDeviceCall(), $0.decodeBody())
        },
        Route("GET", "/v1/passkeys") { try await $0.service.passkeys.listPasskeys(for: $0.makeDeviceCall()) },
        Route("DELETE", "/v1/passkeys/{id}") {
            try await $0.service.passkeys.deletePasskey(as: $0.makeDeviceCall(), $0.parseID())
        },
        Route("POST", "/v1/sign-in/options") { try await $0.service.passkeys.makeSignInOptions($0.decodeBody()) },
        Route("POST", "/v1/sign-in", status: 201) {
            try await $0.service.passkeys.signIn($0.decodeBody(), from: $0.makePublicCall())
        },
    ]
}
