import CCurl
import Foundation

/// A pool of idle libcurl handles. Each handle keeps its connection open, and libcurl reconnects if it was closed.
final class CurlHandlePool: @unchecked Sendable {
    static let shared = CurlHandlePool()
    private static let limit = 32

    private let lock = NSLock()
    /// The idle handles, least recently used first.
    private var idle: [(origin: String, handle: UnsafeMutableRawPointer)] = []

    func acquireHandle(for url: URL) -> UnsafeMutableRawPointer? {
        lock.withLock { idle.lastIndex { $0.origin == url.origin }.map { idle.remove(at: $0).handle } }
    }

    func releaseHandle(_ handle: UnsafeMutableRawPointer, for url: URL) {
        curl_easy_reset(handle)
        let evicted = lock.withLock {
            idle.append((url.origin, handle))
            return idle.count > Self.limit ? idle.removeFirst().handle : nil
        }
        if let evicted { curl_easy_cleanup(evicted) }
    }
}

extension URL {
    fileprivate var origin: String { "\(scheme ?? "")://\(host ?? ""):\(port ?? 0)" }
}
