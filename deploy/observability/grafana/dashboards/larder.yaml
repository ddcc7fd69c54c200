apiVersion: 1
providers:
  - { name: Larder, type: file, options: { path: /etc/larder/dashboards } }
