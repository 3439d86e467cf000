/// A failed check of a credential. The message never quotes the credential.
package struct WebAuthnError: Error, Equatable {
    package let message: String

    package init(_ message: String) {
        self.message = message
    }
}
