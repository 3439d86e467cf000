import Postgres
import Testing

@Suite struct ConfidentialityTests {
    @Test func plainTextRequiresTLSOrLocalConnection() {
        for address in ["", "127.0.0.1", "::1"] {
            #expect(Connection.isConfidential(usesTLS: false, hostAddress: address))
        }
        for address in ["192.0.2.127", "2001:db8::1"] {
            #expect(!Connection.isConfidential(usesTLS: false, hostAddress: address))
            #expect(Connection.isConfidential(usesTLS: true, hostAddress: address))
        }
    }
}
