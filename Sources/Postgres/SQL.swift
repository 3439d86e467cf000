/// A statement whose literal parts are fixed at compile time and whose interpolations are bound as parameters, so
/// that no run-time text can become part of a query.
package struct SQL: Sendable, ExpressibleByStringInterpolation {
    struct Parameter: Hashable, Sendable {
        let type: UInt32
        let bytes: [UInt8]?
    }

    fileprivate enum Part: Sendable {
        case text(StaticString)
        case parameter(Parameter)
    }

    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var parts: [Part] = []

        package init(literalCapacity: Int, interpolationCount: Int) {
            parts.reserveCapacity(2 * interpolationCount + 1)
        }

        package mutating func appendLiteral(_ literal: StaticString) {
            parts.append(.text(literal))
        }

        package mutating func appendInterpolation<Value: PostgresValue>(_ value: Value?) {
            var bytes: [UInt8] = []
            value?.appendBinary(to: &bytes)
            parts.append(.parameter(Parameter(type: Value.postgresType.scalar, bytes: value == nil ? nil : bytes)))
        }

        package mutating func appendInterpolation<Value: PostgresValue>(_ values: [Value]) {
            parts.append(.parameter(Parameter(type: Value.postgresType.array, bytes: BinaryArray.encode(values))))
        }

        /// Binds an array that may contain nulls, such as an argument of `unnest`.
        package mutating func appendInterpolation<Value: PostgresValue>(nullable values: [Value?]) {
            parts.append(.parameter(Parameter(type: Value.postgresType.array, bytes: BinaryArray.encode(values))))
        }

        /// Binds a `bytea[]` from contiguous values of `width` bytes each, without allocating an array per value.
        package mutating func appendInterpolation(packed: [UInt8], width: Int) {
            let bytes = BinaryArray.encode(packed: packed, width: width)
            parts.append(.parameter(Parameter(type: PostgresType.bytea.array, bytes: bytes)))
        }

        /// Splices in another fragment, with its parameters.
        package mutating func appendInterpolation(_ fragment: SQL) {
            parts += fragment.parts
        }
    }

    private let parts: [Part]

    package init(stringLiteral text: StaticString) {
        parts = [.text(text)]
    }

    package init(stringInterpolation: StringInterpolation) {
        parts = stringInterpolation.parts
    }

    func renderStatement() -> (text: String, parameters: [Parameter]) {
        var text = ""
        var parameters: [Parameter] = []
        text.reserveCapacity(256)
        parameters.reserveCapacity(parts.count / 2)
        for part in parts {
            switch part {
            case .text(let literal):
                text += literal.description
            case .parameter(let parameter):
                parameters.append(parameter)
                text += "$\(parameters.count)"
            }
        }
        return (text, parameters)
    }
}
