# promtool test rules deploy/observability/alerts.test.yml
# In each case all is well for the first 30 minutes, and then it is not.
rule_files: [alerts.rules.yml]
tests:
  - name: a process is down only when its last replica is
    interval: 1m
    input_series:
      - { series: 'up{job="larder", component="worker", instance="a"}', values: 0x60 }
      - { series: 'up{job="larder", component="worker", instance="b"}', values: 1x30 0x30 }
    promql_expr_test:
      - &quiet { expr: ALERTS, eval_time: 30m, exp_samples: [] }
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderProcessDown"}', value: 1 }

  - name: failures count, and refusals do not
    interval: 1m
    input_series:
      - series: larder_http_request_duration_seconds_count{component="gateway", status="200"}
        values: 0+100x60
      - series: larder_http_request_duration_seconds_count{component="gateway", status="401"}
        values: 0+100x60
      - series: larder_http_request_duration_seconds_count{component="gateway", status="503"}
        values: 0+1x30 40+10x29
    promql_expr_test:
      - *quiet
      - expr: *firing
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderRequestsFailing"}', value: 1 }

  - name: slow reads count, and streams do not
    interval: 1m
    input_series:
      - series: larder_http_request_duration_seconds_bucket{component="gateway", method="GET", route="/api/user", le="1"}
        values: 0+100x30 3050+50x29
      - series: larder_http_request_duration_seconds_bucket{component="gateway", method="GET", route="/api/user", le="5"}
        values: 0+100x60
      - series: larder_http_request_duration_seconds_bucket{component="gateway", method="GET", route="/api/user", le="+Inf"}
        values: 0+100x60
      - series: larder_http_request_duration_seconds_bucket{component="gateway", method="GET", route="/api/meal-plans/:id/list/events", le="+Inf"}
        values: 0+100x60
    promql_expr_test:
      - *quiet
      - expr: *firing
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderReadsSlow"}', value: 1 }

  - name: queues, which two replicas report alike
    interval: 1m
    input_series:
      - { series: 'larder_queue_depth{queue="generation", instance="a"}', values: 200x30 300x30 }
      - { series: 'larder_queue_depth{queue="generation", instance="b"}', values: 200x30 300x30 }
      - { series: 'larder_queue_oldest_seconds{queue="generation"}', values: 20x30 60+60x30 }
      - { series: 'larder_queue_oldest_seconds{queue="mail"}', values: 0+60x60 }
    promql_expr_test:
      - *quiet
      - expr: *firing
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderQueueFilling"}', value: 1 }
          - { labels: '{alertname="LarderPlansWaiting"}', value: 1 }
          - { labels: '{alertname="LarderJobStuck"}', value: 1 }

  - name: plans that pass the model's deadline
    interval: 1m
    input_series:
      - { series: 'larder_generation_duration_seconds_bucket{le="25"}', values: 0+10x30 305+5x29 }
      - { series: 'larder_generation_duration_seconds_bucket{le="60"}', values: 0+10x60 }
      - { series: 'larder_generation_duration_seconds_bucket{le="+Inf"}', values: 0+10x60 }
    promql_expr_test:
      - *quiet
      - expr: *firing
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderGenerationSlow"}', value: 1 }

  - name: a failing model counts, and having no key does not
    interval: 1m
    input_series:
      - { series: 'larder_plans_total{source="library", reason="missing_api_key"}', values: 0+5x60 }
      - { series: 'larder_plans_total{source="library", reason="api_error"}', values: 0x30 5+5x29 }
    promql_expr_test:
      - *quiet
      - expr: *firing
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderLibraryFallbacks"}', value: 1 }

  - name: refused recipes and spending
    interval: 1m
    input_series:
      - { series: 'larder_written_recipes_total{result="accepted"}', values: 0+10x60 }
      - { series: 'larder_written_recipes_total{result="invalid"}', values: 0+2x30 160+100x29 }
      - { series: larder_model_cost_dollars_total, values: 0+0.2x60 }
    promql_expr_test:
      - *quiet
      - expr: *firing
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderRecipesRefused"}', value: 1 }
          - { labels: '{alertname="LarderModelSpending"}', value: 1 }

  - name: webhooks that wait and come late, and a mismatch
    interval: 1m
    input_series:
      - { series: larder_webhook_oldest_seconds, values: 0x20 0+60x40 }
      - { series: 'larder_webhook_lag_seconds_bucket{le="10"}', values: 0+5x30 150x29 }
      - { series: 'larder_webhook_lag_seconds_bucket{le="60"}', values: 0+5x30 150x29 }
      - { series: 'larder_webhook_lag_seconds_bucket{le="+Inf"}', values: 0+5x30 170+20x29 }
      - { series: larder_reconciliation_mismatches_total, values: 0x40 1x20 }
    promql_expr_test:
      - *quiet
      - expr: *firing
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderWebhooksPending"}', value: 1 }
          - { labels: '{alertname="LarderWebhooksLate"}', value: 1 }
          - { labels: '{alertname="LarderSubscriptionsMismatched"}', value: 1 }

  - name: a mismatch that a new replica found before its first scrape
    interval: 1m
    input_series:
      - { series: larder_reconciliation_mismatches_total, values: _x40 1x20 }
    promql_expr_test:
      - *quiet
      - expr: *firing
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="LarderSubscriptionsMismatched"}', value: 1 }
