# For Compose. Each name resolves to all of its service's replicas.
global:
  scrape_interval: 10s
  evaluation_interval: 10s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: wordhall
    dns_sd_configs:
      - names: [gateway, session, gameplay, dictionary, solver, leaderboard]
        type: A
        port: 9464
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: job
