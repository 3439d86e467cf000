// Re-exported because nearly every command formats or parses a date or a time span.
@_exported import AirmailPresentation
