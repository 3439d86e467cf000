# Scrape /metrics on each instance's internal listener, under the job name "airmail".
# docs/monitoring.md says what to do about each alert. Every instance reports the same facts about the database, so
# those are aggregated, to fire once.
groups:
  - name: airmail
    rules:
      - alert: AirmailDown
        expr: up{job="airmail"} == 0 or absent(up{job="airmail"})
        for: 2m
        labels: {severity: page}
        annotations: {summary: "An instance does not answer, or none is being scraped."}

      - alert: AirmailDatabaseUnreachable
        expr: airmail_database_up == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "An instance cannot reach the database."}

      # Grouped by route, because the volume of validations would mask errors on other routes.
      - alert: AirmailErrors
        expr: |
          sum by (job, route) (rate(airmail_http_requests_total{status=~"5.."}[5m]))
            / sum by (job, route) (rate(airmail_http_requests_total[5m])) > 0.01
        for: 10m
        labels: {severity: page}
        annotations: {summary: "Over 1% of a route's requests fail."}

      - alert: AirmailValidationSlow
        expr: |
          histogram_quantile(0.99, sum by (job, le) (
            rate(airmail_http_request_duration_seconds_bucket{route=~".*(/v1/tokens/validate|/v1/auth|/oauth/introspect)"}[5m])
          )) > 0.1
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "Over 1% of validations take more than 100 ms."}

      # The age is absent until the first sweep, and while the database is unreachable.
      - alert: AirmailClocksDiffer
        expr: abs(airmail_clock_difference_seconds) > 5
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "The clock of {{ $labels.instance }} differs from the database's."}

      - alert: AirmailSweepStale
        expr: |
          min by (job) (airmail_sweep_age_seconds) > 3600
            or (max by (job) (airmail_database_up) == 1 unless on (job) airmail_sweep_age_seconds)
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: "No good sweep has run for over an hour, or none ever has."}

      - alert: AirmailSweepHalted
        expr: max by (job) (airmail_sweep_halted) == 1
        labels: {severity: ticket}
        annotations: {summary: "Removals and erasures are halted until someone confirms the clock."}

      - alert: AirmailLapseRemovalsPaused
        expr: max by (job) (airmail_lapse_removals_paused) == 1
        for: 1h
        labels: {severity: ticket}
        annotations: {summary: "An unmatched purchase pauses lapse removals until it is linked or dismissed."}

      - alert: AirmailFeedNotSaved
        expr: min by (job) (airmail_feed_unsaved_age_seconds) > 900
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "Events are not being saved, so a restore would undo the revocations among them."}

      - alert: AirmailPurgesWaiting
        expr: max by (job) (airmail_purge_oldest_age_seconds) > 86400 and max by (job) (airmail_purges_waiting) > 0
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: "A removed account's data has waited over a day to be deleted."}

      - alert: AirmailProviderSilent
        expr: min by (job, provider) (airmail_provider_silence_seconds) > 3 * 86400
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: "A payment provider has sent nothing for 3 days."}

      - alert: AirmailReconcilingFailing
        expr: max by (job, provider) (airmail_reconciling_failing) == 1
        for: 3h
        labels: {severity: ticket}
        annotations: {summary: "The server has not been able to reconcile with a payment provider for 3 hours."}

      - alert: AirmailPurchasesWaiting
        expr: max by (job, provider) (airmail_provider_errand_age_seconds) > 1800
        for: 5m
        labels: {severity: page}
        annotations: {summary: "A purchase has waited 30 minutes to be fetched or acknowledged. Google refunds it after 3 days."}

      - alert: AirmailWebhooksFailing
        expr: max by (job) (airmail_webhooks_failing) > 0
        for: 1h
        labels: {severity: ticket}
        annotations: {summary: "A webhook's deliveries have been failing for an hour."}

      - alert: AirmailWebhookDeliveriesGivenUp
        expr: max by (job) (airmail_webhook_deliveries_given_up) > 0
        labels: {severity: ticket}
        annotations: {summary: "Webhook deliveries have used up their retries."}
