/// A labeled form control. Its hint and error are linked with `aria-describedby` for screen readers.
package struct Field: Sendable {
    package enum Kind: Sendable {
        case text, textArea, number, date, checkbox, file, hidden
        /// A secret that is visible during input and never included in a response.
        case code
        /// A secret that is masked during input and never included in a response.
        case password
        case choice([(value: String, label: String)])
    }

    package let name: String
    let label: String
    package let kind: Kind
    let hint: String?
    let isRequired: Bool
    let initialValue: String

    package init(
        _ name: String, _ label: String, _ kind: Kind = .text, hint: String? = nil, isRequired: Bool = false,
        initialValue: String = ""
    ) {
        self.name = name
        self.label = label
        self.kind = kind
        self.hint = hint
        self.isRequired = isRequired
        self.initialValue = initialValue
    }

    /// Creates a hidden field that always renders `value`, regardless of the submitted form data.
    package static func hidden(_ name: String, _ value: String) -> Field {
        Field(name, "", .hidden, initialValue: value)
    }

    package var isVisible: Bool { if case .hidden = kind { false } else { true } }

    /// - Parameter submitted: The submitted values, used to refill a form that is displayed again.
    package func render(submitted submittedForm: FormData? = nil, error: String? = nil) -> HTML {
        guard isVisible else { return #"<input type="hidden" name="\#(name)" value="\#(initialValue)">"# }
        let title: HTML = #"<label for="field-\#(name)">\#(label)</label>"#
        let help = hint.map { #"<p class="hint" id="hint-\#(name)">\#($0)</p>"# as HTML }
        let errorMarkup = error.map { #"<p class="error" id="error-\#(name)">\#($0)</p>"# as HTML }
        let control = renderControl(value: submittedForm?.fields[name] ?? initialValue, hasError: error != nil)
        if case .checkbox = kind {
            return #"<div class="field check">\#(control)\#(title)\#(help)\#(errorMarkup)</div>"#
        }
        return #"<div class="field">\#(title)\#(help)\#(control)\#(errorMarkup)</div>"#
    }

    private func renderControl(value: String, hasError: Bool) -> HTML {
        let descriptionIDs = [hint == nil ? nil : "hint-\(name)", hasError ? "error-\(name)" : nil].compactMap(\.self)
        let commonAttributes: HTML = """
            id="field-\(name)" name="\(name)"\(if: isRequired, " required")\
            \(if: !descriptionIDs.isEmpty, #" aria-describedby="\#(descriptionIDs.joined(separator: " "))""#)\
            \(if: hasError, #" aria-invalid="true" autofocus"#)
            """
        // Spell checking is disabled because a browser may send the input to its vendor.
        switch kind {
        case .text, .hidden: return #"<input \#(commonAttributes) value="\#(value)" dir="auto" spellcheck="false">"#
        case .code: return #"<input \#(commonAttributes) class="code" spellcheck="false" autocapitalize="off">"#
        case .password: return #"<input \#(commonAttributes) type="password" autocomplete="current-password">"#
        case .textArea:
            return #"<textarea \#(commonAttributes) rows="4" dir="auto" spellcheck="false">\#(value)</textarea>"#
        case .number: return #"<input \#(commonAttributes) type="number" min="1" value="\#(value)">"#
        case .date: return #"<input \#(commonAttributes) type="date" value="\#(value)">"#
        case .file: return #"<input \#(commonAttributes) type="file">"#
        case .checkbox:
            return #"<input \#(commonAttributes) type="checkbox" value="yes"\#(if: value == "yes", " checked")>"#
        case .choice(let choices):
            let options = choices.map { choice -> HTML in
                #"<option value="\#(choice.value)"\#(if: choice.value == value, " selected")>\#(choice.label)</option>"#
            }
            return "<select \(commonAttributes)>\(options)</select>"
        }
    }
}
