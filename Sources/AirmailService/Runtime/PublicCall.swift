import AirmailDomain
import AirmailWire

/// The metadata of a request on the public listener, independent of authentication.
package struct PublicCall: Sendable {
    /// The rate-limit key: an IPv4 address, or the /64 prefix of an IPv6 address.
    package let network: [UInt8]
    package let idempotencyKey: IdempotencyKey?

    package init(network: [UInt8], idempotencyKey: IdempotencyKey? = nil) {
        self.network = network
        self.idempotencyKey = idempotencyKey
    }
}

/// A request with a device token that has not been validated yet.
package struct DeviceCall: Sendable {
    package let token: DeviceToken
    package let call: PublicCall

    package init(token: DeviceToken, call: PublicCall) {
        self.token = token
        self.call = call
    }
}

/// An authenticated device and its locked account.
struct LockedDeviceContext {
    let deviceId: ID<Device>
    let memberId: ID<Member>
    let account: LockedAccount
}

/// An authenticated device and a snapshot of its account at authentication time.
struct AuthenticatedDevice {
    let deviceId: ID<Device>
    let memberId: ID<Member>
    let account: AccountRecord
}
