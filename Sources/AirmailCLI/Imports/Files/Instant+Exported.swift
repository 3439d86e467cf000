import AirmailWire
import Foundation

extension Instant {
    /// Parses an exported timestamp: Unix seconds or milliseconds, or `2027-03-04 15:30:00.5+01:00` and its shorter
    /// forms. `init(parsing:_:)` accepts more formats, but is too slow for millions of cells.
    init?(exported text: String, _ defaultTime: DefaultTimeOfDay) {
        var remaining = Array(text.utf8)[...]
        func scanNumber(digitCount count: Int) -> Int32? {
            guard remaining.count >= count, remaining.prefix(count).allSatisfy(\.isDigit) else { return nil }
            defer { remaining.removeFirst(count) }
            return remaining.prefix(count).reduce(0) { $0 * 10 + Int32($1 - 48) }
        }
        func consumeByte(_ allowedBytes: String) -> Bool {
            guard let first = remaining.first, allowedBytes.utf8.contains(first) else { return false }
            remaining.removeFirst()
            return true
        }
        let leadingDigits = remaining.prefix(while: \.isDigit)
        if leadingDigits.count > 4 {
            remaining.removeFirst(leadingDigits.count)
            if consumeByte(".") { remaining = remaining.drop(while: \.isDigit) }
            guard remaining.isEmpty, [9, 10, 12, 13].contains(leadingDigits.count) else { return nil }
            let value = leadingDigits.reduce(0) { $0 * 10 + Int($1 - 48) }
            self.init(seconds: leadingDigits.count > 10 ? value / 1000 : value)
            return
        }
        guard let year = scanNumber(digitCount: 4), consumeByte("-"), let month = scanNumber(digitCount: 2),
            consumeByte("-"), let day = scanNumber(digitCount: 2)
        else { return nil }
        var components = tm()
        var offset = 0
        components.tm_year = year - 1900
        components.tm_mon = month - 1
        components.tm_mday = day
        if defaultTime == .endOfDay {
            components.tm_hour = 23
            components.tm_min = 59
            components.tm_sec = 59
        }
        if consumeByte(" T") {
            guard let hour = scanNumber(digitCount: 2), consumeByte(":"), let minute = scanNumber(digitCount: 2),
                consumeByte(":"), let second = scanNumber(digitCount: 2)
            else { return nil }
            components.tm_hour = hour
            components.tm_min = minute
            components.tm_sec = second
            if consumeByte(".") { remaining = remaining.drop(while: \.isDigit) }
            let isNegativeOffset = remaining.first == UInt8(ascii: "-")
            if consumeByte("+-") {
                guard let hours = scanNumber(digitCount: 2),
                    let minutes = consumeByte(":") ? scanNumber(digitCount: 2) : scanNumber(digitCount: 2) ?? 0,
                    hours <= 18, minutes < 60
                else { return nil }
                offset = Int(hours * 60 + minutes) * (isNegativeOffset ? -60 : 60)
            } else if remaining.elementsEqual("Z".utf8) || remaining.elementsEqual(" UTC".utf8) {
                remaining = []
            }
        }
        // `timegm` normalizes out-of-range fields, so a modified field indicates an invalid date or time.
        let parsedFields = [
            components.tm_mon, components.tm_mday, components.tm_hour, components.tm_min, components.tm_sec,
        ]
        let seconds = timegm(&components) - offset
        guard remaining.isEmpty, seconds >= 0,
            parsedFields == [
                components.tm_mon, components.tm_mday, components.tm_hour, components.tm_min, components.tm_sec,
            ]
        else { return nil }
        self.init(seconds: seconds)
    }
}
