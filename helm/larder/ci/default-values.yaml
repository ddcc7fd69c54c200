# The least that renders the chart: a trial on the bundled databases.
publicUrl: https://larder.example.com
postgres:
  bundled: true
redis:
  bundled: true
