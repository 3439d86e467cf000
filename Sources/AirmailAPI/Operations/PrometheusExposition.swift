import AirmailDomain
import AirmailService
import Foundation

/// Metrics in the Prometheus text format. Label values never come from external input, so they need no escaping.
struct PrometheusExposition {
    private(set) var text = ""

    /// - Parameter healthMetrics: The database-backed metrics, or nil if the database query failed.
    init(requests: RequestMetrics, service: Service, healthMetrics: HealthMetrics?, uptime: TimeSpan) {
        appendFamily("airmail_build_info", "gauge", "Always 1.", [(#"{version="\#(API.version)"}"#, 1)])
        appendGauge("process_resident_memory_bytes", "Resident memory.", Self.residentBytes)
        appendRouteMetrics(requests.all.map { ($0.name, $0.snapshot) }.filter { !$0.counts.byStatus.isEmpty })
        appendFamily(
            "airmail_deadlock_retries_total", "counter", "Transactions that ran again after a deadlock.",
            [("", service.deadlockRetryCount)])
        appendFamily(
            "airmail_database_round_trips_total", "counter",
            "Round trips of finished transactions, by connection pool.",
            service.roundTripCounts.map { (#"{pool="\#($0.pool)"}"#, $0.count) })
        appendCacheMetrics(service.tokenCacheMetrics)
        appendGauge("airmail_database_up", "Whether this scrape could read the database.", healthMetrics == nil ? 0 : 1)
        guard let healthMetrics else { return }
        appendGauge(
            "airmail_clock_difference_seconds", "This machine's clock less the database server's.",
            healthMetrics.clockDifference.seconds)
        appendGauge("airmail_sweep_age_seconds", "Time since the last good sweep.", healthMetrics.sweepAge?.seconds)
        appendGauge(
            "airmail_sweep_halted", "Whether removals wait for `airmail sweep --confirm-clock`.",
            healthMetrics.halt == nil ? 0 : 1)
        appendGauge(
            "airmail_lapse_removals_paused", "Whether an unmatched purchase pauses lapse removals.",
            healthMetrics.hasRemovalBlocker ? 1 : 0)
        appendGauge(
            "airmail_purges_waiting", "Removed accounts that the slowest consumer has yet to purge.",
            healthMetrics.pendingPurgeCount)
        appendGauge(
            "airmail_purge_oldest_age_seconds", "How long the oldest purge has waited.",
            healthMetrics.oldestPurgeAge.seconds)
        appendFamily(
            "airmail_provider_silence_seconds", "gauge",
            "Time since a provider's last notification or, with none, since this process started.",
            healthMetrics.lastNotificationAges.map { (#"{provider="\#($0.source)"}"#, ($0.silence ?? uptime).seconds) })
        appendFamily(
            "airmail_reconciling_failing", "gauge", "Whether the server's own reconciling with a provider last failed.",
            healthMetrics.reconciliationFailures.map { (#"{provider="\#($0.source)"}"#, $0.causes.isEmpty ? 0 : 1) })
        appendFamily(
            "airmail_provider_errand_age_seconds", "gauge",
            "How long the oldest purchase has waited to be fetched from a provider, or acknowledged to it.",
            healthMetrics.fetchJobBacklogs.map { (#"{provider="\#($0.source)"}"#, $0.oldestAge.seconds) })
        appendGauge(
            "airmail_webhooks_failing", "Webhooks with a failed delivery that is not made good yet.",
            healthMetrics.failingWebhookCount)
        appendGauge(
            "airmail_webhook_deliveries_given_up", "Deliveries that wait for `airmail webhook retry`.",
            healthMetrics.abandonedDeliveryCount)
        appendGauge(
            "airmail_feed_unsaved_age_seconds", "Age of the oldest event that `airmail events follow --file` lacks.",
            healthMetrics.unsavedFeedAge.seconds)
    }

    private mutating func appendCacheMetrics(_ cache: TokenCacheMetrics) {
        appendFamily(
            "airmail_token_cache_hits_total", "counter", "Tokens that were validated from the cache.",
            [("", cache.hitCount)])
        appendFamily(
            "airmail_token_cache_misses_total", "counter", "Tokens that were validated from the database.",
            [("", cache.missCount)])
        appendFamily(
            "airmail_token_cache_flushes_total", "counter", "Times that the cache was emptied, by reason.",
            CacheFlushReason.allCases.map { (#"{reason="\#($0.rawValue)"}"#, cache.flushCounts[$0] ?? 0) })
        appendGauge("airmail_token_cache_devices", "Devices in the token cache.", cache.deviceCount)
    }

    private mutating func appendRouteMetrics(_ routes: [(name: String, counts: RouteMetrics.Counts)]) {
        appendFamily(
            "airmail_http_requests_total", "counter", "Replies, by the route's pattern and status.",
            routes.flatMap { route in
                route.counts.byStatus.sorted { $0.key < $1.key }.map {
                    (#"{route="\#(route.name)",status="\#($0.key)"}"#, $0.value)
                }
            })
        var samples: [(String, any CustomStringConvertible)] = []
        for (name, counts) in routes {
            var total = 0
            for (bound, count) in zip(RouteMetrics.bucketBounds.map(\.description) + ["+Inf"], counts.byDuration) {
                total += count
                samples.append((#"_bucket{route="\#(name)",le="\#(bound)"}"#, total))
            }
            samples += [(#"_sum{route="\#(name)"}"#, counts.totalSeconds), (#"_count{route="\#(name)"}"#, total)]
        }
        appendFamily(
            "airmail_http_request_duration_seconds", "histogram", "Time from a request's arrival to its reply.", samples
        )
    }

    private mutating func appendGauge(_ name: String, _ help: String, _ value: Int?) {
        appendFamily(name, "gauge", help, value.map { [("", $0)] } ?? [])
    }

    private mutating func appendFamily(
        _ name: String, _ type: String, _ help: String,
        _ samples: [(suffix: String, value: any CustomStringConvertible)]
    ) {
        guard !samples.isEmpty else { return }
        text +=
            "# HELP \(name) \(help)\n# TYPE \(name) \(type)\n"
            + samples.map { "\(name)\($0.suffix) \($0.value)\n" }.joined()
    }

    /// The resident set size in bytes, or nil on systems without `/proc`.
    private static var residentBytes: Int? {
        let fields = (try? String(contentsOfFile: "/proc/self/statm", encoding: .utf8))?.split(separator: " ")
        return fields?.dropFirst().first.flatMap { Int($0) }.map { $0 * Int(getpagesize()) }
    }
}
