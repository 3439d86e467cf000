# promtool test rules alerts.test.yml
# Each case lists every alert that is firing, so it also shows that the others are not.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a healthy installation raises nothing
    interval: 1m
    input_series:
      - &up {series: 'up{job="airmail", instance="a"}', values: 1x120}
      - {series: 'airmail_database_up{job="airmail", instance="a"}', values: 1x120}
      - {series: 'airmail_sweep_age_seconds{job="airmail"}', values: 300x120}
      - {series: 'airmail_sweep_halted{job="airmail"}', values: 0x120}
      - {series: 'airmail_feed_unsaved_age_seconds{job="airmail"}', values: 20x120}
      - {series: 'airmail_purges_waiting{job="airmail"}', values: 40x120}
      - {series: 'airmail_purge_oldest_age_seconds{job="airmail"}', values: 0+60x120}
      - {series: 'airmail_provider_silence_seconds{job="airmail", provider="stripe"}', values: 86400+60x120}
      - {series: 'airmail_webhooks_failing{job="airmail"}', values: 0x90 1x30}
      - {series: 'airmail_webhook_deliveries_given_up{job="airmail"}', values: 0x120}
      - {series: 'airmail_http_requests_total{job="airmail", route="/v1/account", status="200"}', values: 0+1000x120}
      - {series: 'airmail_http_requests_total{job="airmail", route="/v1/account", status="401"}', values: 0+500x120}
      - {series: 'airmail_http_requests_total{job="airmail", route="/v1/account", status="503"}', values: 0+1x120}
      - series: 'airmail_http_request_duration_seconds_bucket{job="airmail", route="/v1/auth", le="0.1"}'
        values: 0+999x120
      - series: 'airmail_http_request_duration_seconds_bucket{job="airmail", route="/v1/auth", le="1"}'
        values: 0+1000x120
      - series: 'airmail_http_request_duration_seconds_bucket{job="airmail", route="/v1/auth", le="+Inf"}'
        values: 0+1000x120
    promql_expr_test:
      - {expr: &firing 'count by (alertname) (ALERTS{alertstate="firing"})', eval_time: 2h, exp_samples: []}

  - name: a restart is no outage, but staying down is
    interval: 1m
    input_series:
      - {series: 'up{job="airmail", instance="a"}', values: 1 0 1 1 0x10}
    promql_expr_test:
      - {expr: *firing, eval_time: 1m, exp_samples: []}
      - {expr: *firing, eval_time: 7m, exp_samples: [{labels: '{alertname="AirmailDown"}', value: 1}]}

  - name: a job that is not scraped at all is down
    interval: 1m
    input_series:
      - {series: 'up{job="other"}', values: 1x10}
    promql_expr_test:
      - {expr: *firing, eval_time: 5m, exp_samples: [{labels: '{alertname="AirmailDown"}', value: 1}]}

  - name: a database that is away is not also a stale sweep
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_database_up{job="airmail", instance="a"}', values: 0x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 1h, exp_samples: [{labels: '{alertname="AirmailDatabaseUnreachable"}', value: 1}]}

  - name: a failing route shows among many good validations
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_http_requests_total{job="airmail", route="/v1/auth", status="200"}', values: 0+900000x60}
      - {series: 'airmail_http_requests_total{job="airmail", route="/v1/accounts", status="500"}', values: 0+2x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 5m, exp_samples: []}
      - {expr: *firing, eval_time: 20m, exp_samples: [{labels: '{alertname="AirmailErrors"}', value: 1}]}

  - name: slow validations
    interval: 1m
    input_series:
      - *up
      - series: 'airmail_http_request_duration_seconds_bucket{job="airmail", route="/v1/tokens/validate", le="0.1"}'
        values: 0+95x60
      - series: 'airmail_http_request_duration_seconds_bucket{job="airmail", route="/v1/tokens/validate", le="1"}'
        values: 0+100x60
      - series: 'airmail_http_request_duration_seconds_bucket{job="airmail", route="/v1/tokens/validate", le="+Inf"}'
        values: 0+100x60
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: [{labels: '{alertname="AirmailValidationSlow"}', value: 1}]}

  - name: a sweep that has stopped fires once for two instances
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_sweep_age_seconds{job="airmail", instance="a"}', values: 0+60x120}
      - {series: 'airmail_sweep_age_seconds{job="airmail", instance="b"}', values: 0+60x120}
    promql_expr_test:
      - {expr: *firing, eval_time: 1h, exp_samples: []}
      - {expr: *firing, eval_time: 2h, exp_samples: [{labels: '{alertname="AirmailSweepStale"}', value: 1}]}

  - name: a sweep that never ran is stale
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_database_up{job="airmail", instance="a"}', values: 1x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 10m, exp_samples: []}
      - {expr: *firing, eval_time: 40m, exp_samples: [{labels: '{alertname="AirmailSweepStale"}', value: 1}]}

  - name: a clock that is behind the database's
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_clock_difference_seconds{job="airmail"}', values: -60x10}
    promql_expr_test:
      - {expr: *firing, eval_time: 6m, exp_samples: [{labels: '{alertname="AirmailClocksDiffer"}', value: 1}]}

  - name: a halt fires at once
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_sweep_halted{job="airmail"}', values: 0 1}
    promql_expr_test:
      - {expr: *firing, eval_time: 1m, exp_samples: [{labels: '{alertname="AirmailSweepHalted"}', value: 1}]}

  - name: paused lapse removals fire after an hour
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_lapse_removals_paused{job="airmail"}', values: 1x70}
    promql_expr_test:
      - {expr: *firing, eval_time: 59m, exp_samples: []}
      - {expr: *firing, eval_time: 61m, exp_samples: [{labels: '{alertname="AirmailLapseRemovalsPaused"}', value: 1}]}

  - name: the feed's saver stops, and then catches up
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_feed_unsaved_age_seconds{job="airmail"}', values: 0+60x30 0x10}
    promql_expr_test:
      - {expr: *firing, eval_time: 15m, exp_samples: []}
      - {expr: *firing, eval_time: 25m, exp_samples: [{labels: '{alertname="AirmailFeedNotSaved"}', value: 1}]}
      - {expr: *firing, eval_time: 35m, exp_samples: []}

  - name: a purge that waits over a day
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_purges_waiting{job="airmail"}', values: 1x60}
      - {series: 'airmail_purge_oldest_age_seconds{job="airmail"}', values: 86400+60x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 1h, exp_samples: [{labels: '{alertname="AirmailPurgesWaiting"}', value: 1}]}

  - name: one provider is silent while the other speaks
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_provider_silence_seconds{job="airmail", provider="stripe"}', values: 259200+60x60}
      - {series: 'airmail_provider_silence_seconds{job="airmail", provider="app_store"}', values: 10x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 1h, exp_samples: [{labels: '{alertname="AirmailProviderSilent"}', value: 1}]}

  - name: reconciling keeps failing
    interval: 1m
    input_series:
      - {series: 'up{job="airmail"}', values: 1x200}
      - {series: 'airmail_reconciling_failing{job="airmail", provider="stripe"}', values: 1x200}
      - {series: 'airmail_reconciling_failing{job="airmail", provider="app_store"}', values: 1x60 0x140}
    promql_expr_test:
      - {expr: *firing, eval_time: 2h, exp_samples: []}
      - {expr: *firing, eval_time: 190m, exp_samples: [{labels: '{alertname="AirmailReconcilingFailing"}', value: 1}]}

  - name: a purchase is not acknowledged
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_provider_errand_age_seconds{job="airmail", provider="google_play"}', values: 0+60x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 25m, exp_samples: []}
      - {expr: *firing, eval_time: 40m, exp_samples: [{labels: '{alertname="AirmailPurchasesWaiting"}', value: 1}]}

  - name: a webhook fails, and is then given up
    interval: 1m
    input_series:
      - *up
      - {series: 'airmail_webhooks_failing{job="airmail"}', values: 1x80 0x40}
      - {series: 'airmail_webhook_deliveries_given_up{job="airmail"}', values: 0x80 3x40}
    promql_expr_test:
      - {expr: *firing, eval_time: 70m, exp_samples: [{labels: '{alertname="AirmailWebhooksFailing"}', value: 1}]}
      - expr: *firing
        eval_time: 90m
        exp_samples: [{labels: '{alertname="AirmailWebhookDeliveriesGivenUp"}', value: 1}]
