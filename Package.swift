// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Airmail",
    // The oldest with `Duration` and `ContinuousClock`, which the two libraries use. The servers are for Linux.
    platforms: [.macOS(.v13), .iOS(.v16), .tvOS(.v16), .watchOS(.v9), .visionOS(.v1)],
    products: [
        .library(name: "AirmailClient", targets: ["AirmailClient"]),
        .library(name: "AirmailSync", targets: ["AirmailSync"]),
    ],
    targets: [
        .executableTarget(name: "airmail", dependencies: ["AirmailCLI", "CommandLineKit"]),
        .target(
            name: "AirmailCLI",
            dependencies: [
                "AirmailAdminAPI", "AirmailAPI", "AirmailService", "AirmailBilling", "AirmailDomain", "AirmailWire",
                "CommandLineKit",
                "HTTPServer", "OutboundHTTP", "Postgres", "EmbeddedPostgres", "StructuredLog", "AirmailWebConsole",
                "AirmailServer", "AirmailPresentation", "Cryptography", "TabularFile",
            ],
            plugins: ["EmbedFiles"]),
        .target(
            name: "AirmailServer",
            dependencies: [
                "AirmailAPI", "AirmailBilling", "AirmailWebConsole", "AirmailDomain", "AirmailService",
                "AirmailPresentation",
                "CommandLineKit", "Cryptography", "HTTPServer", "Postgres", "StructuredLog", "AirmailWire", "WebAuthn",
            ]),
        .target(
            name: "AirmailWebConsole",
            dependencies: [
                "AirmailAdminAPI", "AirmailAPI", "AirmailDomain", "AirmailService", "AirmailWire",
                "AirmailPresentation",
                "Cryptography", "HTML", "HTTPServer", "OutboundHTTP", "TabularFile", "TextOutput", "WebTokens",
            ],
            exclude: ["Assets"], plugins: ["EmbedFiles"]),
        .target(
            name: "AirmailPresentation",
            dependencies: [
                "AirmailAdminAPI", "AirmailDomain", "AirmailService", "AirmailWire", "TabularFile", "TextLimits",
                "TextOutput",
            ]),
        .target(name: "HTML", dependencies: ["TextLimits"]),
        .target(
            name: "AirmailAPI",
            dependencies: [
                "AirmailAdminAPI", "AirmailService", "AirmailBilling", "AirmailDomain", "AirmailWire", "AirmailHTTP",
                "HTTPServer",
                "Postgres", "StrictJSON", "StructuredLog", "TextLimits",
            ],
            exclude: ["OpenAPI"], plugins: ["EmbedFiles"]),
        .target(
            name: "AirmailService",
            dependencies: [
                "AirmailAdminAPI", "AirmailBilling", "AirmailDomain", "AirmailWire", "Postgres", "Cryptography",
                "OutboundHTTP",
                "StructuredLog", "WebAuthn",
            ],
            plugins: ["EmbedFiles"]),
        .target(
            name: "AirmailBilling",
            dependencies: [
                "AirmailAdminAPI", "AirmailDomain", "AirmailWire", "Cryptography", "OutboundHTTP", "StrictJSON",
                "WebTokens",
            ]),
        .target(
            name: "WebTokens",
            dependencies: ["AirmailWire", "Cryptography", "OutboundHTTP", "StrictJSON", "TextLimits"]),
        .target(name: "WebAuthn", dependencies: ["AirmailWire", "CCBOR", "Cryptography", "StrictJSON"]),
        .executableTarget(
            name: "airmail-sync",
            dependencies: [
                "AirmailClient", "AirmailDomain", "AirmailSyncWire", "CommandLineKit", "Cryptography", "AirmailHTTP",
                "HTTPServer", "OutboundHTTP", "StrictJSON", "StructuredLog",
            ]),
        .target(name: "AirmailHTTP", dependencies: ["AirmailDomain", "AirmailWire", "HTTPServer", "StrictJSON"]),
        .target(name: "AirmailSync", dependencies: ["AirmailClient", "AirmailSyncWire", "StrictJSON"]),
        .target(name: "AirmailSyncWire", dependencies: ["StrictJSON"]),
        .target(name: "StrictJSON"),
        .target(name: "TextLimits"),
        .target(name: "AirmailDomain", dependencies: ["AirmailAdminAPI", "AirmailWire"]),
        .target(name: "AirmailClient", dependencies: ["AirmailWire"]),
        .target(name: "AirmailAdminAPI", dependencies: ["AirmailWire"]),
        .target(name: "AirmailWire"),
        .target(name: "Postgres", dependencies: ["CLibPQ"]),
        .target(name: "StructuredLog"),
        .plugin(name: "EmbedFiles", capability: .buildTool(), path: "Sources/EmbedFiles"),
        .target(name: "HTTPServer", dependencies: ["CMicroHTTPD", "TextLimits"]),
        .target(name: "OutboundHTTP", dependencies: ["CCurl"]),
        .target(name: "Cryptography", dependencies: ["COpenSSL"]),
        .target(name: "CommandLineKit", dependencies: ["TextOutput"]),
        .target(name: "TabularFile", dependencies: ["CZlib", "TextOutput"]),
        .target(name: "TextOutput"),
        .testTarget(
            name: "AirmailCLITests",
            dependencies: [
                "AirmailAdminAPI", "AirmailCLI", "AirmailWire", "AirmailPresentation", "CommandLineKit", "OutboundHTTP",
                "TabularFile",
            ]),
        .testTarget(name: "TabularFileTests", dependencies: ["CZlib", "TabularFile", "TextOutput"]),
        .testTarget(name: "AirmailServerTests", dependencies: ["AirmailServer", "StructuredLog", "TestSupport"]),
        .testTarget(name: "CommandLineKitTests", dependencies: ["CommandLineKit"]),
        .testTarget(name: "HTMLTests", dependencies: ["HTML"]),
        .target(name: "EmbeddedPostgres"),
        .target(
            name: "TestSupport", dependencies: ["Cryptography", "HTTPServer", "EmbeddedPostgres"], path: "Tests/Support"
        ),
        .testTarget(name: "EmbeddedPostgresTests", dependencies: ["EmbeddedPostgres", "TestSupport"]),
        .testTarget(
            name: "EndToEndTests",
            dependencies: ["Cryptography", "HTTPServer", "Postgres", "EmbeddedPostgres", "TestSupport"]),
        .testTarget(
            name: "AirmailAPITests", dependencies: ["AirmailAPI", "AirmailDomain", "AirmailWire", "TestSupport"]),
        .testTarget(
            name: "AirmailBillingTests",
            dependencies: [
                "AirmailAdminAPI", "AirmailBilling", "AirmailDomain", "AirmailWire", "Cryptography", "HTTPServer",
                "OutboundHTTP",
                "TestSupport", "WebTokens",
            ]),
        .testTarget(name: "AirmailClientTests", dependencies: ["AirmailClient", "TestSupport"]),
        .testTarget(
            name: "AirmailDomainTests",
            dependencies: ["AirmailAdminAPI", "AirmailDomain", "AirmailWire", "TestSupport"]),
        .testTarget(
            name: "AirmailServiceTests",
            dependencies: [
                "AirmailAdminAPI", "AirmailBilling", "AirmailService", "AirmailDomain", "AirmailWire", "Cryptography",
                "Postgres",
                "StructuredLog", "TestSupport",
            ]),
        .testTarget(
            name: "AirmailSyncTests", dependencies: ["AirmailSync", "HTTPServer", "StrictJSON", "TestSupport"]),
        .executableTarget(name: "sync-device", dependencies: ["AirmailSync"], path: "Tests/SyncDevice"),
        .testTarget(name: "AirmailWireTests", dependencies: ["AirmailWire", "TestSupport"]),
        .testTarget(name: "CryptographyTests", dependencies: ["Cryptography"]),
        .testTarget(
            name: "WebTokensTests",
            dependencies: ["AirmailWire", "Cryptography", "HTTPServer", "TestSupport", "WebTokens"]),
        .testTarget(name: "PostgresTests", dependencies: ["Postgres", "TestSupport"]),
        .testTarget(name: "StructuredLogTests", dependencies: ["StructuredLog", "TestSupport"]),
        .testTarget(name: "HTTPServerTests", dependencies: ["HTTPServer"]),

        .systemLibrary(name: "CCBOR", pkgConfig: "libcbor", providers: [.apt(["libcbor-dev"]), .brew(["libcbor"])]),
        .systemLibrary(name: "CCurl", pkgConfig: "libcurl", providers: [.apt(["libcurl4-openssl-dev"])]),
        .systemLibrary(name: "CLibPQ", pkgConfig: "libpq", providers: [.apt(["libpq-dev"]), .brew(["libpq"])]),
        .systemLibrary(
            name: "CMicroHTTPD", pkgConfig: "libmicrohttpd",
            providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
        .systemLibrary(
            name: "COpenSSL", pkgConfig: "libcrypto", providers: [.apt(["libssl-dev"]), .brew(["openssl@3"])]),
        .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
    ],
    swiftLanguageModes: [.v6]
)
