import AirmailWire

extension Passkey.Kind {
    package var displayText: String { rawValue.underscoresAsSpaces }
}
