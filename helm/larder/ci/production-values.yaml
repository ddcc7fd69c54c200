# Outside databases, every vendor, and secrets that the operator keeps.
publicUrl: https://larder.example.com
existingSecret: larder-secrets
vendorKeys:
  names:
    - STRIPE_SECRET_KEY
    - STRIPE_WEBHOOK_SECRET
    - SMTP_URL
    - OPENAI_API_KEY
    - INSTACART_API_KEY
    - GOOGLE_PLACES_API_KEY
postgres:
  host: postgres.example.com
ingress:
  enabled: true
  tlsSecret: larder-tls
autoscaling:
  enabled: true
  prometheusUrl: http://prometheus.monitoring:9090
