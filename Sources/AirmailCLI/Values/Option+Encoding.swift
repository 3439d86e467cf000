import CommandLineKit
import TabularFile

extension Option {
    static let encoding = Option(
        "encoding", "NAME", "The encoding of FILE, unless it is UTF-8 or UTF-16 with a byte order mark"
    ).choice(of: FileEncoding.self).optional
}
