// Re-export the modules whose types appear in this library's public API, so that clients need only one import.
@_exported import AirmailClient
@_exported import AirmailSyncWire
