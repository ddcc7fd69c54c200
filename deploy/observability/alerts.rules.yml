# Every replica reports the same queues and pending webhooks, so those are read with max, not sum.
groups:
  - name: larder-requests
    rules:
      - alert: LarderProcessDown
        expr: max by (component) (up{job="larder"}) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No replica of {{ $labels.component }} answers
          runbook: docs/operations.md#larderprocessdown

      - alert: LarderRequestsFailing
        expr: |
          sum(rate(larder_http_request_duration_seconds_count{component="gateway", status=~"5.."}[5m]))
            / sum(rate(larder_http_request_duration_seconds_count{component="gateway"}[5m])) > 0.02
        for: 10m
        labels: { severity: page }
        annotations:
          summary: More than 2% of requests fail
          runbook: docs/operations.md#larderrequestsfailing

      # Streams last as long as their page is open, and a change may wait on the model or on Stripe.
      - alert: LarderReadsSlow
        expr: |
          histogram_quantile(0.95, sum by (le) (rate(larder_http_request_duration_seconds_bucket{
            component="gateway", method="GET", route=~"/api/.*", route!~".*/events|/api/generations/.*"}[5m]))) > 1
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: One read in twenty takes more than a second
          runbook: docs/operations.md#larderreadsslow

  - name: larder-jobs
    rules:
      - alert: LarderPlansWaiting
        expr: max(larder_queue_oldest_seconds{queue="generation"}) > 60
        for: 3m
        labels: { severity: page }
        annotations:
          summary: A plan has waited more than a minute
          runbook: docs/operations.md#larderplanswaiting

      - alert: LarderQueueFilling
        expr: max(larder_queue_depth{queue="generation"}) > 250
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: More than 250 plans are waiting
          runbook: docs/operations.md#larderqueuefilling

      - alert: LarderJobStuck
        expr: max by (queue) (larder_queue_oldest_seconds{queue!="generation"}) > 1800
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A job in {{ $labels.queue }} has waited more than 30 minutes
          runbook: docs/operations.md#larderjobstuck

      - alert: LarderGenerationSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(larder_generation_duration_seconds_bucket[10m]))) > 25
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: One plan in twenty takes more than 25 seconds to make
          runbook: docs/operations.md#lardergenerationslow

  - name: larder-model
    rules:
      - alert: LarderLibraryFallbacks
        expr: |
          sum(increase(larder_plans_total{reason="api_error"}[30m])) > 3
            and sum(rate(larder_plans_total{reason="api_error"}[30m])) / sum(rate(larder_plans_total[30m])) > 0.2
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: The model fails for more than 20% of plans
          runbook: docs/operations.md#larderlibraryfallbacks

      - alert: LarderRecipesRefused
        expr: |
          sum(increase(larder_written_recipes_total{result!="accepted"}[1h])) > 20
            and sum(rate(larder_written_recipes_total{result!="accepted"}[1h])) / sum(rate(larder_written_recipes_total[1h])) > 0.5
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: More than half of the model's recipes are refused
          runbook: docs/operations.md#larderrecipesrefused

      # 80% of the default MODEL_DAILY_CAP_USD.
      - alert: LarderModelSpending
        expr: sum(increase(larder_model_cost_dollars_total[1d])) > 8
        labels: { severity: ticket }
        annotations:
          summary: The model has cost more than $8 in 24 hours
          runbook: docs/operations.md#lardermodelspending

  - name: larder-billing
    rules:
      - alert: LarderWebhooksPending
        expr: max(larder_webhook_oldest_seconds) > 600
        for: 2m
        labels: { severity: page }
        annotations:
          summary: An event from Stripe has waited more than 10 minutes
          runbook: docs/operations.md#larderwebhookspending

      - alert: LarderWebhooksLate
        expr: histogram_quantile(0.5, sum by (le) (rate(larder_webhook_lag_seconds_bucket[15m]))) > 30
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: Half of Stripe's events take effect more than 30 seconds late
          runbook: docs/operations.md#larderwebhookslate

      # increase() misses what a replica counted before its first scrape; the second half finds that.
      - alert: LarderSubscriptionsMismatched
        expr: |
          sum(increase(larder_reconciliation_mismatches_total[1h])) > 0
            or sum(larder_reconciliation_mismatches_total unless larder_reconciliation_mismatches_total offset 1h) > 0
        labels: { severity: ticket }
        annotations:
          summary: Reconciliation found subscriptions that differed from Stripe's
          runbook: docs/operations.md#lardersubscriptionsmismatched
