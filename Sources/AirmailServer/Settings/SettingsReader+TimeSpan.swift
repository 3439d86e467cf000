import AirmailDomain
import AirmailPresentation
import CommandLineKit

extension SettingsReader {
    /// Reads the setting `name` as a time span. `expectedFormat` describes the valid values in the error "NAME must be
    /// …".
    func readTimeSpan(
        _ name: String, _ expectedFormat: String = TimeSpan.expectedFormat,
        where isValid: (TimeSpan) -> Bool = { _ in true }
    )
        -> TimeSpan?
    {
        guard let text = readValue(name, expectedFormat, parse: { $0 }) else { return nil }
        var cause = ""
        do {
            let length = try TimeSpan(parsing: text)
            if isValid(length) { return length }
        } catch {
            if case .ambiguous(let reason) = error { cause = " That is ambiguous, since \(reason)." }
        }
        addError("\(name) must be \(expectedFormat), not '\(text)'.\(cause)")
        return nil
    }

    /// Reads a time span that is normally days or months. Warns about a bare `m`, as in `6m` or `1y6m`, which means
    /// minutes but was probably intended as months.
    func readLongTimeSpan(_ name: String) -> TimeSpan? {
        guard let length = readTimeSpan(name), let text = readValue(name, "", parse: { $0 }) else { return nil }
        let isISO = text.lowercased().hasPrefix("p")
        let hasHours = text.lowercased().contains(/\d[ -]?h/)
        if !isISO, !hasHours, text.contains(/\d[ -]?m(?![a-zA-Z])/) {
            addWarning("In \(name)=\(text), m means minutes. Write mo for months, or min if minutes are meant.")
        }
        return length
    }
}
