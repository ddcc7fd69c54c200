global:
  scrape_interval: 15s
rule_files: ['*.rules.yml']
scrape_configs:
  - job_name: larder
    static_configs:
      - { targets: ['gateway:9464'], labels: { component: gateway } }
      - { targets: ['identity:9464'], labels: { component: identity } }
      - { targets: ['billing:9464'], labels: { component: billing } }
      - { targets: ['planner:9464'], labels: { component: planner } }
      - { targets: ['worker:9464'], labels: { component: worker } }
      - { targets: ['catalog:9464'], labels: { component: catalog } }
      - { targets: ['store-locator:9464'], labels: { component: store-locator } }
