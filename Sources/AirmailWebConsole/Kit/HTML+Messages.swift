import AirmailAdminAPI
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension HTML {
    static func paragraphs(_ lines: [StyledText]) -> HTML { HTML(joining: lines.map { .paragraph(HTML($0)) }) }

    /// Renders a warning about an action's permanent effect, followed by optional help text.
    static func renderConsequence(_ warning: StyledText, _ helpText: String? = nil) -> HTML {
        "\(HTML.notice(.warning, .paragraphs([warning])))\(helpText.map { HTML.paragraph(HTML($0)) })"
    }

    /// Renders the non-nil `blocks` with vertical spacing.
    static func stack(_ blocks: [HTML?]) -> HTML { #"<div class="stack">\#(blocks.compactMap(\.self))</div>"# }

    /// Renders a note or a flag's reason without truncation, because its last line may contain a warning.
    static func renderNote(_ note: HistoryEntry, formatTime: (Instant) -> HTML) -> HTML {
        """
        <div class="entry"><p>\(if: note.type == .accountFlagged, "Flagged by ")<strong>\(HTML(note.actor))</strong>, \
        \(formatTime(note.at))</p><p>\(HTML.userText(note.text ?? ""))</p></div>
        """
    }
}

extension FlashMessage {
    init(at destination: Link, _ statusStyle: StatusStyle = .good, message lines: StyledText...) {
        self.init(at: destination, statusStyle, .paragraphs(lines))
    }
}
