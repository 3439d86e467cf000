import CZlib
import TextOutput

/// Decompresses a gzip stream in chunks.
final class GzipReader {
    /// Real exports compress by a factor of 5 to 30, and a decompression bomb by up to 1,000.
    private static let maxRatio = 200
    /// The output size up to which `maxRatio` does not apply.
    private static let uncheckedByteCount = 1 << 20

    /// Heap-allocated, because zlib requires a stable address.
    private let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    private let read: ChunkReader
    private var input: ArraySlice<UInt8> = []
    private var inputCount = 0
    private var outputCount = 0
    private var status = Z_OK

    /// Returns a reader of the decompressed bytes if `read` yields gzip data, and otherwise of the same bytes.
    static func decompressIfNeeded(_ read: @escaping ChunkReader) throws -> ChunkReader {
        let (prefix, read) = try peek(byteCount: 2, from: read)
        return prefix.starts(with: [0x1F, 0x8B]) ? GzipReader(read: read).readChunk : read
    }

    private init(read: @escaping ChunkReader) {
        self.read = read
        stream.initialize(to: z_stream())
        // Adding 16 to the window size selects the gzip format.
        status = inflateInit2_(stream, MAX_WBITS + 16, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    }

    deinit {
        inflateEnd(stream)
        stream.deallocate()
    }

    private func readChunk() throws -> [UInt8] {
        while true {
            if input.isEmpty { input = try read()[...] }
            if status == Z_STREAM_END {
                guard !input.isEmpty else { return [] }
                // A gzip file may consist of several members.
                inflateReset(stream)
            }
            let output = inflateInput()
            guard status == Z_OK || status == Z_STREAM_END else {
                throw CommandError.unreadableFile("The gzip data is corrupt or truncated. Download the file again.")
            }
            guard outputCount <= max(Self.uncheckedByteCount, inputCount * Self.maxRatio) else {
                throw CommandError.unreadableFile(
                    "The gzip data expands to over \(Self.maxRatio) times its size, like a decompression bomb. "
                        + "If you trust the file, decompress it first.")
            }
            if !output.isEmpty { return output }
        }
    }

    private func inflateInput() -> [UInt8] {
        let output = [UInt8](unsafeUninitializedCapacity: 65_536) { buffer, count in
            input.withUnsafeBufferPointer {
                stream.pointee.next_in = UnsafeMutablePointer(mutating: $0.baseAddress)
                stream.pointee.avail_in = UInt32($0.count)
                stream.pointee.next_out = buffer.baseAddress
                stream.pointee.avail_out = UInt32(buffer.count)
                status = inflate(stream, Z_NO_FLUSH)
            }
            count = buffer.count - Int(stream.pointee.avail_out)
        }
        inputCount += input.count - Int(stream.pointee.avail_in)
        outputCount += output.count
        input = input.suffix(Int(stream.pointee.avail_in))
        return output
    }
}
