// Commands return `StyledText` and throw `CommandError`, so every importer of this module needs both.
@_exported import TextOutput
