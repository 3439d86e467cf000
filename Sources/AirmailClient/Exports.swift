// Re-exported because this library's public signatures use types from these modules.
@_exported import AirmailWire
@_exported import Foundation

#if canImport(FoundationNetworking)
    @_exported import FoundationNetworking
#endif

/// An alias of `ID` for use inside an `Identifiable` type, whose associated type `ID` shadows it.
public typealias AirmailID = ID
/// An alias of `Subscription` that avoids ambiguity with Combine's `Subscription`.
public typealias AirmailSubscription = Subscription
